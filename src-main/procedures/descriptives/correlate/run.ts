import { correlations, type Correlation } from '@main/core/statistics/correlations';
import { indices, thinned } from '@shared/arrays/indices';
import { UserError } from '@shared/errors';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { Block, Cell } from '@shared/output/blocks';
import type { ChartBlock } from '@shared/output/chart';
import type { correlate } from '@shared/procedures/descriptives/correlate/declaration';
import { weightsOf } from '@shared/structure/weights';
import type { NumericColumn } from '@shared/table/table';
import { variableTitle } from '@shared/table/variable';
import { dependenceFor, independenceSentence, structureNames } from '../../common/arrangement';
import { modellingSteps } from '../../common/modelling-steps';
import { keyedTable, labelled, measuresOf, pText, tableBlock, titleOf } from '../../common/tables';
import { numericColumns } from '../../common/variables';
import type { Procedure } from '../../procedure';
import { correlationTester, ordinaryP, type CorrelationTest } from './tests';

const MOST = { variables: 500, inMatrix: 60, unfolded: 10, listed: 200, points: 2000, sentences: 3 };

interface Pair extends Correlation, CorrelationTest {
  first: NumericColumn;
  second: NumericColumn;
}

const isNet = ({ basis }: Pair): boolean => basis === 'trend' || basis === 'periods';

function sentenceOf(pair: Pair, alpha: number, symbol: string): Message {
  const { first, second, r, p, n, sign } = pair;
  const names = { first: titleOf(first), second: titleOf(second), symbol, r, n };
  if (Number.isNaN(p)) return message(isNet(pair) ? 'correlate.onlyTrend' : 'correlate.fewUnits', names);
  const finding = p >= alpha ? 'unclear' : sign > 0 ? 'positive' : 'negative';
  return message(isNet(pair) ? `correlate.net.${finding}` : `correlate.${finding}`, { ...names, p: pText(p) });
}

/** `pairs` has a line for each variable, with its pairs among the later ones. */
function matrixBlocks(columns: NumericColumn[], lines: Correlation[][], pairs: Pair[][], notes: Message[]): Block[] {
  const pAt = (i: number, j: number): number => pairs[Math.min(i, j)][Math.abs(i - j) - 1].p;
  const names = columns.map(titleOf);
  const rows = lines.flatMap((line, i): Cell[][] => [
    [names[i], message('stat.correlation'), ...line.map(({ r }) => r)],
    ['', message('stat.p'), ...line.map((_, j): Cell => (i === j ? '' : { value: pAt(i, j), format: 'p' }))],
    ['', message('stat.n'), ...line.map(({ n }): Cell => (Number.isInteger(n) ? { value: n, format: 'integer' } : n))],
  ]);
  return [
    tableBlock('correlations', 'correlate.table', ['', '', ...names].map(labelled), rows, {
      notes: [message('correlate.note'), ...notes],
      folded: names.length > MOST.unfolded,
    }),
    {
      type: 'chart',
      id: 'heatmap',
      title: message('correlate.heatmap'),
      x: { title: '', scale: 'category' },
      y: { title: '', scale: 'category', reversed: true },
      z: { title: message('stat.correlation'), range: [-1, 1] },
      series: [{ mark: 'heatmap', x: names, y: names, z: lines.map((line) => line.map(({ r }) => r)) }],
      large: names.length > MOST.unfolded,
    },
  ];
}

function scatter({ first, second }: Pair, sourceRows: Int32Array): ChartBlock {
  const shared = indices(sourceRows.length).filter((row) => !Number.isNaN(first.values[row] + second.values[row]));
  const rows = [...thinned(shared, MOST.points)];
  return {
    type: 'chart',
    id: 'scatter',
    title: message('correlate.scatter', { first: titleOf(first), second: titleOf(second) }),
    x: { title: variableTitle(second) },
    y: { title: variableTitle(first) },
    series: [
      {
        mark: 'points',
        x: rows.map((row) => second.values[row]),
        y: rows.map((row) => first.values[row]),
        rows: rows.map((row) => sourceRows[row]),
      },
    ],
  };
}

export const run: Procedure<typeof correlate> = (table, options, { sourceRows }) => {
  const { variables, target, method, alpha } = options;
  const [dependence, weights] = [dependenceFor(table, options), weightsOf(table)];
  const columns = numericColumns(table, [...target, ...variables]);
  const screens = target.length > 0;
  if (!screens && columns.length > MOST.variables) throw new UserError('correlate.tooMany', { max: MOST.variables });
  const lines = correlations(
    columns.map(({ values }) => values),
    screens ? 1 : columns.length,
    method === 'spearman',
    weights,
  );
  const byLine = lines.map((line, i) =>
    line.slice(i + 1).map((cell, j): Pair => ({
      ...cell,
      first: columns[i],
      second: columns[i + 1 + j],
      p: ordinaryP(cell),
      sign: 0,
    })),
  );
  const all = byLine.flat();
  const pairs = all.filter(({ p }) => !Number.isNaN(p)).sort((a, b) => Math.abs(b.r) - Math.abs(a.r));
  if (pairs.length === 0) throw new UserError('correlate.nothing');
  const usable = new Set(pairs.flatMap(({ first, second }) => [first, second]));
  const unusable = columns.filter((column) => !usable.has(column)).map(titleOf);
  const inMatrix = !screens && columns.length <= MOST.inMatrix;
  const listed = screens ? pairs : pairs.slice(0, MOST.listed);
  // Allowing for dependence takes regressions, which are not spent on pairs that are never shown.
  const tested = inMatrix || dependence.kind === 'independent' ? pairs : listed;
  const test = correlationTester(method === 'spearman', dependence, weights);
  for (const pair of tested) Object.assign(pair, test([pair.first.values, pair.second.values], pair));
  const significant = tested.filter(({ p }) => p < alpha);
  const bases = [...new Set(tested.flatMap(({ basis }) => basis ?? []))];
  const notes = bases.map((basis) => message(`correlate.allowed.${basis}`, structureNames(table)));
  const showsBasis = tested.some(isNet);
  const told = showsBasis ? [...new Set([...significant, ...tested])] : tested;
  return {
    blocks: [
      ...(inMatrix ? matrixBlocks(columns, lines, byLine, notes) : []),
      keyedTable(
        'pairs',
        'correlate.pairs',
        {
          first: 'variable',
          second: 'with',
          r: 'correlation',
          p: 'p',
          n: 'n',
          basis: showsBasis && message('correlate.basis'),
        },
        listed.map((pair) => ({
          ...pair,
          first: titleOf(pair.first),
          second: titleOf(pair.second),
          basis: message(isNet(pair) ? 'correlate.basis.net' : 'correlate.basis.plain'),
        })),
        { notes, folded: inMatrix && columns.length <= MOST.unfolded && !showsBasis },
      ),
      scatter(pairs[0], sourceRows),
    ],
    measures: {
      ...measuresOf(
        (inMatrix ? all : listed).map(({ first, second, r, p, n }) => [
          `${first.name}.${second.name}`,
          { r, p, n, ordinaryP: ordinaryP({ r, n }) },
        ]),
      ),
      significant: significant.length,
    },
    warnings: sentenceIf(unusable.length > 0, 'correlate.unusable', { names: unusable }),
    methods: [
      ...sentenceIf(screens, 'correlate.against', { name: titleOf(columns[0]) }),
      ...sentenceIf(tested.length < pairs.length, 'correlate.strongestTested', { count: tested.length }),
      ...sentenceIf(unusable.length > 0, 'stat.untested', { names: unusable }),
      ...sentenceIf(tested.length > 1, 'correlate.unadjusted'),
      ...notes,
      ...independenceSentence(table, options),
    ],
    reading: [
      ...sentenceIf(pairs.length > 1, 'correlate.count', {
        count: significant.length,
        total: tested.length,
        alpha: String(alpha),
      }),
      ...told.slice(0, MOST.sentences).map((pair) => sentenceOf(pair, alpha, method === 'spearman' ? 'ρ' : 'r')),
    ],
    next: screens ? modellingSteps({ target: columns[0], candidates: variables, keptCount: significant.length }) : [],
  };
};
