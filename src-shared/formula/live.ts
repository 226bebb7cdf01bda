import { UserError } from '../errors';
import { NO_STRUCTURE } from '../structure/structure';
import { applyChange, type TableChange } from '../table/change';
import { columnNamed, type Column, type Table } from '../table/table';
import type { Variable } from '../table/variable';
import { evaluateFormula } from './evaluate';
import { functionsByName } from './function-list';
import type { FormulaFunction } from './functions/definition';
import { parseFormula, partsOf, type Expression } from './parse';
import { crossesUnits } from './series-rows';
import { columnTokens, referenceTo } from './tokens';
import type { Rows, Vector } from './vector';

export { referenceTo };

/** The columns that a formula reads, each once. */
export function formulaInputs(formula: string): string[] {
  return [...new Set(columnTokens(formula).map(({ value }) => value))];
}

/** Everything but the references to renamed columns stays as the user typed it. */
export function followInFormula(formula: string, nameNow: (name: string) => string): string {
  return columnTokens(formula).reduceRight((text, { value, start, end }) => {
    const to = nameNow(value);
    if (to === value) return text;
    // Bare, the new name could run into a keyword that the old one's brackets touched.
    const touchesWord = /[\p{L}\p{N}]/u.test(`${text[start - 1] ?? ''}${text[end] ?? ''}`);
    const reference = touchesWord && referenceTo(to) === to ? `[${to}]` : referenceTo(to);
    return text.slice(0, start) + reference + text.slice(end);
  }, formula);
}

export function renameInFormula(formula: string, from: string, to: string): string {
  return followInFormula(formula, (name) => (name === from ? to : name));
}

function callsIn(expression: Expression): Extract<Expression, { kind: 'call' }>[] {
  return [...(expression.kind === 'call' ? [expression] : []), ...partsOf(expression).flatMap(callsIn)];
}

/** The functions through which it reads other rows, and how they do. */
export function readsAcrossRows(formula: string): { name: string; reads: NonNullable<FormulaFunction['reads']> }[] {
  return callsIn(parseFormula(formula)).flatMap(({ name, args }) => {
    const definition = functionsByName.get(name);
    const reads = definition?.isSummary && args.length === 1 ? 'column' : definition?.reads;
    return reads ? { name, reads } : [];
  });
}

/** Whether it looks along a series, as a lag does. */
export function readsSeries(formula: string): boolean {
  return readsAcrossRows(formula).some(({ reads }) => reads === 'series');
}

/** Whether sorting the rows would change its values. */
export function dependsOnRowOrder(formula: string, structure = NO_STRUCTURE): boolean {
  return callsIn(parseFormula(formula)).some(({ name, args }) => {
    const reads = functionsByName.get(name)?.reads;
    const groups = args.slice(1).map((arg) => (arg.kind === 'column' ? arg.name : undefined));
    return (
      reads === 'order' || (reads === 'series' && (structure.time.length === 0 || crossesUnits(groups, structure)))
    );
  });
}

/** The variable with a formula's values, and with their type if that differs. */
export function computedColumn(variable: Variable, { type, dateUnit, values }: Vector): Column {
  const retyped = type !== variable.type && {
    level: type === 'text' ? 'nominal' : 'scale',
    valueLabels: undefined,
    missingCodes: undefined,
    missingRange: undefined,
  };
  return { ...variable, ...retyped, type, dateUnit, values } as Column;
}

function inColumn<T>(name: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof UserError ? new UserError('formula.inColumn', { name, problem: error.detail }) : error;
  }
}

interface LiveColumn {
  variable: Variable;
  formula: string;
  inputs: string[];
}

/** Each after the formulas that it reads (Kahn's algorithm). Refuses a cycle. */
export function formulasInOrder(variables: Variable[], { unit, time } = NO_STRUCTURE): LiveColumn[] {
  const inputsOf = (formula: string): string[] => [
    ...new Set([...formulaInputs(formula), ...(readsSeries(formula) ? [...unit, ...time] : [])]),
  ];
  const live = variables.flatMap((variable) => {
    const { name, formula } = variable;
    return formula ? [{ variable, formula, inputs: inColumn(name, () => inputsOf(formula)), waitingFor: 0 }] : [];
  });
  const readers = new Map(live.map(({ variable }) => [variable.name, [] as typeof live]));
  for (const column of live) {
    for (const input of column.inputs) if (readers.get(input)?.push(column)) column.waitingFor++;
  }
  const ordered = live.filter(({ waitingFor }) => waitingFor === 0);
  for (const { variable } of ordered) {
    for (const reader of readers.get(variable.name) ?? []) if (--reader.waitingFor === 0) ordered.push(reader);
  }
  const stuck = live.filter(({ waitingFor }) => waitingFor > 0).map(({ variable }) => variable.name);
  if (stuck.length > 0) throw new UserError('formula.cycle', { names: stuck });
  return ordered;
}

/**
 * Recomputes the formulas that are among the `changed` columns or depend on them, and returns them in dependency order.
 * Pass 'all' when rows come, go, move or change their flags. A formula that no longer works is a `UserError` that names it.
 */
export function refreshFormulas(
  variables: Variable[],
  read: (name: string) => Column,
  changed: string[] | 'all',
  rows: Rows,
): Column[] {
  const names = new Set(variables.map(({ name }) => name));
  const stale = changed === 'all' ? new Set(names) : new Set(changed);
  const fresh = new Map<string, Column>();
  const readLatest = (name: string): Column => {
    if (!names.has(name)) throw new UserError('table.noSuchColumn', { name, columns: [...names] });
    return fresh.get(name) ?? read(name);
  };
  for (const { variable, formula, inputs } of formulasInOrder(variables, rows.structure)) {
    const { name } = variable;
    if (!stale.has(name) && !inputs.some((input) => stale.has(input))) continue;
    const values = inColumn(name, () => evaluateFormula(formula, readLatest, rows));
    fresh.set(name, computedColumn(variable, values));
    stale.add(name);
  }
  return [...fresh.values()];
}

/** Applies a change to a whole table and brings its formulas up to date. */
export function applyLiveChange(table: Table, change: TableChange): Table {
  const changed = applyChange(table, change);
  const names = change.rows || change.rowFlags ? 'all' : (change.columns ?? []).map(({ name }) => name);
  const columns = refreshFormulas(changed.columns, (name) => columnNamed(changed, name), names, changed);
  return applyChange(changed, { columns });
}
