import { mean } from '@shared/arrays/numbers';
import { message, sentenceIf } from '@shared/locales/text';
import { captionOf } from '@shared/table/captions';
import { numberColumn, type NumericColumn } from '@shared/table/table';
import { keyedTable, measuresOf, titleOf } from '../../common/tables';
import type { Outcome } from '../../procedure';
import { shownValue } from '../../transforms/groups';
import { indexBlocks, latestRows, listing, scored } from './blocks';
import type { Options, Scoring } from './scoring';
import { indexMethods, indexReading } from './write-up';

const ASIDE = { role: 'none' } as const;
const MOST_NAMED = 8;

export function present(scoring: Scoring, options: Options): Outcome {
  const { cases, weights, groups, index, ranks, trends, grades, graded, counts, doubtful } = scoring;
  const { columns } = cases;
  const { values, rows, region, time } = index;
  const isCost = ({ name }: NumericColumn): boolean => options.costs.includes(name);
  const order = listing(index);
  const unranked = [...values.keys()]
    .filter((row) => (region ?? time) && Number.isNaN(values[row]))
    .slice(0, MOST_NAMED + 1)
    .map((row, at) =>
      at === MOST_NAMED ? '…' : index.nameOf(row) + (region && time ? ` ${shownValue(time, row)}` : ''),
    );
  return {
    blocks: [
      ...indexBlocks(index, order, ranks, trends),
      keyedTable(
        'index-weights',
        'composite.weightTable',
        {
          name: message('composite.indicator'),
          group: groups.length > 0 && 'group',
          direction: message('composite.direction'),
          weight: scored(message('stat.weight')),
        },
        columns.map((column, at) => ({
          name: titleOf(column),
          group: groups.find(({ members }) => members.includes(column.name))?.name ?? '',
          direction: message(isCost(column) ? 'composite.cost' : 'composite.benefit'),
          weight: weights[at],
        })),
      ),
      keyedTable(
        'grades',
        'composite.gradeTable',
        { name: message('composite.grade'), count: 'count', share: 'percent' },
        [
          ...grades.map((name, grade) => ({ name, count: counts[grade], share: counts[grade] / rows.length })),
          { name: message('stat.total'), count: rows.length, share: 1 },
        ],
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
    methods: indexMethods(scoring, options),
    reading: indexReading(scoring, latestRows(index, order)),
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
