import { message } from '@shared/locales/text';
import { COLUMN_TYPES } from '@shared/table/variable';
import { declareProcedure, isFilled, type RawOptions } from '../../declaration';
import { finishOptions, inTablesMenu, isListing, onLookStep } from '../common';

const key = { kind: 'variables', accepts: COLUMN_TYPES, min: 0 } as const;
const ofPivot = { step: 'figures', when: (options: RawOptions) => !isListing(options) } as const;

export const comparesPeriods = (options: RawOptions): boolean =>
  !isListing(options) && (options.show as string[]).some((figure) => figure === 'growth' || figure === 'change');

export const table = declareProcedure({
  ...inTablesMenu,
  id: 'table',
  place: 10,
  title: 'pivot',
  methods: 'pivot.methods',
  speaksForItself: true,
  reads: 'stored',
  weights: 'applied',
  steps: { variables: 'step.variables', figures: 'tables.step.figures', look: 'tables.step.look' },
  options: {
    rows: { ...key, label: 'pivot.rows', max: 4 },
    columns: { ...key, label: 'pivot.columns', max: 3 },
    values: {
      ...key,
      label: 'pivot.values',
      fallback: 'tabulated',
      fallsBack: ({ statistic }) => statistic !== 'count',
    },
    statistic: {
      kind: 'choice',
      label: 'pivot.statistic',
      values: ['auto', 'sum', 'mean', 'count', 'median', 'sd', 'min', 'max'],
      default: 'auto',
    },
    show: {
      ...ofPivot,
      kind: 'choices',
      label: 'pivot.show',
      values: ['value', 'share', 'row-share', 'growth', 'change', 'rank'],
      default: ['value'],
    },
    lag: {
      step: 'figures',
      when: comparesPeriods,
      kind: 'number',
      label: 'pivot.lag',
      integer: true,
      min: 1,
      max: 366,
      default: 1,
    },
    latest: {
      step: 'figures',
      kind: 'number',
      label: 'pivot.latest',
      integer: true,
      min: 1,
      default: null,
      placeholder: 'pivot.allPeriods',
    },
    totals: {
      ...ofPivot,
      kind: 'choice',
      label: 'pivot.totals',
      values: ['auto', 'both', 'row', 'column', 'none'],
      default: 'auto',
    },
    order: {
      ...ofPivot,
      kind: 'choice',
      label: 'pivot.order',
      values: ['data', 'name', 'largest', 'smallest'],
      default: 'data',
    },
    valuesIn: {
      ...ofPivot,
      kind: 'choice',
      label: 'pivot.valuesIn',
      values: ['auto', 'rows', 'columns'],
      default: 'auto',
    },
    subtotals: { ...ofPivot, kind: 'boolean', label: 'pivot.subtotals', default: true },
    markedTotals: { ...ofPivot, kind: 'boolean', label: 'pivot.markedTotals', default: false },
    ...finishOptions,
    shownIn: { ...onLookStep, kind: 'text', label: 'pivot.shownIn', default: '' },
  },
  check(options, { variables, structure }) {
    if ((options.latest !== null || comparesPeriods(options)) && !isFilled(structure?.time))
      return message('pivot.needsTime');
    if (isListing(options)) return options.values.length === 0 ? message('pivot.needsValues') : undefined;
    if (options.show.length === 0) return message('pivot.needsFigure');
    if (options.statistic === 'count') return undefined;
    const unfit = variables.find(({ name, type }) => type !== 'number' && options.values.includes(name));
    if (unfit) return message('pivot.notNumber', { name: unfit.name });
    return options.values.length === 0 && options.statistic !== 'auto' ? message('pivot.needsValues') : undefined;
  },
});
