import { indexOfGreatest, mean } from '@shared/arrays/numbers';
import { message, sentenceIf } from '@shared/locales/text';
import { captionOf } from '@shared/table/captions';
import { numberColumn, type NumericColumn } from '@shared/table/table';
import { labelled, measuresOf, percentText, tableBlock, titleOf } from '../../common/tables';
import type { Outcome } from '../../procedure';
import { shownValue } from '../../transforms/groups';
import { indexBlocks, listing, scored } from './blocks';
import type { Options, Scoring } from './scoring';

const ASIDE = { role: 'none' } as const;
const MOST_NAMED = 8;

export function present(scoring: Scoring, options: Options): Outcome {
  const { cases, weights, groups, index, ranks, trends, grades, graded, counts, doubtful } = scoring;
  const { columns } = cases;
  const { values, rows, region, time, bands } = index;
  const isCost = ({ name }: NumericColumn): boolean => options.costs.includes(name);
  const order = listing(index);
  const [best] = order;
  const worst = order.findLast((row) => !region || !time || Object.is(time.values[row], time.values[best]))!;
  const unranked = [...values.keys()]
    .filter((row) => (region ?? time) && Number.isNaN(values[row]))
    .slice(0, MOST_NAMED + 1)
    .map((row, at) =>
      at === MOST_NAMED ? '…' : index.nameOf(row) + (region && time ? ` ${shownValue(time, row)}` : ''),
    );
  const heaviest = indexOfGreatest(weights);
  const groupOf = ({ name }: NumericColumn): string[] =>
    groups.length > 0 ? [groups.find(({ members }) => members.includes(name))?.name ?? ''] : [];
  return {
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
      numberColumn('index', values, { ...ASIDE, caption: captionOf('index') }),
      numberColumn('rank', ranks, { ...ASIDE, caption: captionOf('rank'), level: 'ordinal' }),
      numberColumn('grade', graded, {
        ...ASIDE,
        caption: captionOf('grade'),
        level: 'ordinal',
        valueLabels: grades.map((label, grade) => ({ value: grade + 1, label })),
      }),
      ...index.parts.map((part) =>
        numberColumn(`index_${part.name}`, part.values, { ...ASIDE, caption: captionOf('part', { name: part.name }) }),
      ),
    ],
  };
}
