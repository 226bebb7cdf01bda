import { clustering } from './clustering';
import type { ModelFamily } from './family';
import { recognition } from './recognition';
import { supervised } from './supervised';
import { survival } from './survival';

/** By the `task` in a model's file. */
export const families: Record<string, ModelFamily<object>> = {
  regression: supervised,
  classification: supervised,
  clustering,
  survival,
  recognition,
};

/** Checks a model that may come from anywhere. An unknown task is left to the commonest family to refuse. */
export function checkModel(content: unknown): { family: ModelFamily<object>; model: object } {
  const { task } = Object(content) as { task?: unknown };
  const family = typeof task === 'string' && Object.hasOwn(families, task) ? families[task] : families.regression;
  return { family, model: family.parse(content) };
}
