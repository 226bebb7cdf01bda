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
import { titleOf, variableTitle } from '@shared/table/variable';
import {
  inPercent,
  keyedTable,
  labelled,
  measuresOf,
  percentText,
  pText,
  tableBlock,
  under,
} from '../../common/tables';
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
  // Marks closer than this would only thicken the line.
  const apart = last / MOST.marks || 1;
  const times = cases.time.filter((_, row) => !cases.event[row]);
  const distinct = [...new Set(times)];
  const censored =
    distinct.length > MOST.marks
      ? [...new Map(distinct.map((time) => [Math.round(time / apart), time])).values()]
      : distinct;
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
  return [...(banded ? [band] : []), { mark: 'steps', name, colour, x, y: along(curve.survival) }, marks];
}

export function armsChart(id: string, title: Message, arms: Arm[], time: Field): ChartBlock {
  const series = arms.flatMap((arm, colour) => armSeries(arm, colour, arms.length <= MOST.bands));
  const notes = [
    ...sentenceIf(
      series.some((own) => own.mark === 'points' && own.x.length > 0),
      'survival.dotsNote',
    ),
    ...sentenceIf(arms.length <= MOST.bands, 'survival.bandsNote'),
  ];
  return { type: 'chart', id, title, ...survivalAxes(time), series, notes };
}

export function armsTable(
  id: string,
  title: Message,
  arms: Arm[],
  horizon: { time: number | null; unit: string },
  notes: Message[] = [],
): TableBlock {
  const { time, unit } = horizon;
  const isUnreached = arms.some(({ figures }) => Number.isNaN(figures.medianUpper95));
  return keyedTable(
    id,
    title,
    {
      name: 'group',
      n: 'n',
      events: message('survival.events'),
      median: message('survival.median'),
      interval: under('stat.interval', 'lower', 'upper'),
      survival: time !== null && inPercent(message('survival.survivalAt', { horizon: timeText(time, unit) })),
    },
    arms.map((arm) => ({
      name: arm.name,
      ...arm.figures,
      interval: [arm.figures.medianLower95, arm.figures.medianUpper95],
      survival: time === null ? null : armSurvival(arm, time),
    })),
    { notes: [...notes, ...sentenceIf(isUnreached, 'survival.notReached')] },
  );
}

function atRiskTable(arms: Arm[], last: number, timeField: Field): TableBlock {
  const times = roundTicks(0, last, 7);
  const rows = arms.map(({ name, cases: { time, weight } }) => [
    name,
    ...times.map((from) => sum(time.map((own, row) => (own >= from ? (weight?.[row] ?? 1) : 0)))),
  ]);
  const group = variableTitle(timeField);
  return tableBlock(
    'at-risk',
    'survival.atRisk',
    ['group', ...times.map((time) => ({ label: timeText(time), group }))],
    rows,
  );
}

function lifeTable({ name, curve }: Arm, id: string, timeField: Field): TableBlock {
  const shown = thinned(indices(curve.time.length), MOST.lifeTableRows);
  return keyedTable(
    id,
    message('survival.lifeTable', { name }),
    {
      time: labelled(variableTitle(timeField)),
      atRisk: message('survival.atRisk'),
      events: message('survival.events'),
      survival: inPercent(message('survival.survival')),
      se: inPercent(message('stat.se')),
      interval: under('stat.interval', inPercent(message('stat.lower')), inPercent(message('stat.upper'))),
    },
    Array.from(shown, (at) => ({
      time: curve.time[at],
      atRisk: curve.atRisk[at],
      events: curve.events[at],
      survival: curve.survival[at],
      se: curve.se[at],
      interval: [curve.lower95[at], curve.upper95[at]],
    })),
    { folded: true, notes: sentenceIf(shown.length < curve.time.length, 'survival.thinned', { count: shown.length }) },
  );
}

/** The median, with its interval unless a step of the curve makes that end at the median, and the survival at any horizon. */
function armReading(arm: Arm, subject: Message, horizon: number | null, unit: string): Message[] {
  const { median, medianLower95, medianUpper95 } = arm.figures;
  const survival = horizon === null ? NaN : armSurvival(arm, horizon);
  const hasInterval = medianLower95 < median && !(medianUpper95 <= median);
  const [low, high] = [medianLower95, medianUpper95].map((limit) =>
    Number.isNaN(limit) ? message('survival.read.unreached') : timeText(limit),
  );
  return [
    Number.isNaN(median)
      ? message('survival.read.noMedian', { subject })
      : message(hasInterval ? 'survival.read.medianWithin' : 'survival.read.median', {
          subject,
          median: timeText(median, unit),
          low,
          high,
        }),
    ...sentenceIf(!Number.isNaN(survival), 'survival.read.survival', {
      horizon: timeText(horizon ?? 0, unit),
      share: percentText(survival),
    }),
  ];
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
  const { timeField } = followed;
  const grouping = groups ? titleOf(groups.column) : '';
  const tests: Block[] = test
    ? [
        keyedTable(
          'log-rank',
          cases.unit ? 'survival.robustLogRank' : 'survival.logRank',
          { chiSquare: 'chiSquare', df: 'df', p: 'p' },
          [test],
        ),
      ]
    : [];
  return {
    blocks: [
      armsTable('medians', message('survival.summary'), test ? [...arms, all] : [all], {
        time: horizon,
        unit: timeField.unit,
      }),
      ...tests,
      armsChart('curves', message('survival.curves'), drawn, timeField),
      atRiskTable(drawn, all.last, timeField),
      followed.caseSummary,
      lifeTable(all, 'life-table', timeField),
      ...(test ? arms.map((arm, at) => lifeTable(arm, `life-table:${at + 1}`, timeField)) : []),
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
        name: grouping,
      }),
      ...sentenceIf(horizon !== null, 'survival.methods.horizon', { horizon: timeText(horizon ?? 0, timeField.unit) }),
    ],
    reading: [
      ...drawn.flatMap((arm) =>
        armReading(
          arm,
          message(test ? 'survival.read.inGroup' : 'survival.read.overall', { grouping, name: arm.name }),
          horizon,
          timeField.unit,
        ),
      ),
      ...(test && test.df > 0
        ? [
            message(test.p < 0.05 ? 'survival.read.differ' : 'survival.read.alike', {
              grouping,
              chiSquare: test.chiSquare,
              df: test.df,
              p: pText(test.p),
            }),
          ]
        : []),
    ],
    warnings: followed.warnings,
  };
}
