import { UserError } from '@shared/errors';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import type { scenarios } from '@shared/procedures/forecasting/scenarios/declaration';
import {
  parsePlan,
  scenariosIn,
  scenarioTitle,
  usualScenario,
  type PlanLine,
} from '@shared/procedures/forecasting/scenarios/plan';
import { captionOf } from '@shared/table/captions';
import { numberColumn, tableOf, textColumn, type Table } from '@shared/table/table';
import { titleOf } from '@shared/table/variable';
import { measuresOf } from '../../common/tables';
import type { Procedure, ProcedureContext } from '../../procedure';
import { namerAvoiding } from '../../transforms/new-columns';
import { tickAt } from '../timeline';
import { periodNamed } from '../write-up';
import { pathOf, typedFor } from './assumptions';
import { departuresOf, departureTable, planTable, prefillOf, targetBlocks, type Scenario } from './blocks';
import { asStored } from './drivers';
import { periodAt } from './history';
import { peakOf, project, settingOf, type Setting } from './project';

const MOST = { scenarios: 12, drivers: 60, targets: 4 };
/** Faster growth than this is more likely a level, typed with its percent sign. */
const UNLIKELY_GROWTH = 0.3;

/** For each driver, 1 if more of it means more of the first target at the end, and −1 if less. */
function directionsOf(setting: Setting): number[] {
  const { drivers, ends } = setting;
  const finalWith = (driver: number, side: number): number => {
    const futures = drivers.map((own, i) => pathOf(own, own.usual[i === driver ? side : 1], ends));
    return project(setting, futures).paths[0].predicted.at(-1)!;
  };
  return drivers.map((_, driver) => (finalWith(driver, 2) < finalWith(driver, 0) ? -1 : 1));
}

function scenariosOf(setting: Setting, lines: PlanLine[]): Scenario[] {
  const { drivers, ends } = setting;
  const names = scenariosIn(lines);
  if (names.length > MOST.scenarios || drivers.length > MOST.drivers) throw new UserError('scenarios.tooLarge', MOST);
  let directions: number[] | undefined;
  return names.map((name) => {
    const side = { low: -1, base: 0, high: 1 }[usualScenario(name) ?? 'base'];
    const typed = typedFor(name, lines, drivers, ends.length);
    const assumptions = drivers.map(({ usual }, i) =>
      typed[i].map((own, stage) => own ?? usual[1 + (side && side * (directions ??= directionsOf(setting))[i])][stage]),
    );
    const futures = drivers.map((driver, i) => pathOf(driver, assumptions[i], ends));
    const projection = project(setting, futures);
    if (projection.paths.some(({ predicted }) => !predicted.subarray(-ends.at(-1)!).every(Number.isFinite)))
      throw new UserError('scenarios.noPrediction', { scenario: scenarioTitle(name) });
    return { name, assumptions, isTyped: typed.map((cells) => cells.every(Boolean)), futures, ...projection };
  });
}

function scenarioRows(
  { calendar, timeline, targets, drivers, ends }: Setting,
  all: Scenario[],
  { language }: ProcedureContext,
): Table {
  const horizon = ends.at(-1)!;
  const each = <T>(valueOf: (scenario: Scenario, step: number) => T): T[] =>
    all.flatMap((scenario) => Array.from({ length: horizon }, (_, step) => valueOf(scenario, step)));
  const known = timeline.rows.length;
  const time = calendar.column(each((_, step) => tickAt(timeline, known + step)));
  const free = namerAvoiding([]);
  const columns = [
    textColumn(
      'scenario',
      each(({ name }) => translate(scenarioTitle(name), language)),
      { caption: captionOf('scenario') },
    ),
    { ...time, caption: captionOf('period') },
    ...drivers.map((driver, i) => {
      const { name, label, unit } = driver.column;
      const values = asStored(driver, Float64Array.from(each(({ futures }, step) => futures[i][step])));
      return numberColumn(name, values, { unit, caption: captionOf('assumed', { name: label || name }) });
    }),
    ...targets.flatMap(({ name, column }, place) =>
      (['predicted', 'lower95', 'upper95'] as const).map((part) =>
        numberColumn(
          targets.length > 1 ? `${part}_${column.name}` : part,
          each(({ paths }, step) => paths[place][part][known + step]),
          { caption: captionOf(part, { name }) },
        ),
      ),
    ),
  ];
  return tableOf(columns.map((column) => ({ ...column, name: free(column.name) })));
}

function outlook(setting: Setting, { name, paths: [path] }: Scenario): Message {
  const { calendar, timeline, targets } = setting;
  const { at, value, kind } = peakOf(path, targets[0]);
  const [period, end] = [at, path.predicted.length - 1].map((t) => periodNamed(calendar, tickAt(timeline, t)));
  const values = { scenario: scenarioTitle(name), name: targets[0].name, period, end };
  const isEstimate = kind === 'passed' && !Number.isFinite(targets[0].observed[at]);
  return message(`scenarios.reading.${isEstimate ? 'passedEstimate' : kind}`, {
    ...values,
    value,
    final: path.predicted.at(-1)!,
  });
}

export const run: Procedure<typeof scenarios> = (table, options, context) => {
  const lines = parsePlan(options.plan);
  const setting = settingOf(table, context.model, options);
  const { calendar, timeline, summary, targets, drivers, held, derived, ends, group } = setting;
  const all = scenariosOf(setting, lines);
  const departures = departuresOf(setting, all);
  const outside = [...new Set(departures.map(({ input }) => input))];
  const known = timeline.rows.length;
  const [from, to] = [known - 1, known - 1 + ends.at(-1)!].map((t) => periodNamed(calendar, tickAt(timeline, t)));
  const logged = [...targets, ...drivers].filter(({ base }) => base);
  const inBase = (base: number): Message[] => {
    const names = logged.filter((own) => own.base === base).map(({ column }) => titleOf(column));
    return sentenceIf(names.length > 0, 'scenarios.methods.logged', { names, base: base === 10 ? '10' : 'e' });
  };
  const hasty = drivers.filter((_, i) =>
    all.some(
      ({ assumptions, isTyped }) =>
        isTyped[i] && assumptions[i].some((own) => 'growth' in own && own.growth > UNLIKELY_GROWTH),
    ),
  );
  const outrun = targets
    .filter(({ observed }) => observed.length > known)
    .map(({ name, observed }) => ({
      name,
      from,
      last: periodNamed(calendar, tickAt(timeline, observed.length - 1)),
    }));
  const hasLimits = Number.isFinite(all[0].paths[0].lower95[known]);
  const [first, ...others] = targets.slice(0, MOST.targets).map((_, place) => targetBlocks(setting, all, place));
  return {
    blocks: [
      ...first.slice(0, 2),
      planTable(setting, all),
      ...first.slice(2),
      ...others.flat(),
      ...(departures.length > 0 ? [departureTable(departures)] : []),
    ],
    methods: [
      message('scenarios.methods.model', {
        names: targets.map(({ name }) => name),
        model: summary.description,
        from,
        to,
      }),
      ...sentenceIf(group !== undefined, 'scenarios.methods.group', { group: group ?? '' }),
      message('scenarios.methods.drivers', { names: drivers.map(({ name }) => name) }),
      ...sentenceIf(
        all.some(({ isTyped }) => isTyped.includes(false)),
        'scenarios.methods.usual',
      ),
      ...outrun.map((values) => message('scenarios.methods.outrun', values)),
      ...sentenceIf(derived.length > 0, 'scenarios.methods.derived', { names: derived.map(titleOf) }),
      ...sentenceIf(held.length > 0, 'scenarios.methods.held', { names: held.map(titleOf) }),
      ...inBase(Math.E),
      ...inBase(10),
      ...sentenceIf(hasLimits, 'scenarios.limitsNote'),
    ],
    reading: [
      ...all.map((scenario) => outlook(setting, scenario)),
      ...sentenceIf(outside.length > 0, 'scenarios.reading.outside', { names: outside }),
    ],
    measures: measuresOf(
      all.map(({ name, paths: [path] }) => {
        const { at, value, kind } = peakOf(path, targets[0]);
        const peak = kind !== 'rising' ? { peakPeriod: Number(periodAt(setting, at)), peakValue: value } : {};
        return [name, { peaks: Number(kind === 'peak'), ...peak, final: path.predicted.at(-1)! }];
      }),
    ),
    warnings: [
      ...outrun.map((values) => message('scenarios.outrun', values)),
      ...sentenceIf(hasty.length > 0, 'scenarios.hasty', { names: hasty.map(({ name }) => name) }),
      ...sentenceIf(outside.length > 0, 'scenarios.outsideWarning', { names: outside }),
      ...sentenceIf(!hasLimits, 'apply.noIntervals'),
    ],
    prefill: lines.length === 0 ? prefillOf(setting, all) : undefined,
    table: scenarioRows(setting, all, context),
  };
};
