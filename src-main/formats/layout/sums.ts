// Rows that add up the rows beside them, whatever they are called.
import { sum } from '@shared/arrays/numbers';
import { readNumber, type DecimalMark } from '@shared/table/parse-number';
import { range } from './panel';
import { rowCountOf, textsOf, type RawColumn, type RawTable } from './raw-table';

const MOST = { rows: 600, columns: 40, terms: 120, decimals: 6 };
/** In powers of ten: a rough estimate of the odds against such a row arising by chance. */
const LEAST_SURPRISE = 3.5;
/** Such a row is a part of the one above it, and no further term. */
const OF_WHICH = /^(?:#|其中|of which)/i;

interface Figures {
  values: Float64Array;
  /** The last digit that is printed, such as 0.1. */
  step: number;
}

function figuresOf(column: RawColumn, mark: DecimalMark): Figures {
  const values = column.numbers.map((value, row) => value || (readNumber(column.text(row), mark)?.value ?? 0));
  const isPrinted = (places: number): boolean =>
    values.every((value) => Math.abs(value * 10 ** places - Math.round(value * 10 ** places)) < 1e-4);
  return { values, step: 10 ** -(range(0, MOST.decimals).find(isPrinted) ?? MOST.decimals) };
}

/** By column, of the rows added so far. */
type Tally = Record<'sums' | 'terms' | 'largest', Float64Array>;

/** A round figure is easily met, as 3,000 is by 1,000 and 2,000. */
function coarsenessOf(value: number, step: number): number {
  let coarse = step;
  for (let digits = Math.round(value / step); digits !== 0 && digits % 10 === 0; digits /= 10) coarse *= 10;
  return coarse;
}

/**
 * How unlikely it is that the sums meet the row's figures by chance. Rates do not add up, so some columns may fail,
 * but the more that do, the more ways there were for the others to agree by luck.
 */
function surprise(columns: Figures[], row: number, { sums, terms, largest }: Tally): number {
  const met = new Map<number, number>();
  let [failing, agreeing] = [0, 0];
  for (const [place, { values, step }] of columns.entries()) {
    if (values[row] === 0) continue;
    const gap = Math.abs(values[row] - sums[place]);
    if (gap > (step * terms[place]) / 2 + step / 100) {
      failing++;
      continue;
    }
    agreeing++;
    // Two rows may be much alike by nature, so trifles added to one of them are little evidence.
    const size = Math.min(Math.abs(values[row]) / terms[place], 10 * Math.abs(values[row] - largest[place]));
    const odds = size / (coarsenessOf(values[row], step) + 2 * gap);
    // A column that repeats another is no further evidence.
    if (terms[place] > 1) met.set(values[row], Math.log10(Math.max(1, odds)));
  }
  if (met.size === 0) return 0;
  const ways = range(1, Math.min(failing, agreeing)).map((one) => Math.log10((failing + agreeing + 1 - one) / one));
  return sum([...met.values()]) - sum(ways);
}

/** Those of the rows that sum the ones after them in the list. A subtotal is one term of the total over it. */
function leadingSums(columns: Figures[], rows: number[]): number[] {
  const ends = [...rows.keys()];
  for (let at = rows.length - 3; at >= 0; at--) {
    const [sums, terms, largest] = [0, 1, 2].map(() => new Float64Array(columns.length));
    for (let next = at + 1, count = 0; next < rows.length && count < MOST.terms; next = ends[next] + 1, count++) {
      let room = 0;
      for (const [place, { values }] of columns.entries()) {
        room += Number(Math.abs(sums[place]) < Math.abs(values[rows[at]]));
        sums[place] += values[rows[next]];
        terms[place] += Number(values[rows[next]] !== 0);
        if (Math.abs(values[rows[next]]) > Math.abs(largest[place])) largest[place] = values[rows[next]];
      }
      if (room === 0) break;
      if (surprise(columns, rows[at], { sums, terms, largest }) < LEAST_SURPRISE + Math.log10(rows.length)) continue;
      ends[at] = ends[next];
      break;
    }
  }
  return rows.filter((_, at) => ends[at] > at);
}

/** A name that totals its rows twice does so wherever it comes, though figures be withheld there. */
function withNamesakes(rows: number[], names: string[]): number[] {
  const [found, byName] = [new Set(rows), Map.groupBy(rows, (row) => names[row])];
  return [...names.keys()].filter(
    (row) => found.has(row) || (names[row] !== '' && (byName.get(names[row])?.length ?? 0) > 1),
  );
}

/** The totals and subtotals of a table whose rows have names, above or below their parts. */
export function summingRows(table: RawTable, mark: DecimalMark = 'point'): number[] {
  // The names may follow a column of line numbers or codes.
  const first = table.findIndex(({ holdsFigures }) => !holdsFigures);
  if (rowCountOf(table) > MOST.rows || first < 0 || first > 1) return [];
  const measures = table.filter(({ holdsFigures }, place) => holdsFigures && place > first).slice(0, MOST.columns);
  if (measures.length === 0) return [];
  const columns = measures.map((column) => figuresOf(column, mark));
  const names = textsOf(table[table.indexOf(measures[0]) - 1]);
  const rows = textsOf(table[first]).flatMap((label, row) => (OF_WHICH.test(label) ? [] : row));
  const above = leadingSums(columns, rows);
  return withNamesakes(above.length > 0 ? above : leadingSums(columns, rows.toReversed()), names);
}
