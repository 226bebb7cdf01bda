import { categoryLabels, type Feature, type Model, type ModelInput } from '@main/modelling/model';
import { UserError } from '@shared/errors';
import { message } from '@shared/locales/text';
import { DAY_MS } from '@shared/table/parse-date';
import { variableTitle } from '@shared/table/variable';
import { elementsOf, operate, over, plus, sumOf, times, type Formulas, type ProgramInput, type Term } from './program';

/** Under a millisecond, in days: a date that has been through a spreadsheet is not thereby out of range. */
const DATE_SLACK = 1e-8;
/** Stands for an open end, within what a spreadsheet can hold. */
const FARTHEST = 1e300;
const LEAP_DAYS_BEFORE_1970 = 477;

export const looseSpelling = (text: string): string => text.trim().replace(/ +/g, ' ').toLowerCase();

/** A model's number as an export takes it. */
export function asGiven(type: ProgramInput['type'], value: number): number {
  return type === 'year' ? new Date(value).getUTCFullYear() : type === 'date' ? value / DAY_MS : value;
}

/** The reverse, as arithmetic. */
function asStored(type: ProgramInput['type'], given: Term): Term {
  if (type !== 'year') return type === 'date' ? times(DAY_MS, given) : given;
  const every = (years: number): Term => operate('wholePart', over(plus(given, -1), years));
  const leapDays = operate('add', operate('subtract', every(4), every(100)), every(400));
  return times(DAY_MS, plus(operate('add', times(365, plus(given, -1970)), leapDays), -LEAP_DAYS_BEFORE_1970));
}

export function describeInput(input: ModelInput): ProgramInput {
  if (input.kind === 'text') throw new UserError('modelExport.readsText');
  const plain = {
    name: input.name,
    title: variableTitle(input),
    categories: [],
    known: 0,
    missing: [],
    coded: false,
    anyCase: false,
  };
  if (input.kind === 'number') {
    const type = input.dateUnit === 'year' ? 'year' : input.dateUnit ? 'date' : 'number';
    const [typical, low, high] = [input.typical, input.min, input.max].map((value) => asGiven(type, value));
    const { missingCodes = [], missingRange: range } = input;
    const stretches = [
      ...missingCodes.filter((code) => typeof code === 'number').map((code) => [code, code]),
      ...(range ? [[range.low ?? -Infinity, range.high ?? Infinity]] : []),
    ];
    const end = (value: number): number =>
      Number.isFinite(value) ? asGiven(type, value) : Math.sign(value) * FARTHEST;
    const missing = stretches.map(([from, to]): [number, number] => [end(from), end(to)]);
    return { ...plain, type, typical, missing, range: [low, high], spellings: new Map() };
  }
  const categories = [...new Set([...input.categories, ...(input.missingCodes ?? []).map(String)])];
  const spellings = new Map(categories.map((category, index) => [category, index + 1]));
  categoryLabels(input).forEach((label, index) => spellings.has(label) || spellings.set(label, index + 1));
  return {
    ...plain,
    type: 'category',
    typical: categories.indexOf(input.typical) + 1,
    categories,
    known: input.categories.length,
    coded: categories.every((code) => String(Number(code)) === code && Number.isFinite(Number(code))),
    spellings,
    anyCase: new Set([...spellings.keys()].map(looseSpelling)).size === spellings.size,
  };
}

const given = (input: number): Term => ({ kind: 'given', input });
const ifBlank = (present: Formulas, index: number, then: Term, otherwise: Term): Term =>
  operate('if', operate('equal', { kind: 'element', step: present, index }, 0), then, otherwise);

/** 1 for each input that is neither blank nor a missing code. */
function presentInputs(described: ProgramInput[]): Formulas {
  const terms = described.map(({ categories, known, missing }, input) => {
    const isWithin = ([low, high]: number[]): Term =>
      operate('if', operate('less', given(input), low), 0, operate('if', operate('less', high, given(input)), 0, 1));
    const isUnlisted = categories.length > known ? [operate('if', operate('less', known, given(input)), 1, 0)] : [];
    const codes = [...missing.map(isWithin), ...isUnlisted];
    const isValue = codes.length > 0 ? operate('if', operate('equal', sumOf(codes), 0), 1, 0) : 1;
    return operate('if', { kind: 'blank', input }, 0, isValue);
  });
  return { kind: 'formulas', name: 'present', about: message('modelExport.step.present'), terms };
}

/** Each input as the model stores it, with the typical value in place of a blank or an unknown category. */
function filledInputs(inputs: ModelInput[], described: ProgramInput[], present: Formulas): Formulas {
  const terms = inputs.map((input, index) => {
    const { type, typical } = described[index];
    if (input.kind === 'number') return ifBlank(present, index, input.typical, asStored(type, given(index)));
    return ifBlank(present, index, typical, operate('if', operate('equal', given(index), 0), typical, given(index)));
  });
  return { kind: 'formulas', name: 'v', about: message('modelExport.step.filled'), terms };
}

export function scaledFeatures({ inputs, features }: Model, { present, filled }: LoweredInputs): Formulas {
  const described = inputs.map(describeInput);
  const values = elementsOf(filled);
  const raw = (feature: Feature): Term => {
    const value = values[feature.input];
    if (feature.kind === 'missing') return ifBlank(present, feature.input, 1, 0);
    if (feature.kind === 'lookup') return { kind: 'lookup', values: feature.values, position: value };
    if (feature.kind === 'indicator') {
      return operate(
        'if',
        operate('equal', value, described[feature.input].categories.indexOf(feature.category) + 1),
        1,
        0,
      );
    }
    const compress = feature.kind === 'value' && feature.compress;
    return compress ? operate('asinh', over(plus(value, -compress.origin), compress.width)) : value;
  };
  const terms = features.map((feature) => over(plus(raw(feature), -feature.centre), feature.scale));
  return { kind: 'formulas', name: 'x', about: message('modelExport.step.scaled'), terms };
}

/** 1 for each input that lies outside what the model was trained on. */
function novelInputs(described: ProgramInput[], present: Formulas): Formulas {
  const terms = described.map(({ type, range }, index) => {
    if (!range) return ifBlank(present, index, 0, operate('if', operate('equal', given(index), 0), 1, 0));
    const slack = type === 'date' ? DATE_SLACK : 0;
    const isAbove = operate('if', operate('less', range[1] + slack, given(index)), 1, 0);
    return ifBlank(present, index, 0, operate('if', operate('less', given(index), range[0] - slack), 1, isAbove));
  });
  return { kind: 'formulas', name: 'outside', about: message('modelExport.step.outside'), terms };
}

export interface LoweredInputs {
  /** Those that make `present` and `filled`. */
  steps: Formulas[];
  present: Formulas;
  filled: Formulas;
  novel: Formulas;
}

export function lowerInputs(inputs: ModelInput[], described: ProgramInput[]): LoweredInputs {
  const present = presentInputs(described);
  const filled = filledInputs(inputs, described, present);
  return { steps: [present, filled], present, filled, novel: novelInputs(described, present) };
}
