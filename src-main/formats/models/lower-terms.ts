// Interactions, powers and logarithms, which a model works out from its raw inputs.
import type { Model, ModelInput, ModelTerm } from '@main/modelling/model';
import { sourcesOf } from '@main/modelling/term-columns';
import { UserError } from '@shared/errors';
import { parseFormula, type Expression } from '@shared/formula/parse';
import { message } from '@shared/locales/text';
import type { LoweredInputs } from './lower-inputs';
import { elementsOf, operate, over, productOf, sumOf, times, type Formulas, type Term } from './program';

const INFIX = { '+': 'add', '-': 'subtract', '*': 'multiply' } as const;
const HIGHEST_POWER = 10;

const ifLess = (a: Term, b: Term, then: Term, otherwise: Term): Term =>
  operate('if', operate('less', a, b), then, otherwise);
const ifZero = (a: Term, then: Term, otherwise: Term): Term => operate('if', operate('equal', a, 0), then, otherwise);

/** A term's value, and parts that are 1 where it has none, as with the logarithm of zero. No language meets an error on the way. */
function lowerTerm(
  { name, formula, marks }: ModelTerm,
  raw: ModelInput[],
  filled: Term[],
): { value: Term; faults: Term[] } {
  const faults: Term[] = [];
  const refuse = (): never => {
    throw new UserError('modelExport.term', { name });
  };
  const placeOf = (wanted: string): number => raw.findIndex((input) => input.name === wanted);
  const variable = (wanted: string): Term => {
    const input = raw[placeOf(wanted)];
    if (input?.kind === 'number' && !input.dateUnit) return filled[placeOf(wanted)];
    const values = input?.kind === 'category' ? input.categories.map(Number) : [NaN];
    return values.every(Number.isFinite) ? { kind: 'lookup', values, position: filled[placeOf(wanted)] } : refuse();
  };
  const logarithm = (a: Term): Term => (faults.push(ifLess(0, a, 0, 1)), operate('log', ifLess(0, a, a, 1)));
  const quotient = (a: Term, b: Term): Term => {
    if (typeof b === 'number') return typeof a === 'number' ? a / b : over(a, b);
    faults.push(ifZero(b, 1, 0));
    return operate('divide', a, ifZero(b, 1, b));
  };
  const power = (a: Term, exponent: Term): Term => {
    if (typeof exponent !== 'number' || exponent === 0 || Math.abs(exponent) > HIGHEST_POWER) return refuse();
    if (exponent < 0) return quotient(1, power(a, -exponent));
    if (Number.isInteger(exponent)) return productOf(new Array<Term>(exponent).fill(a));
    faults.push(ifLess(a, 0, 1, 0));
    return ifLess(0, a, operate('exp', times(exponent, operate('log', ifLess(0, a, a, 1)))), 0);
  };
  const functions = new Map<string, (a: Term, b?: Term) => Term>([
    ['LN', logarithm],
    ['LOG10', (a) => over(logarithm(a), Math.LN10)],
    ['LOG', (a, base = 10) => (typeof base === 'number' ? over(logarithm(a), Math.log(base)) : refuse())],
    ['EXP', (a) => operate('exp', a)],
    ['SQRT', (a) => power(a, 0.5)],
    ['POWER', (a, exponent = 1) => power(a, exponent)],
    ['ABS', (a) => ifLess(a, 0, times(-1, a), a)],
  ]);
  const joined = (a: Term, operator: string, b: Term): Term => {
    if (operator === '/' || operator === '^') return (operator === '/' ? quotient : power)(a, b);
    if (operator === '*' && typeof a === 'number' && typeof b === 'number') return a * b;
    return operator in INFIX ? operate(INFIX[operator as keyof typeof INFIX], a, b) : refuse();
  };
  const lower = (expression: Expression): Term => {
    if (expression.kind === 'constant') return typeof expression.value === 'number' ? expression.value : refuse();
    if (expression.kind === 'column') return variable(expression.name);
    if (expression.kind === 'chain')
      return expression.rest.reduce(
        (a, { operator, operand }) => joined(a, operator, lower(operand)),
        lower(expression.first),
      );
    const apply = functions.get(expression.name) ?? refuse;
    const [a, b] = expression.args.map(lower);
    return apply(a, b);
  };
  const marked = marks.map((mark) => {
    const input = raw[placeOf(mark.name)];
    if (input?.kind === 'category')
      return operate(
        'if',
        operate('equal', filled[placeOf(mark.name)], input.categories.indexOf(mark.category) + 1),
        1,
        0,
      );
    return Number.isFinite(Number(mark.category))
      ? operate('if', operate('equal', variable(mark.name), Number(mark.category)), 1, 0)
      : refuse();
  });
  return { value: productOf([lower(parseFormula(formula)), ...marked]), faults };
}

/** The model's own inputs, from the raw ones. No input counts as present in a row where a term has no value. */
export function withTerms(model: Model, raw: ModelInput[], given: LoweredInputs): LoweredInputs {
  const [present, filled] = [given.present, given.filled].map(elementsOf);
  const placeOf = (name: string): number => raw.findIndex((input) => input.name === name);
  const inputs = model.inputs.map((input) => {
    const term = model.terms!.columns.find(({ name }) => name === input.name);
    const place = placeOf(input.name);
    if (!term)
      return { isPresent: present[place], value: filled[place], faults: [], isNovel: () => given.novel.terms[place] };
    if (input.kind !== 'number') throw new UserError('modelExport.term', { name: input.name });
    const { value, faults } = lowerTerm(term, raw, filled);
    const isPresent = productOf(sourcesOf(term).map((name) => present[placeOf(name)]));
    return {
      isPresent,
      value: ifZero(isPresent, input.typical, value),
      faults: faults.map((fault) => operate('multiply', isPresent, fault)),
      // The slack allows for another language's rounding of the least and greatest training values.
      isNovel(own: Term): Term {
        const slack = 1e-12 * Math.max(Math.abs(input.min), Math.abs(input.max));
        return ifLess(own, input.min - slack, 1, ifLess(input.max + slack, own, 1, 0));
      },
    };
  });
  const step = (name: 'undefined' | 'usable' | 'terms', terms: Term[]): Formulas => ({
    kind: 'formulas',
    name: `model_${name}`,
    about: message(`modelExport.step.${name}`),
    terms,
  });
  const lost = step('undefined', [sumOf([0, ...inputs.flatMap(({ faults }) => faults)])]);
  const usable = step(
    'usable',
    inputs.map(({ isPresent }) => ifZero(elementsOf(lost)[0], isPresent, 0)),
  );
  const values = step(
    'terms',
    inputs.map(({ value }) => value),
  );
  return {
    steps: [...given.steps, lost, usable, values],
    present: usable,
    filled: values,
    novel: { ...given.novel, terms: elementsOf(values).map((own, index) => inputs[index].isNovel(own)) },
  };
}
