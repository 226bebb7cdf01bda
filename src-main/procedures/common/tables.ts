import type { MessageKey } from '@shared/locales/catalogue';
import { message, type Message, type Text } from '@shared/locales/text';
import type { Cell, TableBlock } from '@shared/output/blocks';
import { formatNumber, type NumberFormat } from '@shared/output/format-number';

type Unprefixed<Key> = Key extends `stat.${infer Name}` ? Name : never;
/** A column heading, whose wording is the message `stat.NAME`. */
export type Statistic = Unprefixed<MessageKey>;
export type Heading = TableBlock['columns'][number];

const FORMATS: Partial<Record<Statistic, NumberFormat>> = {
  p: 'p',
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

export function tableBlock(
  id: string,
  title: MessageKey | Message,
  columns: Named[],
  rows: Cell[][],
  more: Pick<TableBlock, 'notes' | 'folded'> = {},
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

export const titleOf = ({ name, label }: { name: string; label: string }): string => label || name;
export const percentText = (share: number): string => formatNumber(share, 'percent');
/** Such as "p = 0.013" or "p < 0.001". */
export const pText = (p: number): string => (p < 0.001 ? 'p < 0.001' : `p = ${formatNumber(p, 'p')}`);

/** Each figure as `SUBJECT.FIGURE`, and by its own name too when there is one subject. */
export function measuresOf(subjects: [name: string, figures: object][]): Record<string, number> {
  const measures: Record<string, number> = {};
  for (const [subject, figures] of subjects) {
    for (const [name, value] of Object.entries(figures)) {
      if (typeof value !== 'number') continue;
      measures[`${subject}.${name}`] = value;
      if (subjects.length === 1) measures[name] = value;
    }
  }
  return measures;
}

/** Each value as `NAME1`, `NAME2`… */
export function numbered(name: string, values: ArrayLike<number>): Record<string, number> {
  return Object.fromEntries(Array.from(values, (value, index) => [`${name}${index + 1}`, value]));
}
