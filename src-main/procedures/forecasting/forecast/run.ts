import { sum } from '@shared/arrays/numbers';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import { methodsUsed, type forecast, type ForecastOptions } from '@shared/procedures/forecasting/forecast/declaration';
import { calendarOf, type Calendar } from '@shared/structure/calendar';
import { timeColumn } from '@shared/structure/time-column';
import { columnNamed, numberColumn, textColumn, type NumericColumn, type Table } from '@shared/table/table';
import { titleOf, variableTitle } from '@shared/table/variable';
import { numericColumns } from '../../common/variables';
import type { Procedure } from '../../procedure';
import { groupBy } from '../../transforms/groups';
import { residualAutocorrelation } from '../autocorrelation-chart';
import { reportRefusals, stoppedWarning, untimedWarning, type NamedRefusal } from '../refusals';
import { savedTable } from '../saved-table';
import { orRefusal, tickAt, timelineOf, valuesAlong, type Timeline } from '../timeline';
import { backtestTables, fanChart, forecastTable, overviewTable, seriesTable, verdictNote } from './blocks';
import { driverAlong } from './drivers';
import { gapCount, type Item } from './item';
import { BOUNDS } from './methods/method';
import { forecastMethods } from './methods/registry';
import { judge, overlapOf, pool, scoreSeries } from './scores';
import { shownInFull } from './shown';
import { forecastTask, type SeriesInput } from './task';
import { backtestCaveats, forecastMethodsText, forecastReading } from './write-up';

interface Unit {
  names: string[];
  targets: NumericColumn[];
  timeline: Timeline;
  input: SeriesInput;
}

function readUnits(
  table: Table,
  options: ForecastOptions,
): { calendar: Calendar; units: Unit[]; refused: NamedRefusal[]; groupCount: number } {
  const { groups, labelOf } = groupBy(table, options.by, 'all');
  const calendar = calendarOf(timeColumn(table, options.time), groups);
  const columns = options.target.map((name) => columnNamed(table, name) as NumericColumn);
  const drivers = numericColumns(table, options.inputs);
  const sets = options.together === 'separate' ? columns.map((column) => [column]) : [columns];
  const units: Unit[] = [];
  const refused: NamedRefusal[] = [];
  for (const rows of groups) {
    for (const targets of sets) {
      const group = options.by.length > 0 ? [labelOf(rows)] : [];
      const names = targets.map((target) =>
        [...group, ...(columns.length > 1 || group.length === 0 ? [variableTitle(target)] : [])].join(' / '),
      );
      const unit = orRefusal(() => {
        const knows = (some: NumericColumn[], row: number): boolean =>
          some.every(({ values }) => !Number.isNaN(values[row]));
        // A series starts where its drivers all do. They may end before it or after.
        const start =
          drivers.length > 0
            ? timelineOf(calendar, rows, (row) => knows([...targets, ...drivers], row)).first
            : -Infinity;
        const timeline = timelineOf(calendar, rows, (row) => calendar.ticks[row] >= start && knows(targets, row));
        const period = options.period ?? calendar.period(timeline.step);
        return {
          names,
          targets,
          timeline,
          input: {
            period,
            columns: targets.map((target) => valuesAlong(timeline, target)),
            drivers: drivers.map((driver) => driverAlong(driver, rows, calendar, timeline, options.horizon)),
          },
        };
      });
      if ('problem' in unit) refused.push({ name: names[0], ...unit });
      else units.push(unit);
    }
  }
  return { calendar, units, refused, groupCount: groups.length };
}

function forecastRows(table: Table, items: Item[], { by, target, horizon }: ForecastOptions): Table {
  const each = <T>(valueOf: (item: Item, step: number) => T): T[] =>
    items.flatMap((item) => Array.from({ length: horizon }, (_, step) => valueOf(item, step)));
  return savedTable(
    table,
    { by, target },
    each(({ timeline }) => timeline.rows[0]),
    [
      ...(target.length > 1
        ? [
            textColumn(
              'variable',
              each(({ variable }) => variable),
            ),
          ]
        : []),
      items[0].calendar.column(each(({ timeline, observed }, step) => tickAt(timeline, observed.length + step))),
      numberColumn(
        'forecast',
        each(({ points }, step) => points[step]),
      ),
      ...BOUNDS.map((bound) =>
        numberColumn(
          bound,
          each((item, step) => item[bound][step]),
        ),
      ),
    ],
  );
}

function seriesWarnings(items: Item[], options: ForecastOptions): Message[] {
  const gaps = sum(items.map(gapCount));
  const floored = items.filter(({ points, observed }) => points.includes(0) && !observed.includes(0));
  return [
    ...sentenceIf(gaps > 0, 'series.gaps', { count: gaps }),
    ...(forecastMethods[options.method].isFloored && floored.length > 0
      ? [message('forecast.floored', { names: floored.slice(0, 8).map(({ name }) => name) })]
      : []),
    ...(forecastMethods[options.method].warnings?.(items) ?? []),
  ];
}

function methodBlocks(item: Item, options: ForecastOptions): Block[] {
  return item.explanations.flatMap(
    ({ method, details }) => forecastMethods[method].blocks?.(details, item, options) ?? [],
  );
}

const methodMeasures = (item: Item): Record<string, number> =>
  Object.fromEntries(
    item.explanations.flatMap(({ method, details }) =>
      Object.entries(forecastMethods[method].measures?.(details, item) ?? {}),
    ),
  );

export const run: Procedure<typeof forecast> = async (table, options, context) => {
  const { calendar, units, refused, groupCount } = readUnits(table, options);
  const started = performance.now();
  const inputs = units.map(({ input }) => input);
  const outputs =
    inputs.length > 0 ? await context.map(forecastTask, options, inputs, message('forecast.working')) : [];
  const fitMs = performance.now() - started;
  const items = units.flatMap(({ names, targets, timeline, input }, index): Item[] => {
    const output = outputs[index];
    if ('problem' in output) refused.push({ name: names[0], ...output });
    return ('problem' in output ? [] : output).map((result, i) => ({
      ...result,
      suffix: groupCount * options.target.length > 1 ? `:${index + 1}.${i + 1}` : '',
      name: names[i],
      variable: targets[i].name,
      valueTitle: options.together === 'shares' ? message('forecast.share') : variableTitle(targets[i]),
      drivers: options.inputs.map((name, driver) => ({
        name,
        title: titleOf(columnNamed(table, name)),
        ahead: input.drivers![driver].length - timeline.rows.length,
      })),
      calendar,
      timeline,
      scores: scoreSeries(result),
    }));
  });
  const leftOut = reportRefusals(refused, items.length);

  const methods = methodsUsed(options);
  const scores = items.map((item) => item.scores);
  const pooled = pool(scores);
  const judgement = judge(
    scores,
    methods,
    Math.ceil(items.length / options.target.length),
    options.horizon,
    overlapOf(items.map(({ observed }) => observed)),
  );
  const inFull = shownInFull(items, options.show);
  const isPooled = items.length > 1;
  return {
    blocks: [
      verdictNote(judgement, options),
      ...(isPooled ? [overviewTable(items, options)] : []),
      ...leftOut.blocks,
      ...(!options.show.trim() && items.length > inFull.length
        ? [
            {
              type: 'note',
              id: 'shown',
              tone: 'plain',
              text: message('forecast.firstShown', { shown: inFull.length, count: items.length }),
            } as const,
          ]
        : []),
      ...inFull.flatMap((item) => [fanChart(item), forecastTable(item)]),
      ...backtestTables(pooled, options, isPooled, backtestCaveats(items, options)),
      ...inFull.slice(0, options.together === 'vector' ? 1 : undefined).flatMap((item) => methodBlocks(item, options)),
      ...inFull.flatMap(({ suffix, name, residuals }) =>
        residualAutocorrelation(`autocorrelation${suffix}`, name, residuals),
      ),
      seriesTable(items),
    ],
    methods: [
      ...untimedWarning(calendar),
      ...leftOut.methods,
      ...forecastMethodsText(
        items,
        pooled[0],
        judgement,
        options,
        options.by.map((name) => titleOf(columnNamed(table, name))),
      ),
      ...stoppedWarning(context),
    ],
    reading: forecastReading(items, pooled[0], judgement, options),
    measures: {
      series: items.length,
      leftOut: refused.length,
      backtestMase: pooled[0].mase,
      backtestSmape: 100 * pooled[0].smape,
      naiveMase: pooled[methods.indexOf('naive')].mase,
      driftMase: pooled[methods.indexOf('drift')].mase,
      meanMase: pooled[methods.indexOf('mean')].mase,
      ...(!isPooled &&
        Object.fromEntries(Array.from(items[0].points, (point, step) => [`forecast${step + 1}`, point]))),
      ...(!isPooled && methodMeasures(items[0])),
    },
    verdict: judgement.count < 2 ? undefined : judgement.standing,
    warnings: [
      ...stoppedWarning(context),
      ...untimedWarning(calendar),
      ...leftOut.warnings,
      ...seriesWarnings(items, options),
    ],
    table: forecastRows(table, items, options),
    fitMs,
  };
};
