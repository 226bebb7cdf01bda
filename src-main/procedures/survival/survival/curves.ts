import { countsOf, pickCases, type FollowUp } from '@main/core/survival/follow-up';
import { kaplanMeier, logRank, medianTime, survivalAt, type KaplanMeier } from '@main/core/survival/kaplan-meier';
import type { Field } from '@main/modelling/field';
import { survivalAxes, timeText } from '@main/modelling/survival/prognosis';
import { indices, pick, thinned } from '@shared/arrays/indices';
import { extent, sum } from '@shared/arrays/numbers';
import { roundTicks } from '@shared/charts/round-step';
import { message, sentenceIf, type Message, type Text } from '@shared/locales/text';
import type { Block, TableBlock } from '@shared/output/blocks';
import type { ChartBlock, Series } from '@shared/output/chart';
import { columnNamed, type Table } from '@shared/table/table';
import { labelled, measuresOf, pText, tableBlock, under } from '../../common/tables';
import { groupsOf } from '../../common/variables';
import type { Outcome } from '../../procedure';
import { readFollowUp, type Options } from './read-cohort';

const MOST = { groups: 30, bands: 3, points: 1000, marks: 100, lifeTableRows: 1000 };

export interface Arm {
  name: Text;
  cases: FollowUp;
  curve: KaplanMeier;
  last: number;
  figures: Record<'n' | 'events' | 'median' | 'medianLower95' | 'medianUpper95', number>;
}

function armOf(name: Text, cases: FollowUp): Arm {
  const curve = kaplanMeier(cases);
  const [median, medianLower95, medianUpper95] = [curve.survival, curve.lower95, curve.upper95].map((values) =>
    medianTime(curve.time, values),
  );
  const figures = { ...countsOf(cases), median, medianLower95, medianUpper95 };
  return { name, cases, curve, last: extent(cases.time).max, figures };
}

/** Nothing is known beyond the last case's time, unless none is left. */
function armSurvival({ curve, last }: Arm, time: number): number {
  const survival = survivalAt(curve, time);
  return time > last && survival > 0 ? NaN : survival;
}

export function armsOf(cases: FollowUp, groups: Float64Array, names: Text[]): Arm[] {
  return names
    .map((name, group) =>
      armOf(
        name,
        pickCases(
          cases,
          indices(groups.length).filter((row) => groups[row] === group),
        ),
      ),
    )
    .filter(({ figures }) => figures.n > 0);
}

function armSeries({ name, cases, curve, last }: Arm, colour: number, banded: boolean): Series[] {
  const shown = thinned(indices(curve.time.length), MOST.points);
  const x = [0, ...pick(curve.time, shown), last];
  const along = (values: number[]): number[] => [1, ...pick(values, shown), values.at(-1) ?? 1];
  const corners = (values: number[]): number[] =>
    along(values)
      .flatMap((value) => [value || 0, value || 0])
      .slice(0, -1);
  const censored = [...new Set(cases.time.filter((_, row) => !cases.event[row]))];
  const band: Series = {
    mark: 'band',
    colour,
    x: x.flatMap((time) => [time, time]).slice(1),
    low: corners(curve.lower95),
    high: corners(curve.upper95),
  };
  const marks: Series = {
    mark: 'points',
    colour,
    attached: true,
    x: censored,
    y: censored.map((time) => survivalAt(curve, time)),
  };
  return [
    ...(banded ? [band] : []),
    { mark: 'steps', name, colour, x, y: along(curve.survival) },
    ...(censored.length <= MOST.marks ? [marks] : []),
  ];
}

export function armsChart(id: string, title: Message, arms: Arm[], time: Field): ChartBlock {
  const series = arms.flatMap((arm, colour) => armSeries(arm, colour, arms.length <= MOST.bands));
  return { type: 'chart', id, title, ...survivalAxes(time), series, notes: [message('survival.curveNote')] };
}

export function armsTable(
  id: string,
  title: Message,
  arms: Arm[],
  horizon: number | null,
  notes: Message[] = [],
): TableBlock {
  const horizons = horizon === null ? [] : [horizon];
  return tableBlock(
    id,
    title,
    [
      labelled(''),
      'n',
      message('survival.events'),
      message('survival.median'),
      ...under('stat.interval', 'lower', 'upper'),
      ...horizons.map((at) => ({
        label: message('survival.survivalAt', { horizon: timeText(at) }),
        format: 'percent' as const,
      })),
    ],
    arms.map((arm) => [arm.name, ...Object.values(arm.figures), ...horizons.map((at) => armSurvival(arm, at))]),
    {
      notes: [
        ...notes,
        ...sentenceIf(
          arms.some(({ figures }) => Number.isNaN(figures.medianUpper95)),
          'survival.notReached',
        ),
      ],
    },
  );
}

function atRiskTable(arms: Arm[], last: number): TableBlock {
  const times = roundTicks(0, last, 7);
  const rows = arms.map(({ name, cases: { time, weight } }) => [
    name,
    ...times.map((from) => sum(time.map((own, row) => (own >= from ? (weight?.[row] ?? 1) : 0)))),
  ]);
  return tableBlock(
    'at-risk',
    'survival.atRisk',
    [labelled(''), ...under('survival.time', ...times.map((time) => labelled(String(time))))],
    rows,
  );
}

function lifeTable({ name, curve }: Arm, id: string): TableBlock {
  const share = (label: Message): TableBlock['columns'][number] => ({ label, format: 'percent' });
  const shown = thinned(indices(curve.time.length), MOST.lifeTableRows);
  return tableBlock(
    id,
    message('survival.lifeTable', { name }),
    [
      ...(['time', 'atRisk', 'events'] as const).map((key) => message(`survival.${key}`)),
      share(message('survival.survival')),
      share(message('stat.se')),
      ...under('stat.interval', share(message('stat.lower')), share(message('stat.upper'))),
    ],
    Array.from(shown, (at) => Object.values(curve).map((values) => values[at])),
    { folded: true, notes: sentenceIf(shown.length < curve.time.length, 'survival.thinned', { count: shown.length }) },
  );
}

export function describeSurvival(table: Table, options: Options): Outcome {
  const groups = options.group.map((name) => groupsOf(columnNamed(table, name), MOST.groups)).at(0);
  const followed = readFollowUp(table, options, groups ? [{ ...groups.column, values: groups.values }] : []);
  const cases = pickCases(followed, followed.rows);
  const all = armOf(message('survival.everyone'), cases);
  const membership = groups && pick(groups.values, followed.rows);
  const arms = membership ? armsOf(cases, membership, groups.labels) : [];
  const test = arms.length > 1 ? logRank(cases, membership!, groups!.labels.length) : undefined;
  const { horizon } = options;
  const figuresOf = (arm: Arm): object => ({
    ...arm.figures,
    ...(horizon !== null && { survival: armSurvival(arm, horizon) }),
  });
  const drawn = test ? arms : [all];
  const tests: Block[] = test
    ? [
        tableBlock(
          'log-rank',
          cases.unit ? 'survival.robustLogRank' : 'survival.logRank',
          ['chiSquare', 'df', 'p'],
          [[test.chiSquare, test.df, test.p]],
        ),
      ]
    : [];
  return {
    blocks: [
      armsTable('medians', message('survival.summary'), test ? [...arms, all] : [all], horizon),
      ...tests,
      armsChart('curves', message('survival.curves'), drawn, followed.timeField),
      atRiskTable(drawn, all.last),
      lifeTable(all, 'life-table'),
      ...(test ? arms.map((arm, at) => lifeTable(arm, `life-table:${at + 1}`)) : []),
    ],
    measures: {
      ...measuresOf(arms.map((arm) => [arm.name as string, figuresOf(arm)])),
      ...figuresOf(all),
      ...(test && { logRankChiSquare: test.chiSquare, logRankDf: test.df, logRankP: test.p }),
    },
    methods: [
      ...followed.methods,
      message(cases.unit ? 'survival.methods.robustKm' : 'survival.methods.km'),
      ...sentenceIf(!!test, cases.unit ? 'survival.methods.robustLogRank' : 'survival.methods.logRank', {
        name: options.group,
      }),
    ],
    reading: [
      ...drawn.map(({ name, figures: { median } }) =>
        message(Number.isNaN(median) ? 'survival.read.noMedian' : 'survival.read.median', { name, median }),
      ),
      ...(test && test.df > 0
        ? [message(test.p < 0.05 ? 'survival.read.differ' : 'survival.read.alike', { p: pText(test.p) })]
        : []),
    ],
    warnings: followed.warnings,
  };
}
