import { message, type Message } from '@shared/locales/text';
import { declareProcedure, isFilled, partOf, type OptionsOf, type RawOptions } from '../../declaration';
import { hasHiddenUnits, RECURRENT_CELLS } from '../../learner-tags';
import { byRole, learnerOptions, targetRole, timeRole } from '../common';

/** The simple rules that every method is judged against. */
export const BASELINES = ['naive', 'drift', 'mean'] as const;
const GREY_METHODS = ['gm11', 'dgm11', 'verhulst', 'gm1n', 'grey-markov'] as const;
const WINDOW_METHODS = ['network', ...RECURRENT_CELLS] as const;
const SINGLE_METHODS = [
  'auto',
  'arima',
  ...GREY_METHODS,
  ...WINDOW_METHODS,
  'volterra',
  ...BASELINES,
  'theta',
  'ets',
] as const;
export const MOST_VOLTERRA_LAGS = 12;

export type SingleMethod = (typeof SINGLE_METHODS)[number];
export type Method = SingleMethod | 'combination';
export type ForecastOptions = OptionsOf<typeof forecast>;

const combines = ({ method }: RawOptions): boolean => method === 'combination';

/** The methods that these settings run, the chosen one first. */
export function methodsUsed(options: RawOptions): Method[] {
  const { method = 'auto', members = ['gm11', 'network'], compare = [] } = options as Partial<ForecastOptions>;
  return [...new Set<Method>([method, ...(combines(options) ? members : []), ...compare, ...BASELINES])];
}

const uses =
  (...methods: Method[]) =>
  (options: RawOptions): boolean =>
    methodsUsed(options).some((method) => methods.includes(method));
const usesBp = (options: RawOptions): boolean =>
  uses('network')(options) && (options.learner ?? 'network') === 'network';
const step = 'method';
const orders = {
  kind: 'numbers',
  step,
  integer: true,
  min: 0,
  maxCount: 3,
  default: null,
  when: uses('arima'),
} as const;
const typed = partOf('weighting', 'typed');

export const forecast = declareProcedure({
  id: 'forecast',
  menu: 'forecasting',
  place: 10,
  title: 'forecast',
  methods: 'forecast.methods',
  steps: { variables: 'step.variables', method: 'step.method' },
  options: {
    target: { ...targetRole, max: 500 },
    time: timeRole,
    by: byRole,
    inputs: { kind: 'variables', label: 'forecast.inputs', accepts: ['number'], min: 0, max: 20 },
    horizon: { kind: 'number', label: 'forecast.horizon', integer: true, min: 1, max: 1000, default: 5 },
    show: {
      kind: 'text',
      label: 'forecast.show',
      default: '',
      when: ({ by, target }) => (Array.isArray(by) && by.length > 0) || (Array.isArray(target) && target.length > 1),
    },
    together: {
      kind: 'choice',
      label: 'forecast.together',
      values: ['separate', 'shares', 'vector'],
      default: 'separate',
      when: ({ target }) => Array.isArray(target) && target.length > 1,
    },
    method: {
      kind: 'choice',
      label: 'forecast.method',
      step,
      values: [...SINGLE_METHODS, 'combination'],
      default: 'auto',
    },
    members: {
      kind: 'choices',
      label: 'forecast.members',
      step,
      values: SINGLE_METHODS,
      default: ['gm11', 'network'],
      when: combines,
    },
    weighting: {
      kind: 'choice',
      label: 'forecast.weighting',
      step,
      values: ['equal', 'inverse-error', 'optimal', 'typed'],
      default: 'equal',
      when: combines,
    },
    weights: {
      kind: 'numbers',
      label: 'forecast.weights',
      step,
      min: 0,
      maxCount: SINGLE_METHODS.length,
      placeholder: 'forecast.weights.empty',
      default: null,
      ...typed,
      when: (options) => combines(options) && typed.when(options),
    },
    order: { ...orders, label: 'forecast.order', max: 12 },
    seasonal: { ...orders, label: 'forecast.seasonal', max: 2 },
    constant: {
      kind: 'choice',
      label: 'forecast.constant',
      step,
      values: ['auto', 'on', 'off'],
      default: 'auto',
      when: uses('arima'),
    },
    response: {
      kind: 'choice',
      label: 'forecast.response',
      step,
      values: ['textbook', 'exact'],
      default: 'textbook',
      when: uses('gm1n'),
    },
    states: {
      kind: 'number',
      label: 'forecast.states',
      step,
      integer: true,
      min: 2,
      max: 8,
      default: 3,
      when: uses('grey-markov'),
    },
    window: {
      kind: 'number',
      label: 'forecast.window',
      step,
      integer: true,
      min: 4,
      placeholder: 'forecast.window.empty',
      default: null,
      when: uses('gm11'),
    },
    shift: { kind: 'boolean', label: 'forecast.shift', step, default: false, when: uses('gm11') },
    learner: { ...learnerOptions.learner, when: uses('network') },
    lags: {
      kind: 'number',
      label: 'forecast.lags',
      step,
      integer: true,
      min: 1,
      max: 400,
      default: null,
      when: uses(...WINDOW_METHODS, 'volterra'),
    },
    hidden: {
      ...learnerOptions.hidden,
      when: (options) =>
        uses(...RECURRENT_CELLS)(options) || (uses('network')(options) && hasHiddenUnits(options.learner)),
    },
    genetic: { kind: 'boolean', label: 'forecast.genetic', step, default: false, when: usesBp },
    strategy: {
      kind: 'choice',
      label: 'forecast.strategy',
      step,
      values: ['recursive', 'direct'],
      default: 'recursive',
      when: uses(...WINDOW_METHODS),
    },
    difference: {
      kind: 'choice',
      label: 'forecast.difference',
      step,
      values: ['auto', 'on', 'off'],
      default: 'auto',
      when: uses(...WINDOW_METHODS, 'volterra'),
    },
    compare: {
      kind: 'choices',
      label: 'forecast.compare',
      step,
      values: ['auto', 'arima', ...GREY_METHODS, ...WINDOW_METHODS, 'volterra', 'theta', 'ets'],
      default: [],
    },
    period: {
      kind: 'number',
      label: 'forecast.period',
      step,
      advanced: true,
      integer: true,
      min: 1,
      max: 1000,
      default: null,
    },
    negative: { kind: 'boolean', label: 'forecast.negative', step, advanced: true, default: false },
    pretrained: {
      kind: 'boolean',
      label: 'forecast.pretrained',
      step,
      advanced: true,
      default: true,
      formerly: false,
      when: (options) => uses('auto')(options) || isFilled(options.inputs),
    },
    seed: { ...learnerOptions.seed, when: uses(...WINDOW_METHODS) },
  },
  check(options) {
    const { target, together, method, members, weighting, weights, lags } = options;
    if (together !== 'separate' && target.length < 2) return message('forecast.needsSeveral');
    if (together === 'vector' && !WINDOW_METHODS.some((own) => own === method))
      return message('forecast.vectorNeedsNetwork');
    if (uses('volterra')(options) && (lags ?? 0) > MOST_VOLTERRA_LAGS) {
      return message('forecast.volterraLags', { max: MOST_VOLTERRA_LAGS });
    }
    const isDriven = isFilled(options.inputs);
    if (isDriven && !uses('arima', 'gm1n')(options)) return message('forecast.driversUnused');
    if (!isDriven && uses('gm1n')(options)) return message('forecast.needsDrivers');
    if (
      uses('arima')(options) &&
      [options.order, options.seasonal].some((own) => own && !(own.length === 3 && own[1] <= 2))
    )
      return message('forecast.badOrder');
    if (method !== 'combination') return undefined;
    if (new Set(members).size < Math.max(2, members.length)) return message('forecast.needsMembers');
    const usable = weights?.length === members.length && weights.some((weight) => weight > 0);
    return weighting === 'typed' && !usable ? message('forecast.badWeights', { count: members.length }) : undefined;
  },
});

/** As a sentence names it. */
export const methodInWords = (method: Method, { learner }: Pick<ForecastOptions, 'learner'>): Message =>
  method === 'network' && learner !== 'network'
    ? message('forecast.name.learner', { learner: message(`learner.${learner}`) })
    : message(`forecast.name.${method}`);

/** The method `network` goes by the name of the learner that it runs. */
export const methodName = (method: Method, { learner }: Pick<ForecastOptions, 'learner'>): Message =>
  message(method === 'network' && learner !== 'network' ? `learner.${learner}` : `forecast.method.${method}`);
