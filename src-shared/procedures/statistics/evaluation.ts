import { message } from '../../locales/text';
import { MOST_KEYS } from '../../structure/structure';
import { declareProcedure, isFilled, isOneOf, partOf, type RawOptions } from '../declaration';
import {
  checkModellingOptions,
  EXTRAS,
  NO_REDUCTION,
  outputOptions,
  roleOptions,
  validationOptions,
} from '../modelling-options';
import { indicators, oneVariable, TWO_STEPS } from './common';
import { MODEL_STEPS } from './regression';

const own = { step: 'options' } as const;
const numeric = { kind: 'variables', accepts: ['number'], min: 0 } as const;
const time = { ...oneVariable, label: 'composite.time', max: MOST_KEYS, fallback: 'time' } as const;
const unit = { ...oneVariable, max: MOST_KEYS, fallback: 'unit' } as const;
const hidden = { kind: 'numbers', label: 'staged.hidden', integer: true, min: 1, max: 256, maxCount: 3 } as const;
const learning = { step: 'network', when: ({ learn }: RawOptions): boolean => learn === true } as const;
const judging = {
  ...own,
  when: ({ target }: RawOptions): boolean => isFilled(target),
} as const;

export const composite = declareProcedure({
  id: 'composite',
  menu: 'evaluation',
  title: 'composite',
  methods: 'composite.methods',
  makesModel: true,
  steps: { ...TWO_STEPS, network: 'composite.networkStep' },
  options: {
    by: { ...unit, label: 'composite.by' },
    time,
    variables: { ...indicators, label: 'composite.indicators', max: 500 },
    costs: { ...numeric, label: 'composite.costs', max: 500, shared: true },
    normalise: {
      ...own,
      kind: 'choice',
      label: 'composite.normalise',
      values: ['min-max', 'maximum', 'fuzzy'],
      synonyms: { minmax: 'min-max', range: 'min-max', max: 'maximum' },
      default: 'min-max',
    },
    limits: {
      ...own,
      kind: 'text',
      label: 'composite.limits',
      widget: 'lines',
      default: '',
      when: isOneOf('normalise', 'fuzzy'),
    },
    weighting: {
      ...own,
      kind: 'choice',
      label: 'composite.weighting',
      values: ['entropy', 'factor', 'equal', 'typed'],
      default: 'entropy',
    },
    weights: {
      ...own,
      kind: 'numbers',
      label: 'composite.weights',
      min: 0,
      maxCount: 1000,
      default: null,
      ...partOf('weighting', 'typed'),
    },
    groups: { ...own, kind: 'text', label: 'composite.groups', widget: 'lines', default: '' },
    bands: {
      ...own,
      kind: 'numbers',
      label: 'composite.bands',
      min: 0,
      max: 1,
      maxCount: 12,
      default: [0.35, 0.5, 0.8],
    },
    grades: { ...own, kind: 'text', label: 'composite.grades', default: '' },
    learn: { step: 'network', kind: 'boolean', label: 'composite.learn', default: false },
    holdOut: { ...learning, kind: 'text', label: 'composite.holdOut', default: '' },
    hidden: { ...learning, ...hidden, default: null },
    seed: { ...validationOptions.seed, ...learning },
  },
  check({ weighting, weights, variables, costs, holdOut, by }) {
    const count = new Set([...variables, ...costs]).size;
    if (weighting === 'typed' && (weights?.length !== count || !weights.some(Boolean)))
      return message('composite.needsWeights', { count });
    return holdOut.trim() && by.length === 0 ? message('composite.needsRegions') : undefined;
  },
});

export const appraise = declareProcedure({
  id: 'appraise',
  menu: 'evaluation',
  title: 'appraise',
  methods: 'appraise.methods',
  makesModel: true,
  steps: TWO_STEPS,
  options: {
    investment: { ...numeric, label: 'appraise.investment', max: 20 },
    revenue: { ...numeric, label: 'appraise.revenue', max: 20 },
    costs: { ...numeric, label: 'appraise.costs', max: 20 },
    flow: { ...numeric, label: 'appraise.flow', max: 1 },
    time: { ...time, label: 'appraise.time', needsOrder: true },
    by: { ...unit, label: 'appraise.by' },
    rate: { ...own, kind: 'number', label: 'appraise.rate', min: 0, max: 1000, default: 10 },
    firstPeriod: { ...own, kind: 'number', label: 'appraise.firstPeriod', integer: true, min: 0, max: 1, default: 0 },
    case: { ...own, kind: 'text', label: 'appraise.case', default: '' },
    target: { ...own, ...oneVariable, label: 'appraise.target', accepts: ['number', 'text'] },
    hidden: { ...judging, ...hidden, default: [9] },
    seed: { ...validationOptions.seed, ...judging },
  },
  check({ investment, revenue, costs, flow, target, by, rate }) {
    if (flow.length > 0 === investment.length + revenue.length + costs.length > 0)
      return message('appraise.needsFlows');
    if (rate > 0 && rate < 0.5) return message('appraise.ratePercent');
    return target.length > 0 && by.length === 0 ? message('appraise.needsProjects') : undefined;
  },
});

const stageInputs = { ...roleOptions.inputs, fallback: undefined } as const;

export const staged = declareProcedure({
  id: 'staged',
  menu: 'neural',
  title: 'staged',
  methods: 'staged.methods',
  makesModel: true,
  steps: MODEL_STEPS,
  options: {
    target: { ...roleOptions.target, max: 1 },
    first: { ...stageInputs, label: 'staged.first' },
    second: { ...stageInputs, label: 'staged.second', min: 0 },
    third: { ...stageInputs, label: 'staged.third', min: 0 },
    stageModel: {
      ...own,
      kind: 'choice',
      label: 'staged.stageModel',
      values: ['regression', 'network'],
      synonyms: { logistic: 'regression', linear: 'regression' },
      default: 'regression',
    },
    screen: { ...own, kind: 'number', label: 'staged.screen', min: 1e-12, max: 1, default: 0.05 },
    factors: { ...own, kind: 'number', label: 'staged.factors', integer: true, min: 0, max: 100, default: null },
    hidden: { ...own, ...hidden, default: [4] },
    task: { ...own, ...roleOptions.task },
    ...validationOptions,
    ...outputOptions,
    // Without one of its inputs, a stage would not know which of the others are its own.
    explain: { ...outputOptions.explain, values: EXTRAS.filter((extra) => extra !== 'drop-one'), default: [] },
  },
  check: (options) => checkModellingOptions({ ...options, ...NO_REDUCTION }),
});
