import type { Activation } from '@main/core/network/architecture';
import type { Message } from '@shared/locales/text';

/** What every target language can do with numbers. `equal` and `less` only ever feed `if`, and `nothing` is an empty answer. */
export type Operation =
  | 'add'
  | 'subtract'
  | 'multiply'
  | 'divide'
  | 'square'
  | 'root'
  | 'exp'
  | 'log'
  | 'sine'
  | 'asinh'
  | 'wholePart'
  | 'atLeastZero'
  | 'equal'
  | 'less'
  | 'if'
  | 'nothing';

/**
 * `given` is an input as a number: a year as itself, any other date as days since 1970, and a category as its position
 * from 1, or 0 if the model does not know it. Where the condition `blank` holds, a category is 0 and the rest mean nothing.
 */
export type Term =
  | number
  | { kind: 'given' | 'blank'; input: number }
  | { kind: 'element'; step: Step; index: number }
  | { kind: 'largest' | 'placeOfLargest'; step: Step }
  | { kind: 'lookup'; values: number[]; position: Term }
  /** Only in `each`. */
  | { kind: 'own' }
  /** Only in cells: the element at a position, and the position of the `rank`-th least, where the earlier wins a tie. */
  | { kind: 'pick'; step: Step; position: Term }
  | { kind: 'placeOfLeast'; step: Step; rank: number }
  | { kind: 'operation'; operation: Operation; args: Term[] };

interface Named {
  /** An identifier in every target language. */
  name: string;
  about: Message;
}

export interface Formulas extends Named {
  kind: 'formulas';
  terms: Term[];
  /** The same terms in short: one for each element of the source, which it calls `own`. */
  each?: { source: Step; term: Term };
}

/** Unit i is activation(biases[i] + Σ weights[i] · source), over all the links. */
export interface Layer extends Named {
  kind: 'layer';
  links: { source: Step; weights: number[][] }[];
  biases: number[];
  activation: Activation;
}

/**
 * The sum of each tree's outputs. A node is its source element, threshold, lower node, whether it tests a set, and
 * its outputs, all counted from 1. A row that passes goes to the following node, and a leaf is its own lower node.
 */
export interface Trees extends Named {
  kind: 'trees';
  source: Step;
  roots: number[];
  nodes: number[][];
  depth: number;
}

/** For each of the `count` points that lie nearest to the source, in order: its squared distance, and then its outputs. */
export interface Nearest extends Named {
  kind: 'nearest';
  source: Step;
  points: number[][];
  outputs: number[][];
  count: number;
}

/** A short list of numbers for each case, worked out from the steps before it. */
export type Step = Formulas | Layer | Trees | Nearest;
/** What a workbook or an equation can hold. */
export type PlainStep = Formulas | Layer;

export const isPlain = (step: Step): step is PlainStep => step.kind === 'formulas' || step.kind === 'layer';

/** A node's fields before its outputs. */
export const NODE_FIELDS = 4;

export interface ProgramInput {
  name: string;
  title: string;
  type: 'number' | 'year' | 'date' | 'category';
  /** What stands in for a blank, as `given` counts. */
  typical: number;
  /** The model is also told that it was blank, so a blank and the typical value give different answers. */
  flagsBlanks?: boolean;
  range?: [low: number, high: number];
  /** As the data spells them. The first `known` are the model's, and the rest are missing codes. */
  categories: string[];
  known: number;
  /** The stretches of a number that mean "missing", with both ends. */
  missing: [low: number, high: number][];
  /** The categories are numeric codes. */
  coded: boolean;
  /** Positions by category and by value label. */
  spellings: Map<string, number>;
  /** The spellings stay distinct in lower case, so case and padding need not matter. */
  anyCase: boolean;
}

export interface Output {
  kind: 'predicted' | 'lower95' | 'upper95' | 'probabilities' | 'extrapolation';
  step: Step;
  /** Each element's name, as `predict` calls it. */
  columns: string[];
  /** The step holds a position in this list, from 1; 0 is a case too doubtful to classify. */
  classes?: (string | number)[];
}

/** A model as plain arithmetic, from raw inputs to answers. Each exporter only spells it in its own language. */
export interface Program<S extends Step = Step> {
  title: Message;
  inputs: ProgramInput[];
  steps: S[];
  outputs: Output[];
}

export function sizeOf(step: Step): number {
  if (step.kind === 'trees') return step.nodes[0].length - NODE_FIELDS;
  if (step.kind === 'nearest') return step.count * (1 + step.outputs[0].length);
  return step.kind === 'layer' ? step.biases.length : step.terms.length;
}

export function elementsOf(step: Step): Term[] {
  return Array.from({ length: sizeOf(step) }, (_, index) => ({ kind: 'element', step, index }));
}

export function operate(operation: Operation, ...args: Term[]): Term {
  return { kind: 'operation', operation, args };
}

export const sumOf = (terms: Term[]): Term => terms.reduce((sum, term) => operate('add', sum, term));
export const productOf = (terms: Term[]): Term => terms.reduce((product, term) => operate('multiply', product, term));

export function plus(term: Term, amount: number): Term {
  return amount === 0 ? term : operate(amount < 0 ? 'subtract' : 'add', term, Math.abs(amount));
}

export function times(factor: number, term: Term): Term {
  return factor === 1 ? term : operate('multiply', factor, term);
}

export function over(term: Term, divisor: number): Term {
  return divisor === 1 ? term : operate('divide', term, divisor);
}
