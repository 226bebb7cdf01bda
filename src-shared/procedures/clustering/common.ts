import { COLUMN_TYPES } from '../../table/variable';
import type { OptionValues } from '../declaration';
import { tunable } from '../learners/common';
import { roleOptions, validationOptions } from '../modelling-options';

export const MOST_CLUSTERS = 1000;

export const inClusteringMenu = {
  menu: 'clustering',
  makesModel: true,
  namesCases: true,
  keeps: () => ({ model: true, columns: 'clusters' }) as const,
  steps: { variables: 'step.variables', method: 'step.method' },
} as const;
export const whole = { integer: true };

export const roles = {
  variables: { kind: 'variables', label: 'role.variables', accepts: ['number'], min: 1, fallback: 'inputs' },
  label: { kind: 'variables', label: 'clusters.label', accepts: COLUMN_TYPES, min: 0, max: 1 },
  pca: roleOptions.pca,
  standardise: { kind: 'boolean', label: 'clusters.standardise', default: true },
} as const;
export type ClusterRoles = OptionValues<typeof roles>;

export const clusters = tunable('clusters.count', 1, MOST_CLUSTERS, whole);
export const seed = { ...validationOptions.seed, step: 'method', advanced: true } as const;
