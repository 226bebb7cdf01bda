import type { RawOptions } from '../procedures/declaration';
import { hasMedia, without, type GuideEntry, type Ranked } from './advice';
import type { Profile } from './profile';

const FEWEST_NETWORK_ROWS = 50;
const FEWEST_ROWS_PER_INPUT = 5;
export const MOST_INPUTS_FOR_EQUATION = 100;

/** The ranks of models of a table's columns. Models of texts and pictures go before or after them all. */
export const MODEL_RANKS = { before: 1, fewRows: 10, network: 11, equation: 12, comparison: 13, tree: 14, after: 20 };

/** A target and the table's other columns. With few rows an equation comes first, and with many inputs none does. */
export interface Task {
  classifies: boolean;
  shape: 'small' | 'usual' | 'wide';
  sizes: { rows: number; inputs: number };
  /** The settings for a learner, and for a textbook model. */
  tested: RawOptions;
  classical: RawOptions;
}

function taskOf(data: Profile, target: string | undefined, task: 'regression' | 'classification'): Task[] {
  const inputs = without([...data.measure, ...data.category], target, data.series);
  if (target === undefined || inputs.length === 0 || (task === 'classification' && hasMedia(data))) return [];
  const roles = { target: [target], inputs };
  const isSmall = data.rowCount < Math.max(FEWEST_NETWORK_ROWS, FEWEST_ROWS_PER_INPUT * inputs.length);
  return [
    {
      classifies: task === 'classification',
      shape: inputs.length > MOST_INPUTS_FOR_EQUATION ? 'wide' : isSmall ? 'small' : 'usual',
      sizes: { rows: data.rowCount, inputs: inputs.length },
      tested: { ...roles, task },
      classical: { ...roles, ...(inputs.some((name) => data.gapped.includes(name)) && { missing: 'impute' }) },
    },
  ];
}

/** The guide entry of a model that predicts or classifies from a table's columns. */
export const forTables = (advise: (task: Task) => Ranked[]): GuideEntry => ({
  predict: (data, chosen) => taskOf(data, chosen, 'regression').flatMap(advise),
  classify: (data, chosen) => taskOf(data, chosen, 'classification').flatMap(advise),
});
