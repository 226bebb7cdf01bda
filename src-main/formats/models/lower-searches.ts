// The predictors that search for their answer, down trees or among stored rows. Code loops, and a workbook has a cell for each move.
import { COINCIDENT } from '@main/core/distance/local-average';
import { BEYOND, isCoded, type Reading } from '@main/core/trees/readings';
import type { FlatTree, Test } from '@main/core/trees/tree';
import type { BoostedPredictor } from '@main/modelling/predictors/boosted';
import type { CasesPredictor } from '@main/modelling/predictors/cases';
import { elementsOf, operate, over, plus, sumOf, times, type Step, type Term, type Trees } from './program';
import type { Steps } from './steps';

/** No value exceeds it, so a leaf always leads to itself. */
const NEVER = 1e300;

function depthOf({ columns, next }: FlatTree): number {
  const depths = columns.map(() => 0);
  columns.forEach((column, node) => {
    for (const child of column < 0 ? [] : [node + 1, next[node]])
      depths[child] = Math.max(depths[child], depths[node] + 1);
  });
  return depths.reduce((deepest, depth) => Math.max(deepest, depth));
}

function tableOf(trees: FlatTree[], outputCount: number, coded: boolean[]): Pick<Trees, 'roots' | 'nodes' | 'depth'> {
  const nodes: number[][] = [];
  const none = new Array<number>(outputCount).fill(0);
  const roots = trees.map(({ columns, thresholds, next, outputs }) => {
    const root = nodes.length + 1;
    columns.forEach((column, node) =>
      nodes.push(
        column < 0
          ? [1, NEVER, root + node, 0, ...outputs.slice(next[node], next[node] + outputCount)]
          : [column + 1, thresholds[node], root + next[node], Number(coded[column] ?? false), ...none],
      ),
    );
    return root;
  });
  return { roots, nodes, depth: Math.max(...trees.map(depthOf)) };
}

const columnsOfTable = (rows: number[][]): number[][] => rows[0].map((_, field) => rows.map((row) => row[field]));
const lookup = (values: number[], position: Term): Term => ({ kind: 'lookup', values, position });

function sumOfTrees(steps: Steps, trees: FlatTree[], outputCount: number, source: Step, coded: boolean[] = []): Step {
  const table = tableOf(trees, outputCount, coded);
  if (!steps.inCells) return steps.add('trees', { kind: 'trees', source, ...table });
  const [columns, thresholds, lows, sets, ...outputs] = columnsOfTable(table.nodes);
  const hasSets = sets.includes(1);
  const move = (node: Term): Term => {
    const value: Term = { kind: 'pick', step: source, position: lookup(columns, node) };
    const [threshold, low] = [thresholds, lows].map((values) => lookup(values, node));
    const byValue = operate('if', operate('less', threshold, value), plus(node, 1), low);
    if (!hasSets) return byValue;
    const half = over(operate('wholePart', operate('divide', threshold, value)), 2);
    const bySet = operate('if', operate('less', operate('wholePart', half), half), plus(node, 1), low);
    return operate('if', operate('equal', lookup(sets, node), 1), bySet, byValue);
  };
  const depths = trees.map(depthOf);
  const places: Term[] = [...table.roots];
  for (let level = 0; level < table.depth; level++) {
    const moving = [...trees.keys()].filter((tree) => depths[tree] > level);
    const moved = steps.formulas(
      'places',
      moving.map((tree) => move(places[tree])),
    );
    elementsOf(moved).forEach((place, index) => (places[moving[index]] = place));
  }
  const sums = outputs.map((values) => {
    const leaves = steps.formulas(
      'trees',
      places.map((place) => lookup(values, place)),
    );
    return elementsOf(steps.sums('total', leaves, [[...places.map(() => 1), 0]]))[0];
  });
  return steps.formulas('sums', sums);
}

export function lowerForest(
  steps: Steps,
  { trees, outputCount }: { trees: FlatTree[]; outputCount: number },
  x: Step,
): Step {
  return steps.each('answers', sumOfTrees(steps, trees, outputCount, x), (sum) => over(sum, trees.length));
}

function readingTerm(reading: Reading, x: Term[]): Term {
  const ifHolds = ({ column, threshold }: Test, then: Term, otherwise: Term): Term =>
    operate('if', operate('less', threshold, x[column]), then, otherwise);
  if (!isCoded(reading)) {
    const { column, gap } = reading;
    return gap ? ifHolds(gap, gap.side * BEYOND, x[column]) : x[column];
  }
  // Only the first mark, which may be of a gap, can hold along with another. MATLAB allows little nesting.
  const [first, ...rest] = reading.marks;
  const other = 2 ** reading.marks.length;
  return ifHolds(first, 1, sumOf([other, ...rest.map((mark, place) => ifHolds(mark, 2 ** (place + 1) - other, 0))]));
}

/** The step of its scores. */
export function lowerBoosted(steps: Steps, { readings, base, trees }: BoostedPredictor, x: Step): Step {
  const features = elementsOf(x);
  const read = steps.formulas(
    'read',
    readings.map((reading) => readingTerm(reading, features)),
  );
  const sums = sumOfTrees(steps, trees, base.length, read, readings.map(isCoded));
  return steps.formulas(
    'scores',
    elementsOf(sums).map((sum, output) => plus(sum, base[output])),
  );
}

/** For each of the nearest points in turn: its squared distance, and then its outputs. */
function nearestTerms(steps: Steps, { points, outputs }: CasesPredictor, count: number, source: Step): Term[] {
  if (!steps.inCells) return elementsOf(steps.add('nearest', { kind: 'nearest', source, points, outputs, count }));
  const values = elementsOf(source);
  const step = steps.formulas(
    'distances',
    points.map((point) => sumOf(values.map((value, axis) => operate('square', plus(value, -point[axis]))))),
  );
  const ranked = Array.from({ length: count }, (_, rank): Term => ({ kind: 'placeOfLeast', step, rank: rank + 1 }));
  const columns = columnsOfTable(outputs);
  return elementsOf(steps.formulas('places', ranked)).flatMap((position): Term[] => [
    { kind: 'pick', step, position },
    ...columns.map((column) => lookup(column, position)),
  ]);
}

export function lowerNeighbours(
  steps: Steps,
  predictor: CasesPredictor,
  { neighbours, byDistance }: { neighbours: number; byDistance: boolean },
  x: Step,
): Step {
  const count = Math.min(neighbours, predictor.points.length);
  const found = nearestTerms(steps, predictor, count, x);
  const size = found.length / count;
  const ofEach = (field: number): Term[] => found.filter((_, at) => at % size === field);
  const closeness = (square: Term): Term => operate('divide', 1, plus(operate('root', square), COINCIDENT));
  const weights = byDistance ? elementsOf(steps.formulas('closeness', ofEach(0).map(closeness))) : undefined;
  const totalOf = (terms: Term[]): Term =>
    elementsOf(steps.sums('total', steps.formulas('sums', terms), [[...terms.map(() => 1), 0]]))[0];
  const whole = weights && totalOf(weights);
  const answers = predictor.outputs[0].map((_, output) => {
    const sum = totalOf(
      ofEach(output + 1).map((own, rank) => (weights ? operate('multiply', weights[rank], own) : own)),
    );
    return whole ? operate('divide', sum, whole) : times(1 / count, sum);
  });
  return steps.formulas('answers', answers);
}
