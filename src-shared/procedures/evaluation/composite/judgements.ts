// The analytic hierarchy process, for the run and for the wizard's matrices alike.
import { dot, indexOfGreatest, mean, sum } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import { titleOf, type Variable } from '@shared/table/variable';
import { linesIn, type Group } from './lists';

/** Saaty's random indices, by the order of the matrix. */
const RANDOM_INDEX = [0, 0, 0, 0.58, 0.9, 1.12, 1.24, 1.32, 1.41, 1.45, 1.49, 1.51, 1.48, 1.56, 1.57, 1.59];
export const CONSISTENT = 0.1;
/** A reciprocal may be typed as 0.14 for 1/7, or 0.11 for 1/9. */
const ROUNDING = 1.07;
const MOST_ITERATIONS = 5000;

/** An indicator or a group. */
export interface Criterion {
  name: string;
  title: string;
}

/** The first is this many times as important as the second. */
export type Judgement = [first: string, second: string, ratio: number];

export interface Comparison {
  /** Absent at the top level. */
  group?: string;
  members: Criterion[];
  matrix: number[][];
  /** How many of its pairs were judged. The others count as equal. */
  judged: number;
  weights: number[];
  lambdaMax: number;
  ci: number;
  ri: number;
  cr: number;
  /** The pair that agrees least with the rest. */
  worst: [number, number];
}

function ratioIn(text: string, line: string): number {
  const [top, bottom = 1, ...rest] = text.split('/').map(Number);
  const ratio = top / bottom;
  if (rest.length > 0 || !(ratio <= 9 && 9 * ROUNDING * ratio >= 1))
    throw new UserError('composite.badJudgement', { line });
  return ratio;
}

/** Lines such as "a > b: 3", or a square matrix with names along its top and side. Names are left as they were typed. */
export function judgementsIn(text: string, known: string[]): Judgement[] {
  const lines = linesIn(text);
  const cells = lines.map((line) => line.split(/[,，\t]/).map((cell) => cell.trim()));
  if (cells.length > 2 && cells.every(({ length }) => length === cells.length))
    return cells
      .slice(1)
      .flatMap(([name, ...ratios], row) =>
        ratios.flatMap((ratio, at): Judgement[] =>
          ratio && at !== row ? [[name, cells[0][at + 1], ratioIn(ratio, lines[row + 1])]] : [],
        ),
      );
  return lines.map((line) => {
    const [, pair = '', ratio] = /^(.+)[:：]([^:：]+)$/.exec(line) ?? [];
    const splits = Array.from(pair.matchAll(/[>＞]/g), ({ index }) => [
      pair.slice(0, index).trim(),
      pair.slice(index + 1).trim(),
    ]);
    const names = splits.find(([first]) => known.includes(first)) ?? splits.at(0);
    if (!names) throw new UserError('composite.badJudgement', { line });
    return [names[0], names[1], ratioIn(ratio, line)];
  });
}

export const judgementsText = (judgements: Judgement[]): string =>
  judgements
    .map(([a, b, ratio]) =>
      ratio >= 1 ? `${a} > ${b}: ${ratio}` : `${b} > ${a}: ${Number((1 / ratio).toPrecision(12))}`,
    )
    .join('\n');

/** The principal eigenvector, by power iteration, which converges for any positive matrix. */
function priorities(matrix: number[][]): Omit<Comparison, 'members' | 'matrix' | 'judged'> {
  const order = matrix.length;
  let weights = matrix.map(() => 1 / order);
  for (let step = 0, moved = 1; step < MOST_ITERATIONS && moved > 1e-15; step++) {
    const product = matrix.map((line) => dot(line, weights));
    const next = product.map((value) => value / sum(product));
    moved = sum(next.map((value, at) => Math.abs(value - weights[at])));
    weights = next;
  }
  const lambdaMax = mean(matrix.map((line, at) => dot(line, weights) / weights[at]));
  const [ci, ri] = [order > 2 ? Math.max(0, lambdaMax - order) / (order - 1) : 0, RANDOM_INDEX[order]];
  const worst = indexOfGreatest(matrix.flatMap((line, i) => line.map((ratio, j) => (ratio * weights[j]) / weights[i])));
  return { weights, lambdaMax, ci, ri, cr: ri && ci / ri, worst: [Math.floor(worst / order), worst % order] };
}

export const isCalled = ({ name, title }: Criterion, typed: string): boolean => typed === name || typed === title;

function compared(members: Criterion[], judgements: Judgement[], group?: string): Comparison {
  const most = RANDOM_INDEX.length - 1;
  if (members.length > most) throw new UserError('composite.tooManyToJudge', { max: most });
  const matrix = members.map(() => members.map(() => 1));
  const judged = new Set<string>();
  for (const [first, second, ratio] of judgements) {
    const [i, j] = [first, second].map((typed) => members.findIndex((member) => isCalled(member, typed)));
    if (i < 0 || j < 0 || i === j) continue;
    const pair = String([i, j].sort((a, b) => a - b));
    if (judged.has(pair) && Math.max(ratio / matrix[i][j], matrix[i][j] / ratio) > ROUNDING)
      throw new UserError('composite.judgedTwice', { first, second });
    // Of a number and its reciprocal, the one above 1 is exact.
    if (!judged.has(pair) || ratio > 1) [matrix[i][j], matrix[j][i]] = [ratio, 1 / ratio];
    judged.add(pair);
  }
  return { group, members, matrix, judged: judged.size, ...priorities(matrix) };
}

/** The top level, of the groups and the indicators in none, and then each group. */
export function comparisonsOf(
  indicators: Variable[],
  groups: Group[],
  text: string,
): { comparisons: Comparison[]; judgements: Judgement[] } {
  const all = indicators.map((variable) => ({ name: variable.name, title: titleOf(variable) }));
  const top = [
    ...groups.map(({ name }) => ({ name, title: name })),
    ...all.filter(({ name }) => !groups.some(({ members }) => members.includes(name))),
  ];
  const judgements = judgementsIn(
    text,
    [...top, ...all].flatMap(({ name, title }) => [name, title]),
  );
  const comparisons = [
    compared(top, judgements),
    ...groups.map(({ name, members }) =>
      compared(
        members.map((member) => all.find((own) => own.name === member)!),
        judgements,
        name,
      ),
    ),
  ];
  return { comparisons, judgements };
}
