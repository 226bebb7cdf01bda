// The one place where a result's table is put together.
import type { MessageKey } from '../locales/catalogue';
import { message, type Message, type Text } from '../locales/text';
import type { Cell, TableBlock } from './blocks';
import type { NumberFormat } from './format-number';

type Unprefixed<Key> = Key extends `stat.${infer Name}` ? Name : never;
/** A column heading, whose wording is the message `stat.NAME`. */
export type Statistic = Unprefixed<MessageKey>;
export type Heading = TableBlock['columns'][number];

const FORMATS: Partial<Record<Statistic, NumberFormat>> = {
  value: 'mixed',
  p: 'p',
  r2: 'score',
  adjustedR2: 'score',
  adjustedP: 'p',
  percent: 'percent',
  validPercent: 'percent',
  cumulative: 'percent',
  ofVariance: 'percent',
  support: 'percent',
  confidence: 'percent',
  sensitivity: 'percent',
  specificity: 'percent',
  accuracy: 'percent',
};

/** A column, by its statistic, by its wording alone, or in full. */
type Named = Statistic | Message | Heading;

function heading(name: Named): Heading {
  if (typeof name === 'string') return { label: message(`stat.${name}`), format: FORMATS[name] };
  return 'key' in name ? { label: name } : name;
}

/** Columns that share an upper heading. */
export function under(group: MessageKey | Message, ...names: Named[]): Heading[] {
  return names.map((name) => ({ ...heading(name), group: typeof group === 'string' ? message(group) : group }));
}

export const labelled = (label: Text): Heading => ({ label });

export const inPercent = (label: Text): Heading => ({ label, format: 'percent' });

type Extras = Pick<TableBlock, 'notes' | 'folded'>;

/** A table of rows that are lists, such as a matrix. Where the columns have names, use `keyedTable`. */
export function tableBlock(
  id: string,
  title: MessageKey | Message,
  columns: Named[],
  rows: Cell[][],
  more: Extras = {},
): TableBlock {
  return {
    type: 'table',
    id,
    title: typeof title === 'string' ? message(title) : title,
    columns: columns.map(heading),
    rows,
    ...more,
  };
}

/** In order, by the key of their cells. A list is a run of columns, such as one for each class, and `false` leaves one out. */
export type Columns = Record<string, Named | Named[] | false>;

/** A cell for each key, or a list of cells for a run of columns. */
export type KeyedRow<C extends Columns> = {
  [Key in keyof C]: C[Key] extends Named | false | undefined ? Cell : ArrayLike<Cell>;
};

/** A table whose cells find their columns by key, so that no figure can slip under another's heading. */
export function keyedTable<C extends Columns>(
  id: string,
  title: MessageKey | Message,
  columns: C,
  rows: NoInfer<KeyedRow<C>>[],
  more: Extras = {},
): TableBlock {
  const shown = Object.entries(columns).filter((entry): entry is [string, Named | Named[]] => entry[1] !== false);
  const cellsOf = (row: KeyedRow<C>): Cell[] =>
    shown.flatMap(([key, named]) =>
      Array.isArray(named) ? named.map((_, place) => (row[key] as ArrayLike<Cell>)[place]) : [row[key] as Cell],
    );
  return tableBlock(
    id,
    title,
    shown.flatMap(([, named]) => named),
    rows.map(cellsOf),
    more,
  );
}
