// Runs a model over a series' past and one future of its drivers.
import { applyModel } from '@main/modelling/apply-model';
import { checkModel } from '@main/modelling/families/registry';
import { indexOfGreatest, sequence } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import type { ModelSummary } from '@shared/models/summary';
import type { ScenarioOptions } from '@shared/procedures/forecasting/scenarios/declaration';
import { takeValues } from '@shared/table/rows';
import { isMissing, numberColumn, tableOf, type Column, type NumericColumn, type Table } from '@shared/table/table';
import { tickAt, valuesAlong } from '../timeline';
import { driverOf, type Driver } from './assumptions';
import { withDerived } from './derived';
import { asStored, inOwnUnits, inputsOf, quantityOf, type Quantity } from './drivers';
import { historyOf, type History } from './history';

export interface Target extends Quantity {
  /** In its own units, along the history and on to its last value within the stages. */
  observed: Float64Array;
}

export interface Setting extends History {
  data: Table;
  model: unknown;
  summary: ModelSummary;
  targets: Target[];
  drivers: Driver[];
  /** The inputs that stay as they last were, and any that is the time. */
  held: Column[];
  clock?: Column;
  derived: Column[];
}

export function settingOf(table: Table, model: unknown, options: ScenarioOptions): Setting {
  const checked = checkModel(model);
  const summary = checked.family.summarise(checked.model);
  if (summary.task !== 'regression' || summary.takes) throw new UserError('scenarios.needsNumbers');
  const [inputNames, targetNames] = [summary.inputs, summary.targets].map((fields) => fields.map(({ name }) => name));
  const { drivers, others, derived } = inputsOf(table, inputNames, targetNames, options.time);
  if (drivers.length === 0) throw new UserError('scenarios.noDrivers');
  const history = historyOf(table, [...drivers.map(({ column }) => column), ...others], options);
  const targets = summary.targets.map(({ name, label, unit }): Target => {
    const found = table.columns.find(
      (column): column is NumericColumn => column.name === name && column.type === 'number',
    );
    const column =
      found ??
      numberColumn(
        name,
        sequence(table.rowCount, () => NaN),
        { label, unit },
      );
    const quantity = quantityOf(column, table, options.logged);
    const values = inOwnUnits(quantity, valuesAlong(history.throughStages, column));
    const length = Math.max(history.timeline.rows.length, values.findLastIndex(Number.isFinite) + 1);
    return { ...quantity, observed: values.slice(0, length) };
  });
  const clock = options.time.length === 1 ? others.find(({ name }) => name === options.time[0]) : undefined;
  const split = others.find((column) => column !== clock && options.time.includes(column.name));
  if (split) throw new UserError('scenarios.splitTime', { name: split.name });
  return {
    ...history,
    data: table,
    model,
    summary,
    targets,
    drivers: drivers.map((quantity) => driverOf(quantity, history)),
    held: others.filter((column) => column !== clock),
    clock,
    derived,
  };
}

/** Over the history and then the future, in the target's own units. */
export type Path = Record<'predicted' | 'lower95' | 'upper95', Float64Array>;

export interface Projection {
  /** What the model was given. */
  inputs: Table;
  paths: Path[];
}

export function project(setting: Setting, futures: Float64Array[]): Projection {
  const { calendar, timeline, targets, drivers, held, clock, derived } = setting;
  const periods = Array.from({ length: timeline.rows.length + futures[0].length }, (_, t) => t);
  const carried = (column: Column): Column => {
    let row = -1;
    const isKnown = (own = -1): boolean => own >= 0 && !isMissing(column.values[own]);
    return takeValues(
      column,
      periods.map((t) => (row = isKnown(timeline.rows[t]) ? timeline.rows[t] : row)),
    );
  };
  const given = tableOf([
    ...drivers.map((driver, i) => ({
      ...driver.column,
      values: asStored(driver, Float64Array.from([...driver.past, ...futures[i]])),
    })),
    ...held.map(carried),
    ...(clock ? [calendar.column(periods.map((t) => tickAt(timeline, t)))] : []),
  ]);
  const inputs = withDerived(given, derived, setting.data, timeline.rows);
  // A model would quietly put a typical value in the place of one that is missing.
  const lost = inputs.columns.find(({ values }) =>
    periods.slice(timeline.rows.length).some((t) => typeof values[t] === 'number' && !Number.isFinite(values[t])),
  );
  if (lost) throw new UserError('scenarios.undefined', { name: lost.name });
  const { columns } = applyModel(setting.model, inputs);
  const paths = targets.map((target, place): Path => {
    const at = (index: number): Float64Array => inOwnUnits(target, columns[index].values as Float64Array);
    return {
      predicted: at(place),
      lower95: at(targets.length + 2 * place),
      upper95: at(targets.length + 2 * place + 1),
    };
  });
  return { inputs, paths };
}

export interface Peak {
  /** Its place along the history and the future. */
  at: number;
  value: number;
  /** The path peaks within the stages, is highest at their end, or never regains the highest value of the past. */
  kind: 'peak' | 'rising' | 'passed';
}

export function peakOf({ predicted }: Path, { observed }: Target): Peak {
  const whole = predicted.map((value, t) => (Number.isFinite(observed[t]) ? observed[t] : value));
  const known = observed.length;
  const isRising =
    known < predicted.length
      ? known - 1 + indexOfGreatest(predicted.subarray(known - 1)) === predicted.length - 1
      : indexOfGreatest(whole) === known - 1;
  const at = isRising ? predicted.length - 1 : indexOfGreatest(whole);
  return { at, value: whole[at], kind: isRising ? 'rising' : at < known ? 'passed' : 'peak' };
}
