import { numbersOf, numberVector } from '../vector';
import type { FormulaFunction, FormulaFunctions } from './definition';

function ofOne(compute: (x: number) => number): FormulaFunction {
  return {
    parameters: 'x',
    apply([vector]) {
      const x = numbersOf(vector);
      return numberVector(x.length, (row) => compute(x[row]));
    },
  };
}

function ofTwo(parameters: string, compute: (x: number, y: number) => number, fallback = NaN): FormulaFunction {
  return {
    parameters,
    apply(args) {
      const [x, y] = args.map(numbersOf);
      return numberVector(x.length, (row) => {
        const second = y ? y[row] : fallback;
        return Number.isNaN(x[row]) || Number.isNaN(second) ? NaN : compute(x[row], second);
      });
    },
  };
}

/** Rounds the size and keeps the sign. The nudge makes 1.005, which is stored a little low, round as it reads. */
function rounding(toWhole: (size: number) => number, nudge: number): FormulaFunction {
  const round = (x: number, digits: number): number => {
    const scale = 10 ** Math.abs(Math.trunc(digits));
    const size = digits < 0 ? Math.abs(x) / scale : Math.abs(x) * scale;
    if (!(size < 1e14)) return x;
    const whole = Math.sign(x) * toWhole(size * (1 + nudge * 2 * Number.EPSILON));
    return digits < 0 ? whole * scale : whole / scale;
  };
  return ofTwo('x, [digits]', round, 0);
}

const logarithm = (x: number, base: number): number =>
  base === 10 ? Math.log10(x) : base > 0 ? Math.log2(x) / Math.log2(base) : NaN;

export const mathsFunctions = {
  ABS: ofOne(Math.abs),
  SQRT: ofOne(Math.sqrt),
  EXP: ofOne(Math.exp),
  LN: ofOne(Math.log),
  LOG: ofTwo('x, [base]', logarithm, 10),
  LOG10: ofOne(Math.log10),
  POWER: ofTwo('x, power', Math.pow),
  MOD: ofTwo('x, divisor', (x, divisor) => x - divisor * Math.floor(x / divisor)),
  INT: ofOne(Math.floor),
  ROUND: rounding(Math.round, 1),
  ROUNDUP: rounding(Math.ceil, -1),
  ROUNDDOWN: rounding(Math.floor, 1),
  SIGN: ofOne(Math.sign),
  SIN: ofOne(Math.sin),
  COS: ofOne(Math.cos),
  TAN: ofOne(Math.tan),
  ASIN: ofOne(Math.asin),
  ACOS: ofOne(Math.acos),
  ATAN: ofOne(Math.atan),
  ATAN2: ofTwo('x, y', (x, y) => Math.atan2(y, x)),
  TANH: ofOne(Math.tanh),
  ASINH: ofOne(Math.asinh),
  RADIANS: ofOne((degrees) => (degrees * Math.PI) / 180),
  DEGREES: ofOne((radians) => (radians * 180) / Math.PI),
  PI: { parameters: '', apply: (_, { rowCount }) => numberVector(rowCount, () => Math.PI) },
} satisfies FormulaFunctions;
