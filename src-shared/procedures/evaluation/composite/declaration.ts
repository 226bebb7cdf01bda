import { message } from '@shared/locales/text';
import { boundaries, hidden, indicators, inOptionsStep, TWO_STEPS } from '../../common-options';
import { declareProcedure, isOneOf, partOf, type RawOptions } from '../../declaration';
import { validationOptions } from '../../modelling-options';
import { numeric, time, unit } from '../common';

const learning = { step: 'network', when: ({ learn }: RawOptions): boolean => learn === true } as const;

export const composite = declareProcedure({
  id: 'composite',
  menu: 'evaluation',
  place: 10,
  title: 'composite',
  main: [['index-weights', 'by-period', 'index']],
  methods: 'composite.methods',
  makesModel: true,
  keeps: ({ learn }) => ({ model: learn === true, columns: 'index' }),
  steps: { ...TWO_STEPS, output: 'step.output', network: 'composite.networkStep' },
  options: {
    by: { ...unit, label: 'composite.by' },
    time,
    variables: { ...indicators, label: 'composite.indicators', max: 500 },
    costs: { ...numeric, label: 'composite.costs', max: 500, shared: true },
    normalise: {
      ...inOptionsStep,
      kind: 'choice',
      label: 'composite.normalise',
      values: ['min-max', 'maximum', 'fuzzy'],
      synonyms: { minmax: 'min-max', range: 'min-max', max: 'maximum' },
      default: 'min-max',
    },
    limits: {
      ...inOptionsStep,
      kind: 'text',
      label: 'composite.limits',
      widget: 'lines',
      namesVariables: true,
      default: '',
      when: isOneOf('normalise', 'fuzzy'),
    },
    weighting: {
      ...inOptionsStep,
      kind: 'choice',
      label: 'composite.weighting',
      values: ['entropy', 'critic', 'ahp', 'factor', 'equal', 'typed'],
      default: 'entropy',
    },
    weights: {
      ...inOptionsStep,
      kind: 'numbers',
      label: 'composite.weights',
      min: 0,
      maxCount: 1000,
      default: null,
      ...partOf('weighting', 'typed'),
    },
    scoring: {
      ...inOptionsStep,
      kind: 'choice',
      label: 'composite.scoring',
      values: ['sum', 'topsis', 'grey', 'fuzzy'],
      synonyms: { gray: 'grey' },
      default: 'sum',
    },
    rho: {
      ...inOptionsStep,
      kind: 'number',
      label: 'composite.rho',
      min: 0.01,
      max: 1,
      default: 0.5,
      when: isOneOf('scoring', 'grey'),
    },
    groups: {
      ...inOptionsStep,
      kind: 'text',
      label: 'composite.groups',
      widget: 'groups',
      namesVariables: true,
      default: '',
    },
    judgements: {
      ...inOptionsStep,
      kind: 'text',
      label: 'composite.judgements',
      widget: 'judgements',
      namesVariables: true,
      default: '',
      when: isOneOf('weighting', 'ahp'),
    },
    bands: {
      step: 'output',
      kind: 'numbers',
      label: 'composite.bands',
      min: 0,
      max: 1,
      maxCount: 12,
      default: [0.35, 0.5, 0.8],
    },
    grades: { step: 'output', kind: 'text', label: 'composite.grades', default: '' },
    obstacles: { step: 'output', kind: 'boolean', label: 'composite.obstacles', default: true },
    sensitivity: { step: 'output', kind: 'boolean', label: 'composite.sensitivity', default: true },
    boundaries: { ...boundaries, step: 'output' },
    learn: { step: 'network', kind: 'boolean', label: 'composite.learn', default: false },
    holdOut: { ...learning, kind: 'text', label: 'composite.holdOut', default: '' },
    hidden: { ...learning, ...hidden, default: null },
    seed: { ...validationOptions.seed, ...learning },
  },
  check({ weighting, weights, judgements, scoring, bands, variables, costs, holdOut, by }) {
    const count = new Set([...variables, ...costs]).size;
    if (weighting === 'typed' && (weights?.length !== count || !weights.some(Boolean)))
      return message('composite.needsWeights', { count });
    if (weighting === 'ahp' && !judgements.trim()) return message('composite.needsJudgements');
    if (scoring === 'fuzzy' && bands.length === 0) return message('composite.needsBands');
    return holdOut.trim() && by.length === 0 ? message('composite.needsRegions') : undefined;
  },
});
