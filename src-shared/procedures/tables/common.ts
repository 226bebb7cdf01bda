import { isFilled, type RawOptions } from '../declaration';

export const inTablesMenu = {
  menu: 'tables',
  live: true,
  keeps: () => ({ model: false, columns: 'table' }) as const,
} as const;

export const onLookStep = { step: 'look' } as const;

/** What every finished table can be given. */
export const finishOptions = {
  title: { kind: 'text', label: 'tables.title', default: '', ...onLookStep },
  notes: { kind: 'text', label: 'tables.notes', default: '', widget: 'lines', ...onLookStep },
  decimals: { kind: 'number', label: 'tables.decimals', integer: true, min: 0, max: 10, default: null, ...onLookStep },
} as const;

/** With nothing to group by and no statistic asked for, a table shows the rows as they are. */
export const isListing = ({ rows, columns, statistic = 'auto' }: RawOptions): boolean =>
  !isFilled(rows) && !isFilled(columns) && statistic === 'auto';

export const RESULT_STEPS = { results: 'tables.step.results', look: 'tables.step.look' } as const;
export const labels = { kind: 'text', label: 'tables.labels', default: '', ...onLookStep } as const;
