import { mean, sum } from '@shared/arrays/numbers';
import { message, sentenceIf } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import { captionOf } from '@shared/table/captions';
import { numberColumn, type NumericColumn, type Table } from '@shared/table/table';
import { keyedTable, measuresOf, titleOf } from '../../common/tables';
import type { Outcome } from '../../procedure';
import { shownValue } from '../../transforms/groups';
import { periodsIn, resultMap, scored, titleIn, type Period } from '../by-period';
import { greyCoefficients } from './aggregate';
import { indexBlocks, latestRows, listing, nameHeading } from './blocks';
import { hierarchyParts } from './hierarchy';
import { obstacles } from './obstacles';
import type { Options, Scoring } from './scoring';
import { sensitivity } from './sensitivity';
import type { Working } from './weights';
import { indexMethods, indexReading } from './write-up';

const ASIDE = { role: 'none' } as const;
const MOST_NAMED = 8;

/** Obstacles and other weightings are for lists that people read, and would slow a larger one down. */
const MOST_DIAGNOSED = { inPeriod: 5000, cells: 2_000_000 };
const MOST_COEFFICIENTS = { rows: 200, columns: 40 };

function greyTable({ scores, rule, cases, index }: Scoring, latest: Period): Block[] {
  if (rule.scoring !== 'grey' || scores.length > MOST_COEFFICIENTS.columns) return [];
  const coefficients = greyCoefficients(scores, rule.rho);
  const rows = Array.from(latest.rows.subarray(0, MOST_COEFFICIENTS.rows), (row) => ({
    name: index.nameOf(row),
    values: coefficients.map((own) => own[index.caseOf[row]]),
  }));
  const columns = { name: nameHeading(index), values: cases.columns.map((column) => scored(titleOf(column))) };
  return [
    keyedTable('grey-coefficients', titleIn(latest, message('composite.greyTable')), columns, rows, { folded: true }),
  ];
}

/** How many rows belong wholly to an end grade along with others, and so cannot be told apart. */
function fuzzyTies({ index: { isFuzzy, working } }: Scoring, rows: Int32Array): number {
  const ends = isFuzzy ? [working[0], working.at(-1)!] : [];
  const counts = ends.map(({ values }) => rows.filter((row) => values[row] > 1 - 1e-12).length);
  return sum(counts.filter((count) => count > 1));
}

export function present(scoring: Scoring, options: Options, boundaries?: Table): Outcome {
  const { cases, weights, working, groups, index, ranks, trends, grades, graded, counts, doubtful } = scoring;
  const { columns } = cases;
  const { values, rows, region, time } = index;
  const isCost = ({ name }: NumericColumn): boolean => options.costs.includes(name);
  const order = listing(index);
  const dated = region && time ? periodsIn(order, time, Infinity) : [];
  const periods = dated.length > 0 ? dated : [{ label: '', rows: order }];
  const latest = periods.at(-1)!;
  const isDiagnosed =
    columns.length > 1 &&
    latest.rows.length <= MOST_DIAGNOSED.inPeriod &&
    columns.length * rows.length <= MOST_DIAGNOSED.cells;
  const held = isDiagnosed && options.obstacles ? obstacles(scoring, periods) : undefined;
  const moved =
    isDiagnosed && options.sensitivity && latest.rows.length > 2 ? sensitivity(scoring, latest, options) : undefined;
  const judged = scoring.hierarchy && hierarchyParts(scoring.hierarchy);
  const ties = fuzzyTies(scoring, latest.rows);
  const legend = message('composite.index');
  const map = resultMap({
    region,
    periods,
    boundaries,
    legend,
    title: message('composite.map'),
    fill: { method: 'natural', count: 5 },
    at: (row) => ({ value: values[row] }),
  });
  const figures = Object.entries(working) as [keyof Working, number[]][];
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
          figures: figures.map(([name]) => scored(message(`composite.figure.${name}`))),
          weight: scored(message('stat.weight')),
        },
        columns.map((column, at) => ({
          name: titleOf(column),
          group: groups.find(({ members }) => members.includes(column.name))?.name ?? '',
          direction: message(isCost(column) ? 'composite.cost' : 'composite.benefit'),
          figures: figures.map(([, own]) => own[at]),
          weight: weights[at],
        })),
      ),
      ...(judged?.blocks ?? []),
      ...greyTable(scoring, latest),
      keyedTable(
        'grades',
        'composite.gradeTable',
        { name: message('composite.grade'), count: 'count', share: 'percent' },
        [
          ...grades.map((name, grade) => ({ name, count: counts[grade], share: counts[grade] / rows.length })),
          { name: message('stat.total'), count: rows.length, share: 1 },
        ],
      ),
      ...[map, held, moved].flatMap((part) => part?.blocks ?? []),
    ],
    measures: {
      ...measuresOf(
        columns.map(({ name }, at) => [
          name,
          { weight: weights[at], ...Object.fromEntries(figures.map(([figure, own]) => [figure, own[at]])) },
        ]),
      ),
      ...judged?.measures,
      n: rows.length,
      meanIndex: mean(values.filter((value) => !Number.isNaN(value))),
      trend: trends.length > 0 ? mean(trends.map(({ slope }) => slope)) : NaN,
    },
    warnings: [
      ...cases.warnings,
      ...sentenceIf(unranked.length > 0, 'composite.unranked', { names: unranked }),
      ...sentenceIf(doubtful.length > 0, 'composite.opposed', { names: doubtful.map(titleOf) }),
      ...sentenceIf(ties > 0, 'composite.fuzzyTies', { count: ties }),
      ...[judged, moved, map].flatMap((part) => part?.warnings ?? []),
    ],
    methods: [
      ...indexMethods(scoring, options, judged?.methods ?? []),
      ...sentenceIf(!!held, 'composite.methods.obstacles'),
      ...sentenceIf(!!moved, 'composite.methods.sensitivity'),
    ],
    reading: [
      ...indexReading(scoring, latestRows(index, order)),
      ...[judged, held, moved].flatMap((part) => part?.reading ?? []),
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
