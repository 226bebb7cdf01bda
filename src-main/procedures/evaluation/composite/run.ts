import { combineColumns } from '@main/core/algebra/design';
import { correlation } from '@main/core/statistics/correlations';
import { indexOfGreatest, mean, sum } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import { message, sentenceIf } from '@shared/locales/text';
import type { OptionsOf } from '@shared/procedures/declaration';
import type { composite } from '@shared/procedures/evaluation/composite/declaration';
import { numberColumn, tableOf, type NumericColumn } from '@shared/table/table';
import { completeCases } from '../../common/complete-cases';
import { labelled, measuresOf, percentText, tableBlock, titleOf } from '../../common/tables';
import { numericColumns, onRows } from '../../common/variables';
import type { Outcome, Procedure, ProcedureContext } from '../../procedure';
import { shownValue } from '../../transforms/groups';
import { namerAvoiding } from '../../transforms/new-columns';
import { timeOf, unitOf } from '../axes';
import { followedBy, trainOn } from '../network';
import { indexBlocks, listing, ranksOf, scored, trendsOf, type Index } from './blocks';
import { indexWeights, indicatorNamed, listIn, membershipLimits, namedLists, normalised } from './weights';

type Options = OptionsOf<typeof composite>;

const ASIDE = { role: 'none' } as const;
const MOST_LISTED = 200;
const MOST_NAMED = 8;
const OPPOSED = { correlation: -0.5, fewestRows: 8, fewestIndicators: 3 };

/** For each indicator, whether it runs against the sum of the others: the usual sign of an undeclared cost. */
function opposeTheRest(scores: Float64Array[]): boolean[] {
  if (scores.length < OPPOSED.fewestIndicators || scores[0].length < OPPOSED.fewestRows) return [];
  const [total] = combineColumns(scores, [scores.map(() => 1)]);
  return scores.map(
    (own) =>
      correlation(
        own,
        total.map((all, row) => all - own[row]),
      ) < OPPOSED.correlation,
  );
}

function gradeNames(text: string, bands: number[]): string[] {
  const typed = listIn(text);
  if (typed.length > 0 && typed.length !== bands.length + 1)
    throw new UserError('composite.needsGrades', { count: bands.length + 1 });
  const edges = [0, ...bands, 1];
  return typed.length > 0
    ? typed
    : edges.slice(1).map((high, grade) => `[${edges[grade]}, ${high}${grade === bands.length ? ']' : ')'}`);
}

/** A network learns the index from the indicators of some regions, and is scored on the others. */
async function learnIndex(
  own: Outcome,
  index: Index,
  columns: NumericColumn[],
  { holdOut, hidden, seed }: Options,
  context: ProcedureContext,
): Promise<Outcome> {
  const { values, rows, region, time, nameOf, gradeOf } = index;
  const regions = new Set(Array.from(rows, nameOf));
  const held = listIn(holdOut);
  const unknown = held.find((name) => !regions.has(name));
  if (unknown)
    throw new UserError('option.notAChoice', {
      option: message('composite.holdOut'),
      value: unknown,
      values: [...regions],
    });
  const free = namerAvoiding([...columns, ...(region ? [region] : [])]);
  const target = numberColumn(free('index'), values);
  const partition = numberColumn(
    free('held_out'),
    values.map((_, row) => (held.includes(nameOf(row)) ? -1 : 1)),
  );
  const isGrouped = region && regions.size >= 3 && regions.size < rows.length;
  const validation = held.length > 0 ? { partition: [partition.name] } : isGrouped ? { group: [region.name] } : {};
  const table = tableOf([...columns, target, partition, ...(region ? [region] : [])]);
  const learnt = await trainOn(
    table,
    {
      target: [target.name],
      inputs: columns.map(({ name }) => name),
      task: 'regression',
      targetTransform: 'none',
      hidden,
      seed,
      ...validation,
    },
    context,
  );
  const [predicted] = learnt.savedColumns as NumericColumn[];
  const unseen = [...rows.filter((row) => partition.values[row] < 0).subarray(0, MOST_LISTED)];
  const grade = labelled(message('composite.grade'));
  const scores = tableBlock(
    'held-out',
    'composite.heldOut',
    [
      labelled(''),
      ...(time ? [labelled(titleOf(time))] : []),
      labelled(message('composite.index')),
      grade,
      labelled(message('composite.byNetwork')),
      grade,
    ],
    unseen.map((row) => [
      nameOf(row),
      ...(time ? [shownValue(time, row)] : []),
      values[row],
      gradeOf(values[row]),
      predicted.values[row],
      gradeOf(predicted.values[row]),
    ]),
  );
  return followedBy(
    {
      ...own,
      blocks: [...own.blocks, ...(unseen.length > 0 ? [scores] : [])],
      savedColumns: [...own.savedColumns!, predicted],
      reading: [...own.reading, message('composite.imitates')],
    },
    { ...learnt, warnings: learnt.warnings?.filter(({ key }) => key !== 'check.exactlyLinear') },
  );
}

export const run: Procedure<typeof composite> = (table, options, context) => {
  const names = [...new Set([...options.variables, ...options.costs])];
  const cases = completeCases(table, names, 'listwise', { rows: 2, variables: 1 });
  const { columns, rows } = cases;
  const named = numericColumns(table, names);
  const limits = membershipLimits(options.normalise === 'fuzzy' ? options.limits : '', named);
  const isCost = ({ name }: NumericColumn): boolean => options.costs.includes(name);
  const scores = columns.map((column, at) =>
    normalised(column.name, cases.values[at], isCost(column), options.normalise, limits.get(column.name)),
  );
  const typed = options.weights ? columns.map(({ name }) => options.weights![names.indexOf(name)]) : undefined;
  const weights = indexWeights(scores, options.weighting, typed);
  const groups = namedLists(options.groups).map(([name, members]) => ({
    name,
    members: members.map((member) => indicatorNamed(named, member).name),
  }));
  const groupWeights = groups.map(({ members }) =>
    weights.map((weight, at) => (members.includes(columns[at].name) ? weight : 0)),
  );
  const [values, ...parts] = combineColumns(scores, [
    weights,
    ...groupWeights.map((own) => own.map((weight) => weight / sum(own))),
  ]).map((own) => onRows(own, rows, table.rowCount));

  const bands = [...new Set(options.bands)].sort((a, b) => a - b);
  const grades = gradeNames(options.grades, bands);
  const gradeNumber = (value: number): number => bands.filter((band) => value >= band - 1e-12).length;
  const region = unitOf(table, options.by);
  const { time } = timeOf(table, options.time);
  const marker = region ?? time;
  const index: Index = {
    values,
    parts: groups.map(({ name }, at) => ({ name, values: parts[at] })),
    rows,
    region,
    time,
    bands,
    gradeOf: (value) => grades[gradeNumber(value)],
    nameOf: (row) => (marker ? shownValue(marker, row) : String(context.sourceRows[row] + 1)),
  };
  const [order, ranks, trends] = [listing(index), ranksOf(index), trendsOf(index)];
  const graded = values.map((value) => (Number.isNaN(value) ? NaN : gradeNumber(value) + 1));
  const counts = grades.map((_, grade) => graded.filter((own) => own === grade + 1).length);
  const [best] = order;
  const worst = order.findLast((row) => !region || !time || Object.is(time.values[row], time.values[best]))!;
  const opposed = opposeTheRest(scores);
  const doubtful = columns.filter((column, at) => !isCost(column) && opposed[at]);
  const unranked = [...values.keys()]
    .filter((row) => marker && Number.isNaN(values[row]))
    .slice(0, MOST_NAMED + 1)
    .map((row, at) =>
      at === MOST_NAMED ? '…' : index.nameOf(row) + (region && time ? ` ${shownValue(time, row)}` : ''),
    );
  const heaviest = indexOfGreatest(weights);
  const groupOf = ({ name }: NumericColumn): string[] =>
    groups.length > 0 ? [groups.find(({ members }) => members.includes(name))?.name ?? ''] : [];
  const own: Outcome = {
    blocks: [
      ...indexBlocks(index, order, ranks, trends),
      tableBlock(
        'index-weights',
        'composite.weightTable',
        [
          labelled(message('composite.indicators')),
          ...(groups.length > 0 ? (['group'] as const) : []),
          labelled(message('composite.direction')),
          scored(message('stat.weight')),
        ],
        columns.map((column, at) => [
          titleOf(column),
          ...groupOf(column),
          message(isCost(column) ? 'composite.cost' : 'composite.benefit'),
          weights[at],
        ]),
      ),
      tableBlock(
        'grades',
        'composite.gradeTable',
        [labelled(message('composite.grade')), 'count', 'percent'],
        grades.map((name, grade) => [name, counts[grade], counts[grade] / rows.length]),
      ),
    ],
    measures: {
      ...measuresOf(columns.map(({ name }, at) => [name, { weight: weights[at] }])),
      n: rows.length,
      meanIndex: mean(values.filter((value) => !Number.isNaN(value))),
      trend: trends.length > 0 ? mean(trends.map(({ slope }) => slope)) : NaN,
    },
    warnings: [
      ...cases.warnings,
      ...sentenceIf(unranked.length > 0, 'composite.unranked', { names: unranked }),
      ...sentenceIf(doubtful.length > 0, 'composite.opposed', { names: doubtful.map(titleOf) }),
    ],
    methods: [
      ...cases.methods,
      ...sentenceIf(options.costs.length > 0, 'composite.costsMethod', { names: columns.filter(isCost).map(titleOf) }),
      message('composite.weighted', {
        method: message(`composite.weighting.${options.weighting}`),
        bands: bands.map(String),
      }),
    ],
    reading: [
      message('composite.reading', {
        period: region && time ? message('composite.inPeriod', { period: shownValue(time, best) }) : '',
        best: index.nameOf(best),
        high: values[best],
        worst: index.nameOf(worst),
        low: values[worst],
        name: titleOf(columns[heaviest]),
        weight: percentText(weights[heaviest]),
      }),
      ...sentenceIf(trends.length > 0, 'composite.trendReading', {
        rising: trends.filter(({ slope }) => slope > 0).length,
        total: trends.length,
        slope: mean(trends.map(({ slope }) => slope)),
      }),
    ],
    savedColumns: [
      numberColumn('index', values, ASIDE),
      numberColumn('rank', ranks, { ...ASIDE, level: 'ordinal' }),
      numberColumn('grade', graded, {
        ...ASIDE,
        level: 'ordinal',
        valueLabels: grades.map((label, grade) => ({ value: grade + 1, label })),
      }),
      ...index.parts.map((part) => numberColumn(`index_${part.name}`, part.values, ASIDE)),
    ],
  };
  return options.learn || options.holdOut.trim() ? learnIndex(own, index, columns, options, context) : own;
};
