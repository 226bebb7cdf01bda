import { beyondTheUnit } from '@shared/table/unit-reach';
import { readTable, type ImportedTable } from '@main/formats/read-table';
import { UserError } from '@shared/errors';
import type { ImportOptions } from '@shared/import/options';
import type { Monitor } from '@shared/jobs/context';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { StepOf } from '@shared/recipes/steps';
import { renamedIn } from '@shared/structure/structure';
import { lostCodesSentence } from '@shared/table/missing-codes';
import { numberColumn, type Column, type Table } from '@shared/table/table';
import { splitUnit } from '@shared/table/unit-text';
import { inOneUnit, unitOf } from '@shared/table/units';
import { freeName } from '@shared/table/variable';
import { isCutOff } from './cut-off';

/** Sheets are often named for their year. Another name is accepted only if the file has no other sheet. */
async function readSheet(
  { files }: StepOf<'import'>,
  options: ImportOptions,
  monitor: Monitor,
): Promise<ImportedTable> {
  try {
    return await readTable(files, options, monitor);
  } catch (error) {
    const lacksSheet = error instanceof UserError && /^import\.no(SuchSheet|Sheets)$/.test(error.detail.key);
    if (!lacksSheet || !options.sheet) throw error;
    const imported = await readTable(files, { ...options, sheet: undefined }, monitor);
    if (imported.sheets.length > 1) throw error;
    return { ...imported, warnings: [message('recipe.otherSheet', { sheet: options.sheet }), ...imported.warnings] };
  }
}

async function readRows(step: StepOf<'import'>, options: ImportOptions, monitor: Monitor): Promise<ImportedTable> {
  const imported = await readSheet(step, options, monitor);
  const growth = step.sheetRows && imported.sheetRows ? imported.sheetRows - step.sheetRows : 0;
  if (growth === 0 || !options.dataRows?.last) return imported;
  const dataRows = { ...options.dataRows, last: Math.max(1, options.dataRows.last + growth) };
  return readSheet(step, { ...options, dataRows }, monitor);
}

const yearIn = (sheet: string): number => Number(/(?:19|20)\d\d/.exec(sheet)?.[0]);

/** A stack of sheets that are named for years takes in later years too. */
async function readStack(step: StepOf<'import'>, monitor: Monitor): Promise<ImportedTable> {
  const { options = {} } = step;
  const imported = await readRows(step, options, monitor);
  if (!Array.isArray(options.stack) || !step.otherSheets) return imported;
  const latest = Math.max(...options.stack.map(yearIn));
  const later = imported.sheets.filter((sheet) => yearIn(sheet) > latest && !step.otherSheets!.includes(sheet));
  return later.length > 0 ? readRows(step, { ...options, stack: [...options.stack, ...later] }, monitor) : imported;
}

/** The same columns, some under other names. */
function withColumns(table: Table, columns: Column[]): Table {
  const structure = table.columns.reduce(
    (own, { name }, place) => renamedIn(own, name, columns[place].name),
    table.structure!,
  );
  return { ...table, columns, structure };
}

/** Each column in the unit, and so under the name, that it came in before. */
function inEarlierUnits(
  table: Table,
  { units = {}, magnitudes = {} }: StepOf<'import'>,
): { table: Table; concerns: Message[] } {
  const names = new Set(table.columns.map(({ name }) => name));
  const earlier = new Map(Object.entries(units));
  const renamed = new Map(
    [...earlier.keys()].filter((name) => !names.has(name)).map((name) => [splitUnit(name)[0], name]),
  );
  const spared = beyondTheUnit(
    table.columns
      .filter(({ name }) => earlier.has(name))
      .map((column) => ({ column, unit: earlier.get(column.name)!, magnitude: magnitudes[column.name] ?? undefined })),
  );
  const changes: { name: string; from: string; to: string; converts: boolean }[] = [];
  const lostCodes: Message[] = [];
  const columns = table.columns.map((column) => {
    const name = earlier.has(column.name) ? column.name : renamed.get(splitUnit(column.name)[0]);
    const [from, to] = [unitOf(column), earlier.get(name!)];
    if (name === undefined || !to || !from || from === to) return column;
    if (spared.has(column)) return { ...column, unit: to };
    const { columns: unified, converted, clash } = inOneUnit([numberColumn(name, [0], { unit: to }), column]);
    if (clash && name !== column.name) return column;
    if (clash || converted.length > 0) changes.push({ name, from, to, converts: !clash });
    renamed.delete(splitUnit(name)[0]);
    lostCodes.push(...lostCodesSentence({ ...unified[1], name }, [column]));
    return { ...unified[1], name };
  });
  const concerns = [...Map.groupBy(changes, ({ from, to }) => `${from}\t${to}`).values()].map((alike) => {
    const [{ from, to, converts }] = alike;
    return message(converts ? 'refresh.converted' : 'refresh.otherUnit', {
      names: alike.map(({ name }) => name),
      from,
      to,
    });
  });
  return { table: withColumns(table, columns), concerns: [...concerns, ...lostCodes] };
}

/** A file may have gained a column under a name that a later step gives to its own. Both are kept. */
function besideReserved(
  table: Table,
  { reserved = [] }: StepOf<'import'>,
): { table: Table; moved: Map<string, string> } {
  const taken = new Set([...reserved, ...table.columns.map(({ name }) => name)]);
  const moved = new Map(
    table.columns.flatMap(({ name }) => (reserved.includes(name) ? [[name, freeName(name, taken)]] : [])),
  );
  const columns = table.columns.map((column) => ({ ...column, name: moved.get(column.name) ?? column.name }));
  return { table: withColumns(table, columns), moved };
}

/** What a refresh needs to know of a file that it has read. */
export interface Edition {
  columns: string[];
  /** How it differs in kind from the edition that the step was made for. */
  concerns: Message[];
}

/** Reads the step's files, which may be a later edition than the one that its choices were made for. */
export async function importEdition(
  step: StepOf<'import'>,
  monitor: Monitor,
): Promise<ImportedTable & Edition & Pick<StepOf<'import'>, 'reserved'>> {
  const imported = await readStack(step, monitor);
  const { table: named, moved } = besideReserved(imported.table, step);
  const { table, concerns } = inEarlierUnits(named, step);
  return {
    ...imported,
    table,
    reserved: moved.size > 0 ? [...moved.keys()] : undefined,
    warnings: [...imported.warnings, ...Array.from(moved, ([name, as]) => message('refresh.nameInUse', { name, as }))],
    columns: table.columns.map(({ name }) => name),
    concerns: [...concerns, ...sentenceIf(await isCutOff(step.files, table), 'refresh.cutOff')],
  };
}
