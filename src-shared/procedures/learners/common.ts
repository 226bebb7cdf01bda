import type { MessageKey } from '../../locales/catalogue';
import type { NumberOption } from '../declaration';
import { EXTRAS, outputOptions, validationOptions } from '../modelling-options';

export const learnerSteps = {
  variables: 'step.variables',
  method: 'step.method',
  validation: 'step.validation',
  output: 'step.output',
} as const;

/** What follows a learner's own options. Only a BP network has connections to explain. */
export const closingOptions = {
  ...validationOptions,
  ...outputOptions,
  explain: { ...outputOptions.explain, values: EXTRAS.filter((extra) => extra !== 'connections') },
} as const;

/** A setting that the learner chooses for itself unless it is given. */
export function tunable(
  label: MessageKey,
  min: number,
  max: number,
  more: Pick<NumberOption, 'integer' | 'when' | 'advanced'> = {},
): NumberOption & { default: null } {
  return { kind: 'number', label, step: 'method', min, max, default: null, ...more };
}

export const inNeuralMenu = { menu: 'neural', makesModel: true, steps: learnerSteps } as const;
export const whole = { integer: true };
export const choice = { kind: 'choice', step: 'method' } as const;

export const storageRule = {
  ...choice,
  label: 'hopfield.storage',
  values: ['projection', 'hebb'],
  default: 'projection',
} as const;

export const inLearnersMenu = { menu: 'learners', makesModel: true, steps: learnerSteps } as const;

export const treeOptions = {
  method: {
    kind: 'choice',
    label: 'tree.method',
    step: 'method',
    values: ['cart', 'c45', 'id3'],
    synonyms: { 'c4.5': 'c45' },
    default: 'cart',
  },
  prune: { kind: 'boolean', label: 'tree.prune', step: 'method', default: true },
  depth: tunable('tuned.depth', 1, 40, whole),
  smallestLeaf: tunable('tuned.smallestLeaf', 1, 1e6, whole),
  complexity: tunable('tuned.complexity', 0, 1, {
    advanced: true,
    when: ({ method, prune }) => method === 'cart' && prune === true,
  }),
  summarise: {
    kind: 'choice',
    label: 'tree.summarise',
    step: 'method',
    values: ['data', 'network', 'svm', 'forest'],
    default: 'data',
  },
} as const;
