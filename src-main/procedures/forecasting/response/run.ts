import { message, sentenceIf } from '@shared/locales/text';
import type { response } from '@shared/procedures/forecasting/response/declaration';
import { calendarOf, type Calendar } from '@shared/structure/calendar';
import { timeColumn } from '@shared/structure/time-column';
import { RAINFALL_NAME } from '@shared/table/column-clues';
import { columnNamed, numberColumn, type Table } from '@shared/table/table';
import { variableTitle } from '@shared/table/variable';
import type { Procedure } from '../../procedure';
import { groupBy } from '../../transforms/groups';
import { residualAutocorrelation } from '../autocorrelation-chart';
import { reportRefusals, stoppedWarning, untimedWarning, type NamedRefusal } from '../refusals';
import { savedTable } from '../saved-table';
import { orRefusal } from '../timeline';
import { hydrograph, outlookTable, passRate, peakTable, scoreTable, splitTable, verdictOf } from './blocks';
import { exceedanceBlocks, namesOver } from './exceedance';
import { scoreLead, type StationResult } from './scores';
import { readStation, type Station } from './stations';
import { responseTask, type LeadResult } from './task';
import { responseMethods, responseReading } from './write-up';

const MOST_IN_FULL = 6;

/** The test forecasts, and after them the forecast from the end of the record. */
function forecastRows(
  table: Table,
  roles: { by: string[]; target: string[] },
  stations: StationResult[],
  calendar: Calendar,
): Table {
  const rows = stations.flatMap(({ firstRow, ticks, step, leads }) =>
    leads.flatMap(({ lead, observed, model, outlook }): Record<string, number>[] => [
      ...ticks.flatMap((tick, t) =>
        Number.isNaN(model[t]) ? [] : [{ firstRow, tick, lead, observed: observed[t], forecast: model[t] }],
      ),
      { firstRow, tick: ticks.at(-1)! + lead * step, lead, ...outlook },
    ]),
  );
  const values = (name: string): number[] => rows.map((row) => row[name] ?? NaN);
  const names = ['lead', 'observed', 'forecast', 'lower80', 'upper80', 'lower95', 'upper95'];
  return savedTable(table, roles, values('firstRow'), [
    calendar.column(values('tick')),
    ...names.map((name) => numberColumn(name, values(name))),
  ]);
}

export const run: Procedure<typeof response> = async (table, given, context) => {
  const { rainfall, time, by } = given;
  const drivers = given.inputs.filter((name) => !time.includes(name) && !by.includes(name));
  const options = {
    ...given,
    inputs: drivers,
    rainfall: rainfall.length > 0 ? rainfall : drivers.filter((name) => RAINFALL_NAME.test(name)).slice(0, 1),
  };
  const titlesOf = (names: string[]): string[] => names.map((name) => variableTitle(columnNamed(table, name)));
  const titles = {
    target: titlesOf(options.target)[0],
    rainfall: titlesOf(options.rainfall.filter((name) => name !== options.target[0])).at(0),
  };
  const { groups, labelOf } = groupBy(table, options.by, 'all');
  const calendar = calendarOf(timeColumn(table, time), groups);
  const refused: NamedRefusal[] = [];
  const read = groups.flatMap((rows): Station[] => {
    const name = options.by.length > 0 ? labelOf(rows) : titles.target;
    const station = orRefusal(() => readStation(table, rows, name, calendar, options));
    if ('problem' in station) refused.push({ name, ...station });
    return 'problem' in station ? [] : [station];
  });

  const leads = [...new Set(options.lead)].sort((a, b) => a - b);
  const inputs = read.flatMap(({ columns, events, tested }) =>
    leads.map((lead) => ({ history: { columns, events, tested }, lead })),
  );
  const started = performance.now();
  const outputs =
    inputs.length > 0 ? await context.map(responseTask, options, inputs, message('forecast.working')) : [];
  const fitMs = performance.now() - started;
  const stations = read.flatMap((station, index): StationResult[] => {
    const own = outputs.slice(index * leads.length, (index + 1) * leads.length);
    const refusal = own.find((output) => 'problem' in output);
    if (refusal) refused.push({ name: station.name, ...refusal });
    const scored = (refusal ? [] : (own as LeadResult[])).map((result) =>
      scoreLead(station, result, calendar, options),
    );
    return refusal ? [] : [{ ...station, suffix: groups.length > 1 ? `:${index + 1}` : '', leads: scored }];
  });
  const leftOut = reportRefusals(refused, stations.length);

  const inFull = stations.slice(0, MOST_IN_FULL);
  const verdict = verdictOf(stations);
  const [first] = stations[0].leads;
  const unforecast = stations
    .filter(({ leads: [{ outlook }] }) => Number.isNaN(outlook.forecast))
    .map(({ name }) => name);
  return {
    blocks: [
      verdict.note,
      ...exceedanceBlocks(stations, titlesOf(options.coordinates)),
      scoreTable(stations),
      ...leftOut.blocks,
      outlookTable(stations, calendar),
      ...inFull.flatMap((station) => [
        hydrograph(station, calendar, titles),
        peakTable(station, calendar, options.event.length > 0),
      ]),
      ...inFull.slice(0, 1).flatMap(({ name }) =>
        residualAutocorrelation(
          'autocorrelation',
          name,
          first.observed.map((value, t) => value - first.model[t]),
        ),
      ),
      splitTable(stations),
    ],
    methods: [
      ...responseMethods(stations, calendar, options, titlesOf),
      ...untimedWarning(calendar),
      ...leftOut.methods,
      ...stoppedWarning(context),
    ],
    reading: responseReading(stations, calendar),
    measures: {
      nse: first.scores.model.r2,
      linearNse: first.scores.linear.r2,
      persistenceNse: first.scores.persistence.r2,
      rmse: first.scores.model.rmse,
      peakPassRate: passRate(first, 'passes'),
      peakTimePassRate: passRate(first, 'isOnTime'),
      trainingRows: first.trainingCount,
      stations: stations.length,
      stationsOver: namesOver(stations).length,
    },
    verdict: verdict.standing,
    warnings: [
      ...stoppedWarning(context),
      ...untimedWarning(calendar),
      ...leftOut.warnings,
      ...sentenceIf(unforecast.length > 0, 'response.noOutlook', { names: unforecast.slice(0, 8), lags: options.lags }),
    ],
    table: forecastRows(table, options, stations, calendar),
    fitMs,
  };
};
