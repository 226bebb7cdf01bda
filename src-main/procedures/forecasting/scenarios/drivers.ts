// From a model's inputs to the quantities that a person plans: GDP, and not its logarithm or that squared.
import { UserError } from '@shared/errors';
import { formulaInputs } from '@shared/formula/live';
import { parseFormula } from '@shared/formula/parse';
import { message, type Text } from '@shared/locales/text';
import type { ScenarioOptions } from '@shared/procedures/forecasting/scenarios/declaration';
import { columnNamed, type Column, type NumericColumn, type Table } from '@shared/table/table';
import { titleOf, variableTitle } from '@shared/table/variable';

/** A variable in its own units. With a `base`, its column holds the logarithm. */
export interface Quantity {
  column: NumericColumn;
  base?: number;
  /** For sentences, and with its unit for headings. */
  name: Text;
  title: Text;
}

const BASES = new Map([
  ['LN', Math.E],
  ['LOG', 10],
  ['LOG10', 10],
]);
/** As in ln_gdp, lnGDP, LNGDP and ln(gdp). The one ordinary word that starts so is LNG, the gas. */
const NAMED_LOG = /^ln(?!g(?![a-z]))[\s_(（]*(.+?)[)）]?$/i;

function loggedIn({ formula, name }: Column): { base: number; of?: string } | undefined {
  const [, named] = NAMED_LOG.exec(name) ?? [];
  if (!formula) return named ? { base: Math.E, of: named } : undefined;
  const call = parseFormula(formula);
  if (call.kind !== 'call' || call.args.length !== 1) return undefined;
  const [base, [inner]] = [BASES.get(call.name.toUpperCase()), call.args];
  return base ? { base, of: inner.kind === 'column' ? inner.name : undefined } : undefined;
}

/** A logarithm is known by its formula, or else by its name, unless the user says what it is. */
export function quantityOf(column: NumericColumn, table: Table, logged: ScenarioOptions['logged'] = 'auto'): Quantity {
  const found = loggedIn(column);
  const base = logged === 'auto' ? found?.base : BASES.get(logged.toUpperCase());
  if (!base) return { column, name: titleOf(column), title: variableTitle(column) };
  const source = table.columns.find(({ name }) => name === found?.of);
  if (source) return { column, base, name: titleOf(source), title: variableTitle(source) };
  const name = found?.of ?? message('scenarios.antilog', { name: titleOf(column) });
  return { column, base, name, title: name };
}

export const inOwnUnits = ({ base }: Quantity, values: Float64Array): Float64Array =>
  base ? values.map((value) => base ** value) : values;

export const asStored = ({ base }: Quantity, values: Float64Array): Float64Array =>
  base ? values.map((value) => Math.log(value) / Math.log(base)) : values;

export interface Inputs {
  drivers: Quantity[];
  /** Categories, dates and the time itself, which nobody plans. */
  others: Column[];
  /** Those that a formula makes from the rest, each after its sources. */
  derived: Column[];
}

/** A formula of one variable is followed back to it. One of several is planned itself, unless they all are. */
export function inputsOf(table: Table, names: string[], targets: string[], time: string[]): Inputs {
  const roots = new Set<Column>();
  const derived = new Set<Column>();
  const isThere = (name: string): boolean => table.columns.some((column) => column.name === name);
  const missing = names.filter((name) => !isThere(name));
  if (missing.length > 0) throw new UserError('scenarios.lacksInputs', { names: missing });
  const forbidden = new Set(
    targets
      .filter(isThere)
      .flatMap((name) => [name, ...formulaInputs(columnNamed(table, name).formula ?? '').slice(0, 1)]),
  );
  const follow = (name: string): void => {
    const column = columnNamed(table, name);
    const sources = formulaInputs(column.formula ?? '');
    if (sources.length !== 1 || !isThere(sources[0])) return void roots.add(column);
    if (forbidden.has(sources[0])) throw new UserError('scenarios.ownPast', { name: titleOf(column) });
    follow(sources[0]);
    derived.add(column);
  };
  names.forEach(follow);
  const isKnown = (name: string): boolean => [...roots, ...derived].some((column) => column.name === name);
  const joint = [...roots].filter(
    ({ formula }) => formula && formulaInputs(formula).length > 1 && formulaInputs(formula).every(isKnown),
  );
  const planned = [...roots].filter((column) => !joint.includes(column));
  const isDriver = (column: Column): column is NumericColumn =>
    column.type === 'number' && column.level !== 'nominal' && !time.includes(column.name);
  const ordered = new Set<Column>();
  const place = (column: Column): void => {
    if (planned.includes(column) || ordered.has(column)) return;
    for (const source of formulaInputs(column.formula!)) place(columnNamed(table, source));
    ordered.add(column);
  };
  [...derived, ...joint].forEach(place);
  return {
    drivers: planned.filter(isDriver).map((column) => quantityOf(column, table)),
    others: planned.filter((column) => !isDriver(column)),
    derived: [...ordered],
  };
}
