// Rows that add up the rows beside them, whatever they are called.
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

/** How unlikely it is that the sums meet the row's figures by chance. Rates do not add up, so half of the columns may fail. */
function surprise(columns: Figures[], row: number, sums: Float64Array, terms: Int32Array): number {
  const met = new Map<number, number>();
  let [tried, agreeing] = [0, 0];
  for (const [place, { values, step }] of columns.entries()) {
    if (values[row] === 0) continue;
    tried++;
    const gap = Math.abs(values[row] - sums[place]);
    if (gap > (step * terms[place]) / 2 + step / 100) continue;
    agreeing++;
    // A column that repeats another is no further evidence.
    if (terms[place] > 1)
      met.set(values[row], Math.log10(Math.max(1, Math.abs(values[row]) / terms[place] / (step + 2 * gap))));
  }
  return met.size >= 2 && agreeing * 2 >= tried ? [...met.values()].reduce((sum, own) => sum + own) : 0;
}

/** Those of the rows that sum the ones after them in the list. A subtotal is one term of the total over it. */
function leadingSums(columns: Figures[], rows: number[]): number[] {
  const ends = [...rows.keys()];
  for (let at = rows.length - 3; at >= 0; at--) {
    const [sums, terms] = [new Float64Array(columns.length), new Int32Array(columns.length)];
    for (let next = at + 1, count = 0; next < rows.length && count < MOST.terms; next = ends[next] + 1, count++) {
      let room = 0;
      for (const [place, { values }] of columns.entries()) {
        room += Number(Math.abs(sums[place]) < Math.abs(values[rows[at]]));
        sums[place] += values[rows[next]];
        terms[place] += Number(values[rows[next]] !== 0);
      }
      if (room === 0) break;
      if (surprise(columns, rows[at], sums, terms) < LEAST_SURPRISE + Math.log10(rows.length)) continue;
      ends[at] = ends[next];
      break;
    }
  }
  return rows.filter((_, at) => ends[at] > at);
}

/** The totals and subtotals of a table whose rows have names, above or below their parts. */
export function summingRows(table: RawTable, mark: DecimalMark = 'point'): number[] {
  const [labels] = table;
  const measures = table.filter(({ holdsFigures }) => holdsFigures).slice(0, MOST.columns);
  if (rowCountOf(table) > MOST.rows || labels.holdsFigures || measures.length < 2) return [];
  const columns = measures.map((column) => figuresOf(column, mark));
  const rows = textsOf(labels).flatMap((label, row) => (OF_WHICH.test(label) ? [] : row));
  const above = leadingSums(columns, rows);
  return above.length > 0 ? above : leadingSums(columns, rows.toReversed());
}
