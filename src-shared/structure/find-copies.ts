import { indices, thinned } from '../arrays/indices';
import { extent, mean } from '../arrays/numbers';
import { withoutMissingCodes } from '../table/rows';
import type { Column, NumericColumn } from '../table/table';

const MOST_SAMPLED = 400;
const GLANCE = 16;
/** Among more columns than this, only those with related names are compared. */
const MOST_PAIRED = 300;
/** Fewer rows than this, or than this many off the commonest value, may agree by chance. */
const FEWEST = { rows: 6, varying: 5, ofTwoValues: 20 };
/** Of the range, the most that rounding may explain. */
const MOST_ROUNDING = 0.005;
const COPY_SUFFIX = /^_(z|range|robust|centre|decimal|filled|trimmed|capped)(_\d+)?$/;
const DERIVED_SUFFIX = /^_(bin|recoded|level\d+|lower95|upper95)(_\d+)?$/;
/** What is added to a name to say that the column is a function of it. */
const FUNCTION_WORD =
  /^[\W_]*(l|ln|lg|log\d*|exp|sqrt|sq|squared?|inv|rank|z|std|cat|band|group|\d|取?对数|平方根?|倒数|排名|名次|等级|分组)[\W_]*$/i;
/** A series moves the same way in at least this share of its steps. */
const STEADY = 0.9;

interface Pairs {
  x: number[];
  y: number[];
}

function pairsOf(first: NumericColumn, second: NumericColumn, rows: Int32Array): Pairs {
  const pairs: Pairs = { x: [], y: [] };
  for (const row of rows) {
    if (Number.isNaN(first.values[row] + second.values[row])) continue;
    pairs.x.push(first.values[row]);
    pairs.y.push(second.values[row]);
  }
  return pairs;
}

/** Half of the last decimal place that any value has. Whole numbers are taken as exact. */
function roundingOf(values: number[]): number {
  const places = [0, 1, 2, 3, 4, 5, 6, 7, 8].find((own) =>
    values.every((value) => Number(value.toFixed(own)) === value),
  );
  return places ? 0.5 / 10 ** places : 0;
}

/** The slope of y on x, and the largest miss of that line as a share of y's range. */
function lineThrough({ x, y }: Pairs): { slope: number; miss: number; range: number } {
  const [middle, height] = [mean(x), mean(y)];
  const slope =
    x.reduce((total, own, i) => total + (own - middle) * (y[i] - height), 0) /
    x.reduce((total, own) => total + (own - middle) ** 2, 0);
  const { min, max } = extent(y);
  const largest = x.reduce((most, own, i) => Math.max(most, Math.abs(y[i] - height - slope * (own - middle))), 0);
  return { slope, miss: largest / (max - min), range: max - min };
}

function varyEnough({ x }: Pairs): boolean {
  const counts = [...Map.groupBy(x, (value) => value).values()].map(({ length }) => length);
  return (
    x.length >= (counts.length > 2 ? FEWEST.rows : FEWEST.ofTwoValues) &&
    x.length - Math.max(...counts) >= FEWEST.varying
  );
}

/** Wherever both have a value, one is the other in another unit or with its gaps filled. */
export function isRescaled(original: NumericColumn, copy: NumericColumn): boolean {
  const rows = indices(original.values.length);
  return isRescaledAt(original, copy, thinned(rows, GLANCE), thinned(rows, MOST_SAMPLED));
}

function isRescaledAt(original: NumericColumn, copy: NumericColumn, glance: Int32Array, sample: Int32Array): boolean {
  if (lineThrough(pairsOf(original, copy, glance)).miss > 20 * MOST_ROUNDING) return false;
  const pairs = pairsOf(original, copy, sample);
  const { slope, miss, range } = lineThrough(pairs);
  if (!(miss <= MOST_ROUNDING) || !varyEnough(pairs)) return false;
  return miss <= 1e-7 + (1.5 * (roundingOf(pairs.y) + Math.abs(slope) * roundingOf(pairs.x))) / range;
}

/** As a logarithm, a rank or a band is: it never falls where the other rises, or never rises. */
function followsInOrder(pairs: Pairs): boolean {
  const { x, y } = pairs;
  const order = [...x.keys()].sort((a, b) => x[a] - x[b]);
  const steps = order.slice(1).map((place, i) => [x[place] - x[order[i]], Math.sign(y[place] - y[order[i]])]);
  const directions = new Set(steps.map(([, direction]) => direction).filter(Boolean));
  return directions.size === 1 && steps.every(([step, direction]) => step > 0 || direction === 0) && varyEnough(pairs);
}

function isSteady({ x }: Pairs): boolean {
  const steps = x.slice(1).map((value, i) => Math.sign(value - x[i]));
  return Math.abs(mean(steps)) >= 2 * STEADY - 1;
}

/** Any two growing series follow each other's order, as 收入 and 财政收入 do, so there the name must say more. */
function isFunctionOf(source: NumericColumn, made: NumericColumn, rows: Int32Array): boolean {
  if (!isNamedAfter(made.name, source.name)) return false;
  const pairs = pairsOf(source, made, rows);
  return followsInOrder(pairs) && (!isSteady(pairs) || FUNCTION_WORD.test(made.name.replace(source.name, '')));
}

/** `ln_cost`, `cost_rank` and `Zcost` are named after `cost`. */
const isNamedAfter = (name: string, base: string): boolean =>
  name.length > base.length && (name.startsWith(base) || name.endsWith(base));

/** A file does not say which of its columns were made from others, so their names and values must. */
export function withSourcesFound(columns: Column[]): Column[] {
  const rows = indices(columns.at(0)?.values.length ?? 0);
  const [glance, sample] = [thinned(rows, GLANCE), thinned(rows, MOST_SAMPLED)];
  const clean = new Map(columns.map((column) => [column.name, withoutMissingCodes(column)]));
  const measured = [...clean.values()].filter(
    (own): own is NumericColumn => own.type === 'number' && own.role !== 'id',
  );
  const areFew = measured.length <= MOST_PAIRED;

  function lineageOf(column: Column): Pick<Column, 'sources' | 'isCopy'> | undefined {
    const { name } = column;
    for (let end = name.indexOf('_', 1); end > 0; end = name.indexOf('_', end + 1)) {
      const [base, suffix] = [name.slice(0, end), name.slice(end)];
      if (clean.has(base) && (COPY_SUFFIX.test(suffix) || DERIVED_SUFFIX.test(suffix)))
        return { sources: [base], isCopy: COPY_SUFFIX.test(suffix) || undefined };
    }
    const place = areFew ? measured.indexOf(column as NumericColumn) : -1;
    if (place < 0) return undefined;
    const own = measured[place];
    const isElder = (other: NumericColumn, index: number): boolean =>
      isNamedAfter(name, other.name) || (index < place && !isNamedAfter(other.name, name));
    const original = measured.find((other, index) => isElder(other, index) && isRescaledAt(other, own, glance, sample));
    if (original) return { sources: [original.name], isCopy: true };
    const source = measured.find((other) => isFunctionOf(other, own, sample));
    return source && { sources: [source.name] };
  }

  return columns.map((column) => {
    const lineage = column.sources ? undefined : lineageOf(clean.get(column.name)!);
    return lineage ? { ...column, ...lineage } : column;
  });
}
