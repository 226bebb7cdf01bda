import { UserError } from '@shared/errors';
import type { ModellingOptions } from '@shared/procedures/modelling-options';
import type { Dataset } from './dataset';
import { categoryCounts } from './field';
import type { ClassTarget, Model } from './model';

const AFFIRMATIVE = /^(1|y|yes|true|pos|positive|是|有|阳性)$/i;

export interface DecisionRule {
  positive: number;
  settings: Pick<ClassTarget, 'cutoff' | 'rejectBelow'>;
}

/** The class that was named; or else one called 1, yes or the like; or else the rarer. */
function positiveClass({ targets: [target], rows }: Dataset, name: string): number {
  const { categories = [], labels = categories } = target;
  if (name !== '') {
    const named = Math.max(categories.indexOf(name), labels.indexOf(name));
    if (named < 0) throw new UserError('fit.noSuchClass', { name, classes: labels });
    return named;
  }
  const affirmative = labels.findIndex((label) => AFFIRMATIVE.test(label));
  // Of the bare codes 1 and 2, either may be the one to detect.
  if (affirmative >= 0 && !(target.coded && labels[0] === '1')) return affirmative;
  if (target.coded && categories[0] !== '1') return 1;
  const [first, second] = categoryCounts(target, rows);
  return first < second ? 0 : 1;
}

export function decisionRule(
  dataset: Dataset,
  { positive: name, cutoff, rejectBelow }: ModellingOptions,
): DecisionRule {
  const { categories } = dataset.targets[0];
  if (!categories) return { positive: 0, settings: {} };
  if (cutoff !== null && categories.length !== 2) throw new UserError('fit.cutoffNeedsTwoClasses');
  const positive = positiveClass(dataset, name.trim());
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
