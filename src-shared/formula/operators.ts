import { UserError } from '../errors';
import { message } from '../locales/text';
import { DAY_MS } from '../table/parse-date';
import { parseDate } from '../table/parse-value';
import { compareText } from '../table/row-order';
import {
  dateVector,
  isMissingAt,
  isNumeric,
  numbersOf,
  numberVector,
  textsOf,
  textVector,
  type Vector,
} from './vector';

type Operator = (left: Vector, right: Vector) => Vector;

const ROUNDING_NOISE = 4 * Number.EPSILON;

function arithmetic(combine: (a: number, b: number) => number): Operator {
  return (left, right) => {
    const [a, b] = [numbersOf(left), numbersOf(right)];
    return numberVector(a.length, (row) => combine(a[row], b[row]));
  };
}

function daysLater(dates: Vector, days: Vector, sign: number): Vector {
  const [times, steps] = [dates.values as Float64Array, numbersOf(days)];
  const unit = dates.dateUnit === 'second' ? 'second' : 'day';
  return dateVector(times.length, unit, (row) => times[row] + sign * steps[row] * DAY_MS);
}

const countsInDays = (vector: Vector): boolean => vector.type === 'date' && !isNumeric(vector);

const add: Operator = (left, right) => {
  if (countsInDays(left)) return daysLater(left, right, 1);
  return countsInDays(right) ? daysLater(right, left, 1) : arithmetic((a, b) => a + b)(left, right);
};

const subtract: Operator = (left, right) => {
  if (left.type === 'date' && right.type === 'date' && [left, right].some(countsInDays)) {
    return numberVector(left.values.length, (row) => (left.values[row] - right.values[row]) / DAY_MS);
  }
  return countsInDays(left) ? daysLater(left, right, -1) : arithmetic((a, b) => a - b)(left, right);
};

/** A date may be compared with text such as "2019-03-05". */
function asTypeOf(other: Vector, vector: Vector): Vector {
  const { constant, values } = vector;
  const date = other.type === 'date' && typeof constant === 'string' ? parseDate(constant) : undefined;
  return date ? dateVector(values.length, date.unit, () => date.value) : vector;
}

/** Row by row: below, at or above zero as the left is less, equal or greater; NaN if either is missing. */
function orderOf(left: Vector, right: Vector, equalityOnly: boolean): (row: number) => number {
  if (left.type === 'text' && right.type === 'text') {
    return (row) => {
      const [a, b] = [left.values[row], right.values[row]];
      if (a === null || b === null) return NaN;
      return equalityOnly ? Number(a !== b) : compareText(a, b);
    };
  }
  if (left.type === 'date' && right.type === 'date') return (row) => left.values[row] - right.values[row];
  if (!isNumeric(left) || !isNumeric(right)) {
    throw new UserError('formula.cannotCompare', {
      left: message(`type.${left.type}`),
      right: message(`type.${right.type}`),
    });
  }
  const [a, b] = [numbersOf(left), numbersOf(right)];
  // As in a spreadsheet, 0.1 + 0.2 = 0.3.
  return (row) => (Math.abs(a[row] - b[row]) <= ROUNDING_NOISE * Math.abs(a[row]) ? 0 : a[row] - b[row]);
}

function comparison(holds: (order: number) => boolean): Operator {
  const equalityOnly = holds(-1) === holds(1);
  return (left, right) => {
    const rowCount = left.values.length;
    // x = "" is how a spreadsheet asks whether x is empty.
    if (equalityOnly && (left.constant === null || right.constant === null)) {
      return numberVector(rowCount, (row) => Number(holds(isMissingAt(left, row) && isMissingAt(right, row) ? 0 : 1)));
    }
    const orderAt = orderOf(asTypeOf(right, left), asTypeOf(left, right), equalityOnly);
    return numberVector(rowCount, (row) => {
      const order = orderAt(row);
      return Number.isNaN(order) ? NaN : Number(holds(order));
    });
  };
}

const eitherMissing = (a: number, b: number): boolean => Number.isNaN(a) || Number.isNaN(b);

export const operators: Record<string, Operator> = {
  '+': add,
  '-': subtract,
  '*': arithmetic((a, b) => a * b),
  '/': arithmetic((a, b) => a / b),
  '^': arithmetic((a, b) => (eitherMissing(a, b) ? NaN : a ** b)),
  '&': (left, right) => {
    const [a, b] = [textsOf(left), textsOf(right)];
    return textVector(a.length, (row) => (a[row] ?? '') + (b[row] ?? ''));
  },
  '=': comparison((order) => order === 0),
  '<>': comparison((order) => order !== 0),
  '<': comparison((order) => order < 0),
  '<=': comparison((order) => order <= 0),
  '>': comparison((order) => order > 0),
  '>=': comparison((order) => order >= 0),
  // A missing operand makes the answer missing only when it could change it.
  AND: arithmetic((a, b) => (a === 0 || b === 0 ? 0 : eitherMissing(a, b) ? NaN : 1)),
  OR: arithmetic((a, b) => (a || b ? 1 : eitherMissing(a, b) ? NaN : 0)),
};
