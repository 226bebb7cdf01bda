import { UserError } from '../../errors';
import type { Message } from '../../locales/text';
import { COLUMN_TYPES, type Variable } from '../../table/variable';
import type { DataOutline } from '../declaration';

const ONE_STEP = { reads: 'stored', steps: { variables: 'step.variables' } } as const;

/** All but sorting pick free column names or carry every column along, so they read the whole table. */
export const inDataMenu = { ...ONE_STEP, menu: 'data', readsAllColumns: true, weights: 'irrelevant' } as const;
export const inTransformMenu = {
  ...ONE_STEP,
  menu: 'transform',
  readsAllColumns: true,
  weights: 'irrelevant',
} as const;

export const anyVariables = { kind: 'variables', label: 'role.variables', accepts: COLUMN_TYPES, min: 1 } as const;
export const numericVariables = { ...anyVariables, accepts: ['number'] } as const;
export const withinGroups = { ...anyVariables, label: 'transform.by', min: 0 } as const;
export const replace = { kind: 'boolean', label: 'transform.replace', default: false } as const;

/** Turns what a parser would throw into the reason that a wizard shows beside its Run button. */
export function problemWith(work: () => unknown): Message | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (error instanceof UserError) return error.detail;
    throw error;
  }
}

export const named = ({ variables }: DataOutline, names: string[]): Variable[] =>
  variables.filter(({ name }) => names.includes(name));

export const otherDataset = { kind: 'dataset', label: 'transform.with' } as const;
