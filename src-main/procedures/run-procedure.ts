import { checkMagnitude } from '@main/modelling/magnitude';
import { withMissingCodes } from '@main/modelling/missing-codes';
import { indices } from '@shared/arrays/indices';
import { UserError } from '@shared/errors';
import type { JobContext } from '@shared/jobs/context';
import { sentenceIf, type Language, type Message } from '@shared/locales/text';
import type { Result, Source } from '@shared/output/result';
import {
  isFilled,
  needsDataset,
  outlineOfTable,
  type Declaration,
  type RawOptions,
} from '@shared/procedures/declaration';
import { declaredMethods } from '@shared/procedures/methods';
import { declarationOf, type ProcedureId } from '@shared/procedures/registry';
import { resolveOptions, rolesOf, weightInForce } from '@shared/procedures/resolve-options';
import { withStructure } from '@shared/structure/find-structure';
import { inheritedStructure } from '@shared/structure/keep-structure';
import { inOrderOfTime } from '@shared/structure/periods';
import { NO_STRUCTURE, structureColumns, type Structure } from '@shared/structure/structure';
import { weightsOf } from '@shared/structure/weights';
import { inWords } from '@shared/table/captions';
import { caseRows, takeRows, takeValues, withoutMissingCodes } from '@shared/table/rows';
import { columnNamed, ROW_FLAG, type Table } from '@shared/table/table';
import { titleOf } from '@shared/table/variable';
import { withCitations } from './citations';
import { finiteColumn, withoutInfinities } from './finite';
import { implementations } from './generated/implementations';
import { modelWithTerms, withTerms } from './model-terms';
import type { Outcome } from './procedure';

export interface ProcedureRequest {
  procedure: string;
  table: Table;
  options: RawOptions;
  tables?: Record<string, Table>;
  results?: Source[];
  model?: unknown;
  /** Of the labels of new columns. */
  language?: Language;
}

/** `savedColumns` cover every row of the request's table. */
export interface ProcedureRun extends Pick<Outcome, 'model' | 'change' | 'savedColumns' | 'table'> {
  result: Result;
}

const isEveryRow = (rows: Int32Array, rowCount: number): boolean =>
  rows.length === rowCount && rows.every((row, place) => row === place);

/** The dataset's own, with the time that the run names in its place, and without a weight that it has no use for. */
function structureInForce(declaration: Declaration, options: RawOptions, table: Table): Structure {
  const own = table.structure ?? NO_STRUCTURE;
  const weight =
    declaration.weights === 'applied' ? weightInForce(declaration, options, outlineOfTable(table)) : undefined;
  const isTimed = rolesOf(declaration).some(([role, spec]) => role === 'time' && !spec.isDuration);
  const time = isTimed && isFilled(options.time) ? (options.time as string[]) : own.time;
  return { ...own, time, spacing: String(time) === String(own.time) ? own.spacing : undefined, weight };
}

function casesOf(table: Table, rows: Int32Array): Table {
  if (rows.length === 0) throw new UserError('cases.none');
  const cases = isEveryRow(rows, table.rowCount) ? table : takeRows(table, rows);
  return { ...cases, rowFlags: undefined, columns: cases.columns.map(withoutMissingCodes) };
}

function checkMagnitudes({ columns }: Table, declaration: Declaration, options: RawOptions): void {
  const named = new Set(rolesOf(declaration).flatMap(([role]) => options[role] as string[]));
  for (const column of columns) if (column.type === 'number' && named.has(column.name)) checkMagnitude(column);
}

function leftOutRows({ rowFlags = new Uint8Array() }: Table): Message[] {
  const totals = rowFlags.filter((flags) => flags & ROW_FLAG.total).length;
  const deselected = rowFlags.filter((flags) => flags === ROW_FLAG.deselected).length;
  return [
    ...sentenceIf(totals > 0, 'cases.totalsLeftOut', { count: totals }),
    ...sentenceIf(deselected > 0, 'cases.deselectedLeftOut', { count: deselected }),
  ];
}

function spreadOverRows(columns: Table['columns'], sourceRows: Int32Array, rowCount: number): Table['columns'] {
  if (isEveryRow(sourceRows, rowCount)) return columns;
  const caseOfRow = new Int32Array(rowCount).fill(-1);
  sourceRows.forEach((row, index) => (caseOfRow[row] = index));
  return columns.map((column) => takeValues(column, caseOfRow));
}

function madeFrom(source: Table, made: Table): Table {
  const table = { ...made, columns: made.columns.map(finiteColumn) };
  const structured = withStructure(table, inheritedStructure(source, table));
  // The user may have chosen the role of a column that was carried along.
  const keepsRole = (name: string): boolean =>
    source.columns.some((column) => column.name === name) &&
    structureColumns(source.structure).includes(name) === structureColumns(structured.structure).includes(name);
  return {
    ...structured,
    columns: structured.columns.map((column, place) =>
      keepsRole(column.name) ? { ...column, role: table.columns[place].role } : column,
    ),
  };
}

/** The one way in to every procedure, for the window and the command line alike. */
export async function runProcedure(request: ProcedureRequest, context: JobContext): Promise<ProcedureRun> {
  const started = performance.now();
  const { procedure, tables = {}, results = [], language = 'en' } = request;
  const source = request.table.structure ? request.table : withStructure(request.table);
  const declaration = declarationOf(procedure);
  const options = resolveOptions(declaration, request.options, outlineOfTable(source));
  const table = { ...source, structure: structureInForce(declaration, options, source) };
  const { weight } = table.structure;
  const asStored = declaration.reads === 'stored' || (!needsDataset(declaration) && table.columns.length === 0);
  const weights = weightsOf(table);
  const selected = asStored ? indices(table.rowCount) : caseRows(table);
  const counted = weights && !asStored ? selected.filter((row) => weights[row] > 0) : selected;
  const { run, prepare } = await implementations[procedure as ProcedureId]();
  const prepared = prepare?.(table, options as never, counted) ?? { table, methods: [], warnings: [] };
  const termed = withTerms(declaration, options, prepared.table, counted);
  // A model's random splits must not depend on how the rows happen to be sorted.
  const sourceRows = 'validation' in declaration.options ? inOrderOfTime(table, termed.rows) : termed.rows;
  const weightless = selected.length - counted.length;
  const given = asStored ? table : casesOf(termed.table, sourceRows);
  if (!asStored) checkMagnitudes(given, declaration, termed.options);
  const leftOut = [
    ...(asStored ? [] : leftOutRows(table)),
    ...sentenceIf(weightless > 0, 'structure.weightless', { count: weightless }),
  ];
  const outcome = await run(given, termed.options as never, {
    ...context,
    tables,
    results,
    model: request.model,
    sourceRows,
    language,
    jointInputs: termed.jointInputs,
  });
  const model = outcome.model && modelWithTerms(outcome.model, termed);
  return {
    result: withoutInfinities({
      procedure,
      options,
      measures: outcome.measures ?? {},
      verdict: outcome.verdict,
      ...withCitations(outcome.blocks, [
        declaredMethods(declaration, { ...termed.options, ...outcome.inForce }, termed.table.columns),
        ...leftOut,
        ...prepared.methods,
        ...termed.methods,
        ...sentenceIf(weight !== undefined, 'structure.weighted', {
          name: weight ? titleOf(columnNamed(table, weight)) : '',
        }),
        ...outcome.methods,
      ]),
      reading: outcome.reading,
      warnings: [...leftOut, ...prepared.warnings, ...termed.warnings, ...(outcome.warnings ?? [])],
      next: outcome.next,
      prefill: outcome.prefill,
      estimates: outcome.estimates,
      scores: outcome.scores,
      timing: { fitMs: outcome.fitMs ?? 0, totalMs: performance.now() - started },
    }),
    model: model && {
      ...model,
      content: withMissingCodes(model.content, source),
    },
    change: outcome.change?.columns
      ? { ...outcome.change, columns: inWords(outcome.change.columns, language).map(finiteColumn) }
      : outcome.change,
    savedColumns:
      outcome.savedColumns &&
      spreadOverRows(inWords(outcome.savedColumns, language).map(finiteColumn), sourceRows, table.rowCount),
    table: outcome.table && madeFrom(source, { ...outcome.table, columns: inWords(outcome.table.columns, language) }),
  };
}
