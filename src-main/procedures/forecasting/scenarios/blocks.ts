import { message, sentenceIf, type Text } from '@shared/locales/text';
import type { Block, Cell, TableBlock } from '@shared/output/blocks';
import type { ChartBlock, Series } from '@shared/output/chart';
import type { Prefill } from '@shared/output/result';
import { assumptionText, scenarioTitle, type Assumption } from '@shared/procedures/forecasting/scenarios/plan';
import { columnNamed } from '@shared/table/table';
import { titleOf } from '@shared/table/variable';
import { keyedTable, labelled, under } from '../../common/tables';
import { tickAt, timeAxis } from '../timeline';
import { periodAt } from './history';
import { peakOf, type Projection, type Setting } from './project';

const UNFOLDED = 40;

export interface Scenario extends Projection {
  name: string;
  /** By driver, and then by stage or period. */
  assumptions: Assumption[][];
  isTyped: boolean[];
  futures: Float64Array[];
}

const knownIn = ({ timeline }: Setting): number => timeline.rows.length;
const periodsAhead = (setting: Setting): number[] =>
  Array.from({ length: setting.ends.at(-1)! }, (_, step) => knownIn(setting) + step);

function stageLabels(setting: Setting): string[] {
  const { ends } = setting;
  return ends.map((end, stage) => {
    const [from, to] = [(ends[stage - 1] ?? 0) + 1, end].map((ahead) =>
      periodAt(setting, knownIn(setting) - 1 + ahead),
    );
    return from === to ? to : `${from}–${to}`;
  });
}

/** It holds the drivers' own forecasts when the plan is empty, which is how the wizard asks. */
export function prefillOf(setting: Setting, all: Scenario[]): Prefill {
  return {
    last: periodAt(setting, knownIn(setting) - 1),
    stages: stageLabels(setting),
    drivers: setting.drivers.map(({ column, title, past }, i) => ({
      name: column.name,
      title,
      last: past.at(-1)!,
      usual: Object.fromEntries(all.map(({ name, assumptions }) => [name, assumptions[i].map(assumptionText)])),
    })),
  };
}

export function planTable(setting: Setting, all: Scenario[]): TableBlock {
  const { drivers } = setting;
  return keyedTable(
    'plan',
    'scenarios.planTable',
    {
      scenario: message('scenarios.scenario'),
      driver: message('scenarios.driver'),
      last: labelled(periodAt(setting, knownIn(setting) - 1)),
      stages: stageLabels(setting).map(labelled),
    },
    all.flatMap(({ name, assumptions }) =>
      drivers.map(({ title, past }, i) => ({
        scenario: i === 0 ? scenarioTitle(name) : '',
        driver: title,
        last: { value: past.at(-1)!, format: 'mixed' } as const,
        stages: assumptions[i].map(assumptionText),
      })),
    ),
    { notes: [message('scenarios.planNote')] },
  );
}

export function targetBlocks(setting: Setting, all: Scenario[], place: number): Block[] {
  const { calendar, timeline, targets } = setting;
  const { name, title, observed } = targets[place];
  const suffix = place > 0 ? `:${place + 1}` : '';
  const [known, ahead] = [knownIn(setting), periodsAhead(setting)];
  const hasLimits = all.every(({ paths }) => Number.isFinite(paths[place].lower95[known]));
  const notes = sentenceIf(hasLimits, 'scenarios.limitsNote');
  const { axis, x } = timeAxis(
    calendar,
    Array.from(all[0].paths[place].predicted, (_, t) => tickAt(timeline, t)),
  );
  const lines = all.flatMap(({ name: own, paths }, i): Series[] => {
    const path = paths[place];
    const { at, kind } = peakOf(path, targets[place]);
    const later = (values: Float64Array): number[] => [...values.subarray(known - 1)];
    const style = { colour: i + 1, x: x.slice(known - 1) };
    const band: Series = { ...style, mark: 'band', low: later(path.lower95), high: later(path.upper95) };
    const peak: Series = {
      mark: 'points',
      colour: i + 1,
      attached: true,
      x: [x[at]],
      y: [path.predicted[at]],
      labels: [periodAt(setting, at)],
    };
    return [
      ...(hasLimits ? [band] : []),
      { ...style, mark: 'line', name: scenarioTitle(own), y: later(path.predicted) },
      ...(kind === 'peak' ? [peak] : []),
    ];
  });
  const past = { x: x.slice(0, known), colour: 0 };
  const chart: ChartBlock = {
    type: 'chart',
    id: `paths${suffix}`,
    title: message('scenarios.paths', { name }),
    x: axis,
    y: { title },
    series: [
      { ...past, mark: 'points', name: message('series.observed'), x: x.slice(0, observed.length), y: [...observed] },
      {
        ...past,
        mark: 'line',
        name: message('series.fitted'),
        dashed: true,
        y: [...all[0].paths[place].predicted.subarray(0, known)],
      },
      ...lines,
    ],
    notes: sentenceIf(hasLimits, 'scenarios.bandsNote'),
  };
  const peaks = keyedTable(
    `peaks${suffix}`,
    message('scenarios.peaks', { name: title }),
    {
      scenario: message('scenarios.scenario'),
      period: message('scenarios.peakPeriod'),
      value: message('scenarios.peakValue'),
      limits: hasLimits && under('forecast.interval95', 'lower', 'upper'),
      final: message('scenarios.valueIn', { period: periodAt(setting, ahead.at(-1)!) }),
    },
    all.map(({ name: own, paths: { [place]: path } }) => {
      const { at, value, kind } = peakOf(path, targets[place]);
      const ifPeak = (values: Float64Array): Cell => (kind === 'peak' ? values[at] : '');
      const period: Text =
        kind === 'peak' ? periodAt(setting, at) : message(`scenarios.${kind}`, { period: periodAt(setting, at) });
      return {
        scenario: scenarioTitle(own),
        period,
        value: kind === 'rising' ? '' : value,
        limits: [path.lower95, path.upper95].map(ifPeak),
        final: path.predicted.at(-1)!,
      };
    }),
    { notes },
  );
  const parts = hasLimits ? (['predicted', 'lower95', 'upper95'] as const) : (['predicted'] as const);
  const values = keyedTable(
    `values${suffix}`,
    message('scenarios.values', { name: title }),
    {
      period: labelled(calendar.title),
      values: all.flatMap((own) =>
        under(
          message('tables.text', { text: scenarioTitle(own.name) }),
          message('series.forecast'),
          ...(hasLimits ? (['lower', 'upper'] as const) : []),
        ),
      ),
    },
    ahead.map((t) => ({
      period: periodAt(setting, t),
      values: all.flatMap(({ paths }) => parts.map((part) => paths[place][part][t])),
    })),
    { notes: sentenceIf(hasLimits, 'scenarios.valuesNote'), folded: ahead.length > UNFOLDED },
  );
  return [peaks, chart, values];
}

export interface Departure {
  scenario: Text;
  input: string;
  seen: number[];
  from: string;
  furthest: number;
}

/** Where each numeric input first leaves the range that the model was fitted on. */
export function departuresOf(setting: Setting, all: Scenario[]): Departure[] {
  return all.flatMap(({ name, inputs }) =>
    setting.summary.inputs.flatMap((field) => {
      if (field.kind !== 'number' || field.dateUnit) return [];
      const values = columnNamed(inputs, field.name).values as Float64Array;
      const beyond = (t: number): number => Math.max(field.min - values[t], values[t] - field.max);
      const outside = periodsAhead(setting).filter((t) => beyond(t) > 1e-9 * (field.max - field.min));
      if (outside.length === 0) return [];
      const furthest = values[outside.reduce((most, t) => (beyond(t) > beyond(most) ? t : most))];
      return {
        scenario: scenarioTitle(name),
        input: titleOf(field),
        seen: [field.min, field.max],
        from: periodAt(setting, outside[0]),
        furthest,
      };
    }),
  );
}

export function departureTable(departures: Departure[]): TableBlock {
  return keyedTable(
    'outside',
    'scenarios.outside',
    {
      scenario: message('scenarios.scenario'),
      input: 'variable',
      seen: under('scenarios.seen', 'lower', 'upper'),
      from: message('scenarios.outsideFrom'),
      furthest: message('scenarios.furthest'),
    },
    departures,
  );
}
