import { correlations, type Correlation } from '@main/core/statistics/correlations';
import { UserError } from '@shared/errors';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { correlate } from '@shared/procedures/descriptives/correlate/declaration';
import { weightsOf } from '@shared/structure/weights';
import { dependenceFor, independenceSentence, structureNames } from '../../common/arrangement';
import { modellingSteps } from '../../common/modelling-steps';
import { keyedTable, measuresOf, pText, titleOf } from '../../common/tables';
import { columnsNamed, numericColumns, titlesOf } from '../../common/variables';
import type { Procedure } from '../../procedure';
import { matrixBlocks, MOST_UNFOLDED, scatter, triangle, type Pair } from './blocks';
import { netOfControls } from './partial';
import { correlationTester, ordinaryP } from './tests';

const MOST = { variables: 500, inMatrix: 60, listed: 200, sentences: 3 };

const isNet = ({ basis }: Pair): boolean => basis === 'trend' || basis === 'periods';

function sentenceOf(pair: Pair, alpha: number, symbol: Message): Message {
  const { first, second, r, p, n, sign } = pair;
  const names = { first: titleOf(first), second: titleOf(second), symbol, r, n };
  if (Number.isNaN(p)) return message(isNet(pair) ? 'correlate.onlyTrend' : 'correlate.fewUnits', names);
  const finding = p >= alpha ? 'unclear' : sign > 0 ? 'positive' : 'negative';
  return message(isNet(pair) ? `correlate.net.${finding}` : `correlate.${finding}`, { ...names, p: pText(p) });
}

export const run: Procedure<typeof correlate> = (table, options, { sourceRows }) => {
  const { variables, target, method, alpha } = options;
  const [dependence, weights] = [dependenceFor(table, options), weightsOf(table)];
  const named = numericColumns(table, [...target, ...variables]);
  const screens = target.length > 0;
  if (!screens && named.length > MOST.variables) throw new UserError('correlate.tooMany', { max: MOST.variables });
  const isPartial = options.controls.length > 0;
  const { columns, given, spent, held } = isPartial
    ? netOfControls(named, columnsNamed(table, options.controls), method === 'spearman', weights)
    : { columns: named, given: named, spent: 0, held: [] };
  // What is left of ranks is not ranked again.
  const isRanked = method === 'spearman' && !isPartial;
  const lessControls = ({ r, n }: Correlation): Correlation => ({ r, n: n - spent });
  const controls = { names: titlesOf(table, options.controls) };
  const symbol = message(isPartial ? 'correlate.symbol.partial' : 'correlate.symbol', {
    letter: method === 'spearman' ? 'ρ' : 'r',
  });
  const lines = correlations(
    columns.map(({ values }) => values),
    screens ? 1 : columns.length,
    isRanked,
    weights,
  );
  const byLine = lines.map((line, i) =>
    line.slice(i + 1).map((cell, j): Pair => ({
      ...cell,
      first: columns[i],
      second: columns[i + 1 + j],
      p: ordinaryP(lessControls(cell)),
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
  const test = correlationTester(method === 'spearman', dependence, weights, held);
  const valuesOf = new Map(columns.map((column, at) => [column, given[at].values]));
  for (const pair of tested)
    Object.assign(pair, test([valuesOf.get(pair.first)!, valuesOf.get(pair.second)!], lessControls(pair)));
  const significant = tested.filter(({ p }) => p < alpha);
  const bases = [...new Set(tested.flatMap(({ basis }) => basis ?? []))];
  const notes = bases.map((basis) => message(`correlate.allowed.${basis}`, structureNames(table)));
  const tableNotes = [...sentenceIf(isPartial, 'correlate.controlled', controls), ...notes];
  const title = message(isPartial ? 'correlate.triangle.partial' : `correlate.triangle.${method}`);
  const showsBasis = tested.some(isNet);
  const told = showsBasis ? [...new Set([...significant, ...tested])] : tested;
  return {
    blocks: [
      ...(inMatrix
        ? [...triangle(title, given, byLine, tableNotes, weights), ...matrixBlocks(columns, lines, byLine, tableNotes)]
        : []),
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
        { notes: tableNotes, folded: inMatrix && columns.length <= MOST_UNFOLDED && !showsBasis },
      ),
      { ...scatter(pairs[0], sourceRows), notes: sentenceIf(isPartial, 'correlate.residuals', controls) },
    ],
    measures: {
      ...measuresOf(
        (inMatrix ? all : listed).map(({ first, second, r, p, n }) => [
          `${first.name}.${second.name}`,
          {
            r,
            p,
            n,
            df: n - spent - 2,
            t: r * Math.sqrt((n - spent - 2) / (1 - r * r)),
            ordinaryP: ordinaryP(lessControls({ r, n })),
          },
        ]),
      ),
      significant: significant.length,
    },
    warnings: sentenceIf(unusable.length > 0, 'correlate.unusable', { names: unusable }),
    methods: [
      message(isPartial ? 'correlate.listwise' : 'correlate.pairwise', controls),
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
      ...told.slice(0, MOST.sentences).map((pair) => sentenceOf(pair, alpha, symbol)),
    ],
    next: screens ? modellingSteps({ target: columns[0], candidates: variables, keptCount: significant.length }) : [],
  };
};
