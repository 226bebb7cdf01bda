import { declareProcedure } from '../declaration';
import { anyVariables, inDataMenu, numericVariables, withinGroups } from './common';

export const aggregate = declareProcedure({
  ...inDataMenu,
  readsAllColumns: false,
  weights: 'applied',
  id: 'aggregate',
  title: 'aggregate',
  methods: 'aggregate.methods',
  options: {
    by: { ...withinGroups, label: 'aggregate.by' },
    variables: { ...numericVariables, min: 0, fallback: 'measures' },
    statistics: {
      kind: 'choices',
      label: 'aggregate.statistics',
      values: ['mean', 'sum', 'median', 'sd', 'min', 'max', 'count', 'first', 'last'],
      default: ['mean'],
    },
    period: {
      kind: 'choice',
      label: 'aggregate.period',
      values: ['same', 'year', 'quarter', 'month', 'day'],
      default: 'same',
    },
  },
});

export const transpose = declareProcedure({
  ...inDataMenu,
  id: 'transpose',
  title: 'transposition',
  methods: 'transposition.methods',
  options: {
    names: { ...anyVariables, label: 'transposition.names', min: 0, max: 1 },
    variables: { ...anyVariables, label: 'transposition.variables', min: 0 },
  },
});

export const long = declareProcedure({
  ...inDataMenu,
  id: 'long',
  title: 'toLong',
  methods: 'toLong.methods',
  options: {
    variables: { ...anyVariables, label: 'toLong.variables', min: 0 },
    by: { ...withinGroups, label: 'toLong.by' },
    namesTo: { kind: 'text', label: 'toLong.namesTo', default: 'variable', required: true },
    valuesTo: { kind: 'text', label: 'toLong.valuesTo', default: 'value', required: true },
  },
});

export const wide = declareProcedure({
  ...inDataMenu,
  readsAllColumns: false,
  id: 'wide',
  title: 'toWide',
  methods: 'toWide.methods',
  options: {
    by: { ...anyVariables, label: 'toWide.by' },
    names: { ...anyVariables, label: 'toWide.names', max: 1 },
    variables: { ...anyVariables, label: 'toWide.variables', fallback: 'all' },
  },
});

const otherDataset = { kind: 'dataset', label: 'transform.with' } as const;

export const join = declareProcedure({
  ...inDataMenu,
  id: 'join',
  title: 'join',
  methods: 'join.methods',
  options: {
    by: { ...anyVariables, label: 'join.by' },
    with: otherDataset,
    otherKeys: { kind: 'text', label: 'join.otherKeys', default: '' },
    keep: { kind: 'choice', label: 'join.keep', values: ['left', 'inner', 'full'], default: 'left' },
    multiple: { kind: 'boolean', label: 'join.multiple', default: false, advanced: true },
  },
});

export const append = declareProcedure({
  ...inDataMenu,
  id: 'append',
  title: 'append',
  methods: 'append.methods',
  options: {
    with: otherDataset,
    source: { kind: 'boolean', label: 'append.source', default: false },
  },
});
