import { message, type Language } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import { ONNX_TYPES, OnnxGraph } from './onnx-graph';
import { onnxNearest, onnxTrees } from './onnx-searches';
import {
  sizeOf,
  type Layer,
  type Operation,
  type Output,
  type Program,
  type ProgramInput,
  type Step,
  type Term,
} from './program';
import { inputLine } from './spell';

const ACTIVATIONS = { tansig: 'Tanh', logsig: 'Sigmoid', relu: 'Relu', purelin: 'Identity', softmax: 'Softmax' };

const takesText = ({ type, coded }: ProgramInput): boolean => type === 'category' && !coded;

/** Doubles throughout, so that it gives Almanac's own figures. Every term is a column with a row per case. */
class OnnxWriter {
  private readonly graph = new OnnxGraph();
  private readonly values = new Map<Step, string>();
  private readonly inputs: { given: string; blank: string }[];

  constructor(
    private readonly program: Program,
    private readonly language: Language,
  ) {
    for (const input of program.inputs) {
      this.graph.input(input.name, takesText(input) ? 'string' : 'double', translate(inputLine(input), language));
    }
    this.inputs = program.inputs.map((input) => this.reading(input));
  }

  write(): Buffer {
    const { title, steps, outputs } = this.program;
    for (const step of steps) this.values.set(step, this.step(step));
    for (const output of outputs) this.output(output);
    return this.graph.toModel(
      [title, message('modelExport.onnx.about')].map((text) => translate(text, this.language)).join('\n'),
    );
  }

  private step(step: Step): string {
    const { graph } = this;
    if (step.kind === 'layer') return this.layer(step);
    if (step.kind === 'trees') return onnxTrees(graph, step, this.valueOf(step.source), this.zeros());
    if (step.kind === 'nearest') return onnxNearest(graph, step, this.valueOf(step.source));
    if (step.each) return this.term(step.each.term, step.each.source);
    const column = (term: Term): string =>
      typeof term === 'number' ? graph.node('Add', [this.zeros(), this.number(term)]) : this.term(term);
    return graph.node('Concat', step.terms.map(column), { axis: 1 });
  }

  /** A column of them, with a row per case. */
  private zeros(): string {
    return this.graph.node('Mul', [this.cast(this.inputs[0].blank, 'double'), this.number(0)]);
  }

  private number(value: number): string {
    return this.graph.constant('double', [], [value]);
  }

  private cast(value: string, type: 'double' | 'int64'): string {
    return this.graph.node('Cast', [value], { to: ONNX_TYPES[type] });
  }

  private valueOf(step: Step): string {
    return this.values.get(step) as string;
  }

  private reading(input: ProgramInput): { given: string; blank: string } {
    const { graph } = this;
    const { name, type, spellings, categories } = input;
    if (takesText(input)) {
      const lookUp = (keys: string[], values: number[]): string =>
        this.cast(
          graph.node('LabelEncoder', [name], { keys_strings: keys, values_int64s: values, default_int64: 0 }),
          'double',
        );
      const blank = graph.node('Equal', [lookUp([''], [1]), this.number(1)]);
      return { given: lookUp([...spellings.keys()], [...spellings.values()]), blank };
    }
    // Only NaN differs from itself.
    const blank = graph.node('Not', [graph.node('Equal', [name, name])]);
    if (type !== 'category') return { given: name, blank };
    const matches = graph.node('Equal', [name, graph.constant('double', [categories.length], categories.map(Number))]);
    const positions = graph.constant(
      'double',
      [categories.length, 1],
      categories.map((_, index) => index + 1),
    );
    return { given: graph.node('MatMul', [this.cast(matches, 'double'), positions]), blank };
  }

  private term(term: Term, own?: Step): string {
    const { graph } = this;
    if (typeof term === 'number') return this.number(term);
    switch (term.kind) {
      case 'given':
      case 'blank':
        return this.inputs[term.input][term.kind];
      case 'own':
        return this.valueOf(own!);
      case 'pick':
      case 'placeOfLeast':
        throw new Error('Only a workbook has such a term');
      case 'element':
        return graph.node('Gather', [this.valueOf(term.step), graph.constant('int64', [1], [term.index])], { axis: 1 });
      case 'largest':
        return graph.node('ReduceMax', [this.valueOf(term.step)], { axes: [1] });
      case 'placeOfLargest':
        return graph.node('Add', [
          this.cast(graph.node('ArgMax', [this.valueOf(term.step)], { axis: 1 }), 'double'),
          this.number(1),
        ]);
      case 'lookup':
        return graph.node('Gather', [
          graph.constant('double', [term.values.length + 1], [0, ...term.values]),
          this.cast(this.term(term.position), 'int64'),
        ]);
      case 'operation':
        return this.operation(
          term.operation,
          term.args.map((arg) => this.term(arg, own)),
        );
    }
  }

  private operation(operation: Operation, args: string[]): string {
    const node = (operator: string, ...inputs: string[]): string => this.graph.node(operator, inputs);
    const [a] = args;
    // ONNX Runtime has no Floor or Asinh for doubles. Whole parts are taken of positive numbers only.
    if (operation === 'wholePart') return this.cast(this.cast(a, 'int64'), 'double');
    if (operation === 'asinh') {
      const root = node('Sqrt', node('Add', node('Mul', a, a), this.number(1)));
      return node('Mul', node('Sign', a), node('Log', node('Add', node('Abs', a), root)));
    }
    if (operation === 'square') return node('Mul', a, a);
    if (operation === 'nothing') return this.number(NaN);
    const operators = {
      root: 'Sqrt',
      add: 'Add',
      subtract: 'Sub',
      multiply: 'Mul',
      divide: 'Div',
      exp: 'Exp',
      log: 'Log',
      sine: 'Sin',
      atLeastZero: 'Relu',
      equal: 'Equal',
      less: 'Less',
      if: 'Where',
    };
    return node(operators[operation], ...args);
  }

  private layer({ links, biases, activation }: Layer): string {
    const { graph } = this;
    const sums = links.reduce(
      (sum, { source, weights }) => {
        const matrix = graph.constant('double', [weights.length, sizeOf(source)], weights.flat());
        return graph.node('Gemm', [this.valueOf(source), matrix, sum], { transB: 1 });
      },
      graph.constant('double', [biases.length], biases),
    );
    return graph.node(ACTIVATIONS[activation], [sums]);
  }

  private output({ kind, step, columns, classes }: Output): void {
    const { graph } = this;
    const type = typeof classes?.[0] === 'string' ? 'string' : 'double';
    const names = classes && graph.constant(type, [classes.length + 1], [type === 'string' ? '' : NaN, ...classes]);
    const value = names ? graph.node('Gather', [names, this.cast(this.valueOf(step), 'int64')]) : this.valueOf(step);
    graph.output(kind, value, type, columns.length, columns.join('\n'));
  }
}

export function writeOnnx(program: Program, language: Language): Buffer {
  return new OnnxWriter(program, language).write();
}
