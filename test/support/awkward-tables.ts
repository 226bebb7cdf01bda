import { basename, dirname } from 'node:path';
import { createRandom, normal } from '@main/core/random';
import { indices } from '@shared/arrays/indices';
import { declarations } from '@shared/procedures/registry';
import { takeRows } from '@shared/table/rows';
import { numberColumn, tableOf, textColumn, type Table } from '@shared/table/table';
import { KIND, Y } from './trial-settings';

const ROWS = 60;
const isMeasured = (name: string) => /^(y|x\d+)$/.test(name);

/** Something for every procedure. `y` and `x1`, `x2`… are multiples of 1/1024, so that moving them rounds nothing. */
export function ordinaryTable(rows = ROWS, inputs = 3): Table {
  const random = createRandom(7);
  const each = (value) => Array.from({ length: rows }, (_, row) => value(row));
  const exact = (value: number) => Math.round(value * 1024) / 1024;
  const x = Array.from({ length: inputs }, () => each(() => exact(10 + normal(random))));
  const y = each((row) => exact(2 * x[0][row] - x[1][row] + row / 16 + normal(random) / 2));
  const high = each((row) => x[0][row] + normal(random) / 2 > 10);
  const aside = { role: 'none' } as const;
  const texts = (name: string, value) => textColumn(name, each(value), aside);
  const numbers = (name: string, value) => numberColumn(name, each(value), aside);
  const pixels = (row: number) => Array.from({ length: 256 }, (_, i) => random() * 99 + (high[row] ? i / 2 : 0));
  return tableOf([
    numberColumn('y', y, aside),
    ...x.map((values, input) => numberColumn(`x${input + 1}`, values)),
    numbers('gaps', (row) => (row % 5 === 1 ? NaN : y[row])),
    numbers('year', (row) => 1970 + row),
    numbers('died', (row) => Number(row % 4 > 0)),
    texts('kind', (row) => (high[row] ? '高' : 'low')),
    texts('site', (row) => `site ${row % 3}`),
    texts('province', (row) => ['北京', '山西省', 'Gansu'][row % 3]),
    texts(
      'firm',
      (row) => ['北京', '天津', '河北', '山西', '内蒙古', '辽宁', '吉林', '山东', '河南', '海南'][row % 10],
    ),
    numbers('wave', (row) => 2011 + Math.floor(row / 10)),
    texts('words', (row) => `${high[row] ? 'pipe leak' : 'bus late'} street ${'abcdefg'[row % 7]}x${row}`),
    texts('picture', (row) => `picture:16x16x1:${Buffer.from(pixels(row)).toString('base64')}`),
    texts('strokes', (row) => `strokes:0 0 50 ${row} ${high[row] ? '0 90' : '99 9'}`),
  ]);
}

/** The table with `change` applied to each value of the measured columns, or of those named. */
export function measuredAs(table: Table, change: (value: number, row: number) => number, names?: string[]): Table {
  const changes = (name: string) => names?.includes(name) ?? (isMeasured(name) || name === 'gaps');
  const columns = table.columns.map((column) =>
    changes(column.name) ? { ...column, values: column.values.map(change) } : column,
  );
  return { ...table, columns };
}

const rowsAt = (rows: ArrayLike<number>) => takeRows(ordinaryTable(), rows);
const measured = (change, names?: string[]) => () => measuredAs(ordinaryTable(), change, names);

export const AWKWARD_TABLES: Record<string, () => Table> = {
  'no columns': () => tableOf([]),
  'no rows': () => rowsAt([]),
  'one row': () => rowsAt([0]),
  'two rows': () => rowsAt(indices(2)),
  'five rows': () => rowsAt(indices(5)),
  'one row repeated': () => rowsAt(Array(ROWS).fill(0)),
  'constant numbers': measured(() => 0.1),
  zeros: measured(() => 0),
  'a constant target': measured(() => 0.1, ['y']),
  'a constant input': measured(() => 0.1, ['x1']),
  'all missing': () => rowsAt(Array(ROWS).fill(-1)),
  'missing numbers': measured(() => NaN),
  'a missing input': measured(() => NaN, ['x1']),
  'values near 1e150': measured((value) => value * 1e149),
  'values near 1e308': measured((value, row) => value * (row % 2 ? 9e306 : -9e306)),
  'one value of 1e308': measured((value, row) => (row === 3 ? 1e308 : value)),
  'one value of 1e69': measured((value, row) => (row === 3 ? 1e69 : value)),
  'values near 1e-300': measured((value) => value * 1e-301),
  'noise around 1e9': measured((value) => 1e9 + value),
  '3,000 columns': () => ordinaryTable(12, 3000),
};

/** A procedure that needs more than a target, or has several methods, lists its settings in its test folder. */
const SETTINGS = Object.fromEntries(
  Object.entries(import.meta.glob<object[]>('../procedures/*/*/trials.ts', { eager: true, import: 'trials' })).map(
    ([path, trials]) => [basename(dirname(path)), trials],
  ),
);

/** Every procedure in the registry, with settings that suit the ordinary table. */
export const TRIALS = declarations.flatMap(({ id, options }) =>
  (SETTINGS[id] ?? (options.target?.kind === 'variables' ? [Y, KIND] : [{}])).map((settings) => ({
    procedure: id,
    options: settings,
    name: `${id} ${JSON.stringify(settings)}`,
  })),
);
