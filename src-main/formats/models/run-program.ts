import { leastPlaces } from '@main/core/distance/points';
import { indexOfGreatest, sum } from '@shared/arrays/numbers';
import type { Layer, Operation, PlainStep, Program, Step, Term } from './program';

const OPERATIONS: Record<Operation, (a: number, b: number, c: number) => number> = {
  add: (a, b) => a + b,
  subtract: (a, b) => a - b,
  multiply: (a, b) => a * b,
  divide: (a, b) => a / b,
  square: (a) => a * a,
  root: Math.sqrt,
  nothing: () => NaN,
  exp: Math.exp,
  log: Math.log,
  sine: Math.sin,
  asinh: Math.asinh,
  wholePart: Math.floor,
  atLeastZero: (a) => Math.max(0, a),
  equal: (a, b) => Number(a === b),
  less: (a, b) => Number(a < b),
  if: (holds, then, otherwise) => (holds ? then : otherwise),
};

const ACTIVATIONS: Record<Layer['activation'], (sums: number[]) => number[]> = {
  tansig: (sums) => sums.map(Math.tanh),
  logsig: (sums) => sums.map((sum) => 1 / (1 + Math.exp(-sum))),
  relu: (sums) => sums.map((sum) => Math.max(0, sum)),
  purelin: (sums) => sums,
  softmax(sums) {
    const largest = Math.max(...sums);
    const powers = sums.map((sum) => Math.exp(sum - largest));
    const total = sum(powers);
    return powers.map((power) => power / total);
  },
};

/** Every step's values for one case, which a workbook stores beside its formulas. A blank input is null. */
export function runProgram({ steps }: Program<PlainStep>, given: (number | null)[]): (step: Step) => number[] {
  const results = new Map<Step, number[]>();
  const valuesOf = (step: Step): number[] => results.get(step) ?? [];

  function evaluate(term: Term): number {
    if (typeof term === 'number') return term;
    switch (term.kind) {
      case 'given':
        return given[term.input] ?? 0;
      case 'blank':
        return Number(given[term.input] === null);
      case 'element':
        return valuesOf(term.step)[term.index];
      case 'largest':
        return Math.max(...valuesOf(term.step));
      case 'placeOfLargest':
        return indexOfGreatest(valuesOf(term.step)) + 1;
      case 'lookup':
        return term.values[evaluate(term.position) - 1];
      case 'pick':
        return valuesOf(term.step)[evaluate(term.position) - 1];
      case 'placeOfLeast':
        return leastPlaces(valuesOf(term.step), valuesOf(term.step).length, term.rank)[term.rank - 1] + 1;
      case 'own':
        throw new Error('Only `each` has such a term');
      case 'operation': {
        const [a, b, c] = term.args.map(evaluate);
        return OPERATIONS[term.operation](a, b, c);
      }
    }
  }

  function sumsOf({ links, biases }: Layer): number[] {
    return links.reduce((sums, { source, weights }) => {
      const values = valuesOf(source);
      return sums.map((sum, unit) => weights[unit].reduce((total, weight, i) => total + weight * values[i], sum));
    }, biases);
  }

  for (const step of steps) {
    results.set(step, step.kind === 'layer' ? ACTIVATIONS[step.activation](sumsOf(step)) : step.terms.map(evaluate));
  }
  return valuesOf;
}
