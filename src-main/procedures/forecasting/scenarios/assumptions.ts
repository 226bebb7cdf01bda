// Each driver's assumptions by stage, typed or taken from its own forecast, and the path that they give.
import { fillGaps } from '@main/core/series/seasonality';
import { standardErrors, WIDTHS } from '@main/core/series/intervals';
import { QUANTILES } from '@main/core/series/pretrained/design';
import { UserError } from '@shared/errors';
import { LANGUAGES } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import { readAssumption, type Assumption, type PlanLine } from '@shared/procedures/forecasting/scenarios/plan';
import { automaticForecast } from '../forecast/methods/auto';
import { valuesAlong } from '../timeline';
import { inOwnUnits, type Quantity } from './drivers';
import type { History } from './history';

/** The side cases lie this far towards the 80% limits: about at the quartiles, since all the drivers stray at once. */
const STRAY = 0.5;

export interface Driver extends Quantity {
  /** In its own units, without gaps. */
  past: Float64Array;
  /** From its forecast, by stage: below it, on it and above it. */
  usual: Assumption[][];
}

export function driverOf(quantity: Quantity, { calendar, timeline, ends }: History): Driver {
  const period = calendar.period(timeline.step);
  const past = fillGaps(inOwnUnits(quantity, valuesAlong(timeline, quantity.column)), period);
  const last = past.at(-1)!;
  // A switch, such as a policy's, stays where it is.
  if (new Set(past).size <= 2)
    return { ...quantity, past, usual: [0, 1, 2].map(() => ends.map(() => ({ target: last }))) };
  const horizon = ends.at(-1)!;
  const { points, quantiles } = automaticForecast(past, period, { horizon, pretrained: true, negative: false });
  const errors = standardErrors(past, horizon, period, []);
  const limit = (side: number, step: number): number =>
    quantiles?.[QUANTILES.indexOf(side < 0 ? 0.1 : 0.9)][step] ?? points[step] + side * WIDTHS[80] * errors[step];
  const isPositive = past.every((value) => value > 0);
  const usual = [-1, 0, 1].map((side) => {
    let before = last;
    return ends.map((end, stage): Assumption => {
      const point = points[end - 1];
      const value = side === 0 ? point : point + STRAY * (limit(side, end - 1) - point);
      if (!isPositive) return { target: Number(value.toPrecision(4)) };
      // A positive driver at most halves in a stage, so that it keeps a logarithm.
      const ratio = Math.max(value, before / 2) / before;
      before *= ratio;
      return { growth: Number((ratio ** (1 / (end - (ends[stage - 1] ?? 0))) - 1).toFixed(4)) };
    });
  });
  return { ...quantity, past, usual };
}

/** Growth compounds, and a target is approached in equal steps. */
export function pathOf({ past }: Driver, assumptions: Assumption[], ends: number[]): Float64Array {
  const path = new Float64Array(ends.at(-1)!);
  let value = past.at(-1)!;
  assumptions.forEach((own, stage) => {
    for (let step = ends[stage - 1] ?? 0; step < ends[stage]; step++)
      path[step] = value =
        'growth' in own ? value * (1 + own.growth) : value + (own.target - value) / (ends[stage] - step);
  });
  return path;
}

function driverNamed(drivers: Driver[], typed: string): Driver {
  const spellings = ({ column, name, title }: Driver): string[] => [
    column.label,
    ...LANGUAGES.flatMap((language) => [name, title].map((text) => translate(text, language))),
  ];
  const driver =
    drivers.find(({ column }) => column.name === typed) ?? drivers.find((own) => spellings(own).includes(typed));
  if (!driver)
    throw new UserError('scenarios.noSuchDriver', { name: typed, names: drivers.map(({ column }) => column.name) });
  return driver;
}

/** For each driver and stage, what the plan says of this scenario, if anything. A short line's last cell goes on. */
export function typedFor(
  scenario: string,
  lines: PlanLine[],
  drivers: Driver[],
  stageCount: number,
): (Assumption | undefined)[][] {
  const byDriver = Map.groupBy(
    lines.filter((line) => line.scenario === scenario),
    (line) => driverNamed(drivers, line.driver),
  );
  return drivers.map((driver) => {
    const [{ cells } = { cells: [''] }, repeat] = byDriver.get(driver) ?? [];
    const { name } = driver;
    if (repeat) throw new UserError('scenarios.repeated', { name, scenario });
    if (cells.slice(stageCount).some(Boolean))
      throw new UserError('scenarios.tooManyCells', { name, count: stageCount });
    return Array.from({ length: stageCount }, (_, stage) => {
      const cell = cells[Math.min(stage, cells.length - 1)];
      const assumption = readAssumption(cell);
      if (cell && !assumption) throw new UserError('scenarios.badCell', { name, cell });
      return assumption;
    });
  });
}
