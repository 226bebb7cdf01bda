import { checkFormula } from '../../formula/check';
import { readsSeries } from '../../formula/live';
import { message } from '../../locales/text';
import { MOST_KEYS } from '../../structure/structure';
import { unreadTime } from '../../structure/unread-time';
import { COLUMN_TYPES, type Variable } from '../../table/variable';
import { declareProcedure, isFilled, isOneOf, type DataOutline, type RawOptions } from '../declaration';
import { anyVariables, inTransformMenu, numericVariables, problemWith, replace, withinGroups } from './common';
import { parseHierarchy } from './hierarchy-rules';
import { matcherOf, parseRules } from './value-rules';

const named = ({ variables }: DataOutline, names: string[]): Variable[] =>
  variables.filter(({ name }) => names.includes(name));

export const compute = declareProcedure({
  ...inTransformMenu,
  id: 'compute',
  title: 'compute',
  methods: 'compute.methods',
  options: {
    name: { kind: 'text', label: 'compute.name', default: '', required: true },
    formula: { kind: 'text', label: 'compute.formula', default: '', required: true, widget: 'formula' },
    live: { kind: 'boolean', label: 'compute.live', default: true },
    replace: { ...replace, label: 'compute.replace' },
  },
  check(options, data) {
    const name = options.name.trim();
    if (!options.replace && named(data, [name]).length > 0) return message('compute.nameTaken', { name });
    const problem = problemWith(() => checkFormula(options.formula, data.variables));
    return problem ?? (readsSeries(options.formula) ? unreadTime(data.variables, data.structure) : undefined);
  },
});

export const recode = declareProcedure({
  ...inTransformMenu,
  id: 'recode',
  title: 'recode',
  methods: 'recode.methods',
  options: {
    variables: anyVariables,
    rules: { kind: 'text', label: 'recode.rules', default: '', required: true, widget: 'lines' },
    replace,
  },
  check: ({ variables, rules }, data) =>
    problemWith(() => named(data, variables).map((variable) => matcherOf(parseRules(rules, 'recode'), variable))),
});

const noCuts = ({ cuts }: RawOptions): boolean => !isFilled(cuts);

export const bin = declareProcedure({
  ...inTransformMenu,
  id: 'bin',
  title: 'bin',
  methods: 'bin.methods',
  needsWeights: (options) => options.method === 'count' && noCuts(options),
  options: {
    variables: numericVariables,
    method: {
      kind: 'choice',
      label: 'bin.method',
      values: ['width', 'count', 'round'],
      default: 'width',
      when: noCuts,
    },
    bins: { kind: 'number', label: 'bin.bins', default: 5, min: 2, max: 1000, integer: true, when: noCuts },
    cuts: { kind: 'numbers', label: 'bin.cuts', default: null, maxCount: 1000 },
  },
});

export const hierarchy = declareProcedure({
  ...inTransformMenu,
  id: 'hierarchy',
  title: 'hierarchy',
  methods: 'hierarchy.methods',
  options: {
    variables: anyVariables,
    concepts: { kind: 'text', label: 'hierarchy.concepts', default: '', required: true, widget: 'lines' },
  },
  check: ({ variables, concepts }, data) =>
    problemWith(() => named(data, variables).map((variable) => parseHierarchy(concepts, variable))),
});

const toRange = { kind: 'number', when: ({ method }: RawOptions) => method === 'range' } as const;

export const rescale = declareProcedure({
  ...inTransformMenu,
  id: 'rescale',
  title: 'rescale',
  methods: 'rescale.methods',
  needsWeights: isOneOf('method', 'z', 'robust', 'centre', 'mean'),
  options: {
    variables: { ...numericVariables, fallback: 'measures' },
    by: withinGroups,
    method: {
      kind: 'choice',
      label: 'rescale.method',
      values: ['z', 'range', 'robust', 'centre', 'max', 'mean', 'first', 'decimal'],
      default: 'z',
    },
    low: { ...toRange, label: 'rescale.low', default: 0 },
    high: { ...toRange, label: 'rescale.high', default: 1 },
    replace,
  },
  check: ({ method, low, high }) => (method === 'range' && low === high ? message('rescale.emptyRange') : undefined),
});

export const impute = declareProcedure({
  ...inTransformMenu,
  id: 'impute',
  title: 'impute',
  methods: 'impute.methods',
  needsWeights: ({ method }) => method !== 'interpolate',
  options: {
    variables: { ...anyVariables, accepts: ['number', 'text'], min: 0, label: 'impute.variables' },
    by: withinGroups,
    method: {
      kind: 'choice',
      label: 'impute.method',
      values: ['mean', 'median', 'mode', 'interpolate', 'regression', 'neighbours'],
      default: 'mean',
    },
    time: {
      kind: 'variables',
      label: 'impute.time',
      accepts: COLUMN_TYPES,
      min: 0,
      max: MOST_KEYS,
      fallback: 'time',
      needsOrder: true,
      when: ({ method }) => method === 'interpolate',
    },
    inputs: {
      kind: 'variables',
      label: 'impute.inputs',
      accepts: ['number', 'date'],
      min: 0,
      max: 100,
      shared: true,
      when: ({ method }) => method === 'regression' || method === 'neighbours',
    },
    neighbours: {
      kind: 'number',
      label: 'impute.neighbours',
      default: 5,
      min: 1,
      max: 100,
      integer: true,
      when: ({ method }) => method === 'neighbours',
    },
    replace,
  },
});

export const outliers = declareProcedure({
  ...inTransformMenu,
  id: 'outliers',
  title: 'outliers',
  methods: 'outliers.methods',
  weights: undefined,
  options: {
    variables: { ...numericVariables, fallback: 'measures' },
    by: withinGroups,
    method: { kind: 'choice', label: 'outliers.method', values: ['sd', 'iqr'], default: 'sd' },
    limit: { kind: 'number', label: 'outliers.limit', default: null, min: 0.5, max: 100 },
    action: {
      kind: 'choice',
      label: 'outliers.action',
      values: ['mark', 'blank', 'cap', 'deselect', 'delete'],
      default: 'mark',
    },
    replace: { ...replace, when: ({ action }) => action === 'blank' || action === 'cap' },
  },
});
