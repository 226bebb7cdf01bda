import type { Reading } from '@main/core/text/terms';
import type { TermChoice } from '@main/core/text/top-terms';
import { indices } from '@shared/arrays/indices';
import { sum } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import { message, type Message } from '@shared/locales/text';
import { areMostlyDistinct } from '@shared/structure/identifiers';
import { weightsOf } from '@shared/structure/weights';
import { rowsWhere } from '@shared/table/rows';
import { columnNamed, type Column, type Table } from '@shared/table/table';
import { isCategorical } from '@shared/table/variable';
import { categoryCounts, categoryField, distinctCount, numberField, type Field } from './field';
import { MODEL_LIMITS, type Model } from './model';
import { documentField } from './preprocessing/term-features';

const FEWEST_ROWS = 4;
const MOST_CODES = 10;

/** What is to be predicted, which is all that scoring needs to know of the data. */
export interface Responses {
  task: Model['task'];
  targets: Field[];
  rowCount: number;
  /** The rows that have every target. Fields hold the others too, so that they can be predicted. */
  rows: Int32Array;
  /** How many of the others have their targets, but were left out for lack of an input. */
  incomplete?: number;
  /** By row: how many cases it stands for. */
  weights?: Float64Array;
}

/** The variables of one model, read from a table as numbers, like R's model frame. */
export interface ModelFrame extends Responses {
  inputs: Field[];
  /** The inputs that were set aside as empty, constant or identifiers. */
  unusable?: Pick<Field, 'name' | 'label'>[];
  /** With inputs that are documents. */
  termChoice?: TermChoice;
  /** By row: the cluster that its tests allow for. */
  clusters?: Float64Array;
}

export interface Roles {
  target: string[];
  inputs: string[];
  task: Model['task'] | 'auto';
  /** The inputs are documents. */
  text?: { reading: Reading; termChoice: TermChoice };
}

export function measuredField(column: Column): Field {
  if (column.type === 'text') throw new UserError('fit.textTarget', { name: column.name });
  return numberField(column, column.values);
}

const codeCount = (column: Column): number =>
  distinctCount(measuredField(column), indices(column.values.length), MOST_CODES + 1);
const allWhole = ({ values }: Field): boolean => values.every((value) => !(value % 1));

/** Two whole numbers such as 0 and 1, or codes that all have labels, name classes as surely as text does. */
function namesClasses(column: Column): boolean {
  if (column.type === 'text' || isCategorical(column)) return true;
  const labelled = new Set(column.valueLabels?.map(({ value }) => value));
  if (labelled.size > 0 && column.values.every((value) => Number.isNaN(value) || labelled.has(value))) return true;
  return codeCount(column) === 2 && allWhole(measuredField(column));
}

function readTargets(columns: Column[], chosen: Roles['task']): Pick<Responses, 'task' | 'targets'> {
  const classes = chosen === 'auto' ? columns.length === 1 && namesClasses(columns[0]) : chosen === 'classification';
  if (columns.length > 1 && (classes || columns.some(({ type }) => type === 'text')))
    throw new UserError('fit.oneClassTarget');
  return classes
    ? { task: 'classification', targets: columns.map(categoryField) }
    : { task: 'regression', targets: columns.map(measuredField) };
}

/** Text that is mostly distinct, such as names, is useless as an input: no new row would share a category. */
function isIdentifierText(field: Field, rows: Int32Array): boolean {
  if (!field.categories || field.documents) return false;
  const counts = categoryCounts(field, rows).filter(Boolean);
  return areMostlyDistinct(counts.length, sum(counts));
}

function checkTargets({ targets, rows }: Pick<Responses, 'targets' | 'rows'>): void {
  for (const { name, values } of targets)
    if (values.every(Number.isNaN)) throw new UserError('fit.emptyTarget', { name });
  if (rows.length < FEWEST_ROWS) throw new UserError('fit.tooFewRows', { count: rows.length, min: FEWEST_ROWS });
  for (const target of targets) {
    const { name, categories, labels = categories } = target;
    if (distinctCount(target, rows, 2) < 2) {
      throw labels
        ? new UserError('fit.oneClass', { name, value: labels[0] })
        : new UserError('fit.constantTarget', { name });
    }
    if (
      categories &&
      (categories.length > MODEL_LIMITS.classes || categories.length > Math.max(0.9 * rows.length, 2))
    ) {
      throw new UserError('fit.tooManyClasses', { name, count: categories.length, rows: rows.length });
    }
  }
}

type Flaw = 'fit.emptyInputs' | 'fit.constantInputs' | 'fit.identifierInputs';

function flawOf(field: Field, rows: Int32Array): Flaw | undefined {
  const distinct = distinctCount(field, rows, 2);
  if (distinct < 2) return distinct === 0 ? 'fit.emptyInputs' : 'fit.constantInputs';
  return isIdentifierText(field, rows) ? 'fit.identifierInputs' : undefined;
}

export function withoutFlaws(fields: Field[], rows: Int32Array): { inputs: Field[]; leftOut: Message[] } {
  const byFlaw = Map.groupBy(fields, (field) => flawOf(field, rows));
  const leftOut = [...byFlaw].flatMap(([flaw, group]) =>
    flaw ? [message(flaw, { names: group.map(({ name }) => name) })] : [],
  );
  const inputs = byFlaw.get(undefined);
  if (!inputs) throw new UserError('fit.noInputs', { reason: leftOut[0] });
  return { inputs, leftOut };
}

function targetWarnings({ task, targets, rows, rowCount }: Responses, chosen: Roles['task']): Message[] {
  const [target] = targets;
  const warnings = rows.length < rowCount ? [message('fit.rowsWithoutTarget', { count: rowCount - rows.length })] : [];
  if (task === 'classification') {
    const counts = categoryCounts(target, rows);
    const rare = (target.labels ?? target.categories!).filter((_, position) => counts[position] < 3);
    if (rare.length > 0) warnings.push(message('fit.rareClasses', { names: rare }));
  } else if (chosen === 'auto' && targets.length === 1 && allWhole(target)) {
    const count = distinctCount(target, rows, MOST_CODES + 1);
    if (count <= MOST_CODES && rows.length >= 3 * count)
      warnings.push(message('fit.maybeClasses', { name: target.name, count }));
  }
  return warnings;
}

export function readResponses(columns: Column[], chosen: Roles['task']): { responses: Responses; warnings: Message[] } {
  const { task, targets } = readTargets(columns, chosen);
  const rowCount = columns[0].values.length;
  const rows = rowsWhere(rowCount, (row) => targets.every(({ values }) => !Number.isNaN(values[row])));
  checkTargets({ targets, rows });
  const responses = { task, targets, rows, rowCount };
  return { responses, warnings: targetWarnings(responses, chosen) };
}

/** Decides the task and sets aside the inputs that cannot help, saying why. */
export function readModelFrame(table: Table, roles: Roles): { frame: ModelFrame; warnings: Message[] } {
  const byName = new Map(table.columns.map((column) => [column.name, column]));
  const columns = (names: string[]): Column[] => names.map((name) => byName.get(name) ?? columnNamed(table, name));
  const { responses, warnings } = readResponses(columns(roles.target), roles.task);
  const fields = columns(roles.inputs).map((column) => {
    if (roles.text) return documentField(column, roles.text.reading);
    return isCategorical(column) ? categoryField(column) : measuredField(column);
  });
  const { inputs, leftOut } = withoutFlaws(fields, responses.rows);
  const usable = new Set(inputs);
  const unusable = fields.filter((field) => !usable.has(field)).map(({ name, label }) => ({ name, label }));
  const frame = { ...responses, inputs, unusable, termChoice: roles.text?.termChoice, weights: weightsOf(table) };
  return { frame, warnings: [...leftOut, ...warnings] };
}

export function withoutInput(frame: ModelFrame, input: number | undefined): ModelFrame {
  return { ...frame, inputs: frame.inputs.filter((_, index) => index !== input) };
}
