import { sum } from '../arrays/numbers';
import { message, type Message } from '../locales/text';
import { DAY_MS } from '../table/parse-date';
import { ranksOf } from '../table/row-order';
import { caseRows } from '../table/rows';
import { columnNamed, isMissing, type Table } from '../table/table';
import { calendarOf } from './calendar';
import { combinations } from './find-unit';
import { unitKeys } from './periods';
import { NO_STRUCTURE } from './structure';
import { timeColumn } from './time-column';
import { weightsOf } from './weights';

const DAYS_IN = { years: 365.25, quarters: 91.3, months: 30.4, weeks: 7, days: 1, hours: 1 / 24 };

/** What a row is, in a few words, and anything that does not fit that. */
export interface StructureInWords {
  summary: Message;
  misfit?: Message;
}

function periodName(spacing: number | undefined, isDated: boolean): keyof typeof DAYS_IN | 'periods' {
  const names = Object.keys(DAYS_IN) as (keyof typeof DAYS_IN)[];
  return names.find((name) => isDated && Math.abs((spacing ?? 0) / DAY_MS / DAYS_IN[name] - 1) < 0.05) ?? 'periods';
}

function keysInWords(table: Table, cases: Int32Array): Partial<StructureInWords> {
  const { unit, time, spacing } = table.structure ?? NO_STRUCTURE;
  const keys = unitKeys(table);
  const column = timeColumn(table, time);
  const known = [...keys.slice(0, 1), ...(column ? [column] : [])];
  const rows = cases.filter((row) => known.every(({ values }) => !isMissing(values[row])));
  const ranks = keys.map((key) => ranksOf(key));
  const units = message('structure.units', {
    count: combinations(rows, ranks),
    name: keys.map(({ name, label }) => label || name).join('·'),
  });
  if (!column) return unit.length > 0 ? { summary: message('structure.repeated', { units }) } : {};
  const times = ranksOf(column);
  const isDated = column.type === 'date' || calendarOf(column, []).isDated;
  const periods = message(`structure.${periodName(spacing, isDated)}`, { count: combinations(rows, [times]) });
  const repeats = rows.length - combinations(rows, [...ranks, times]);
  if (unit.length === 0)
    return { summary: message(repeats > 0 ? 'structure.pooled' : 'structure.series', { periods }) };
  return {
    summary: message('structure.panel', { units, periods }),
    misfit: repeats > 0 ? message('structure.repeats', { count: repeats, names: [...unit, ...time] }) : undefined,
  };
}

/** `table` needs only the columns of its structure. */
export function structureInWords(table: Table): StructureInWords {
  const cases = caseRows(table);
  const { summary, misfit } = keysInWords(table, cases);
  const weights = weightsOf(table);
  if (!weights) return { summary: summary ?? message('structure.independent'), misfit };
  const { name, label } = columnNamed(table, table.structure!.weight!);
  const weighted = message('structure.weightedBy', {
    name: label || name,
    count: sum(Array.from(cases, (row) => weights[row])),
  });
  return { summary: summary ? message('structure.both', { summary, weighted }) : weighted, misfit };
}
