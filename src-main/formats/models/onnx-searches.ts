// The steps that search, for all cases at once. ONNX's own tree operators work in single precision.
import { ONNX_TYPES, type OnnxGraph } from './onnx-graph';
import { NODE_FIELDS, sizeOf, type Nearest, type Trees } from './program';

const table = (graph: OnnxGraph, rows: number[][]): string =>
  graph.constant('double', [rows.length, rows[0].length], rows.flat());
const whole = (graph: OnnxGraph, ...values: number[]): string => graph.constant('int64', [values.length], values);

/** `zeros` is a column of them, with a row per case. */
export function onnxTrees(graph: OnnxGraph, { roots, nodes, depth }: Trees, x: string, zeros: string): string {
  const node = (operator: string, ...inputs: string[]): string => graph.node(operator, inputs);
  const asWhole = (value: string): string => graph.node('Cast', [value], { to: ONNX_TYPES.int64 });
  const field = (type: 'int64' | 'double', of: (own: number[]) => number): string =>
    graph.constant(type, [nodes.length], nodes.map(of));
  const [columns, lows] = [0, 2].map((index) => field('int64', (own) => own[index] - 1));
  const thresholds = field('double', (own) => own[1]);
  // A mask of −1 stands for a node that compares values.
  const masks = nodes.some((own) => own[3]) && field('int64', (own) => (own[3] ? own[1] : -1));
  const [zero, one, two] = [0, 1, 2].map((value) => whole(graph, value));
  let at = node('Add', asWhole(zeros), whole(graph, ...roots.map((root) => root - 1)));
  for (let level = 0; level < depth; level++) {
    const value = graph.node('GatherElements', [x, node('Gather', columns, at)], { axis: 1 });
    let passes = node('Less', node('Gather', thresholds, at), value);
    if (masks) {
      const mask = node('Gather', masks, at);
      const compares = node('Less', mask, zero);
      const code = node('Where', compares, one, asWhole(value));
      const isInSet = node('Equal', node('Mod', node('Div', mask, code), two), one);
      passes = node('Or', node('And', compares, passes), node('And', node('Not', compares), isInSet));
    }
    at = node('Where', passes, node('Add', at, one), node('Gather', lows, at));
  }
  const outputs = table(
    graph,
    nodes.map((own) => own.slice(NODE_FIELDS)),
  );
  return graph.node('ReduceSum', [node('Gather', outputs, at), one], { keepdims: 0 });
}

export function onnxNearest(graph: OnnxGraph, step: Nearest, x: string): string {
  const { points, outputs, count } = step;
  const node = (operator: string, ...inputs: string[]): string => graph.node(operator, inputs);
  // Summed input by input, as Almanac does, so that equal distances are equal here too.
  const squares = points[0]
    .map((_, axis) => {
      const own = graph.node('Gather', [x, whole(graph, axis)], { axis: 1 });
      const gaps = node('Sub', own, table(graph, [points.map((point) => point[axis])]));
      return node('Mul', gaps, gaps);
    })
    .reduce((sum, square) => node('Add', sum, square));
  const [least, places] = [graph.fresh(), graph.fresh()];
  graph.node('TopK', [squares, whole(graph, count)], { axis: 1, largest: 0 }, [least, places]);
  const parts = [node('Unsqueeze', least, whole(graph, 2)), node('Gather', table(graph, outputs), places)];
  return node('Reshape', graph.node('Concat', parts, { axis: 2 }), whole(graph, -1, sizeOf(step)));
}
