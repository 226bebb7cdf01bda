import { UserError } from '@shared/errors';
import type { ModellingOptions } from '@shared/procedures/modelling-options';
import { eventClass, type NamedClass } from '@shared/structure/event-class';
import type { Responses } from './model-frame';
import { categoryCounts, type Field } from './field';
import type { ClassTarget, Model } from './model';

export interface DecisionRule {
  positive: number;
  settings: Pick<ClassTarget, 'cutoff' | 'rejectBelow'>;
}

/** Its categories, as the rule for the event class takes them. */
export function classesIn(field: Field, rows: Int32Array): NamedClass[] {
  const { categories = [], labels = categories } = field;
  return categoryCounts(field, rows).map((count, at) => ({ value: categories[at], label: labels[at], count }));
}

export function decisionRule(
  frame: Responses,
  { positive: name, cutoff, rejectBelow }: ModellingOptions,
): DecisionRule {
  const { categories } = frame.targets[0];
  if (!categories) return { positive: 0, settings: {} };
  if (cutoff !== null && categories.length !== 2) throw new UserError('fit.cutoffNeedsTwoClasses');
  const positive = eventClass(classesIn(frame.targets[0], frame.rows), name);
  return {
    positive,
    settings: {
      ...(cutoff !== null && { cutoff: { category: categories[positive], probability: cutoff } }),
      ...(rejectBelow > 0 && { rejectBelow }),
    },
  };
}

export function withDecisionRule(model: Model, { settings }: DecisionRule): Model {
  return model.task === 'classification' ? { ...model, targets: [{ ...model.targets[0], ...settings }] } : model;
}
