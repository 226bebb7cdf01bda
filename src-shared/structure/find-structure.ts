import { UserError } from '../errors';
import { readsSeries } from '../formula/live';
import { ranksOf } from '../table/row-order';
import { rowsWhere, withoutMissingCodes } from '../table/rows';
import { columnNamed, ROW_FLAG, type Column, type Table } from '../table/table';
import { withSourcesFound } from './find-copies';
import { findCounts } from './find-counts';
import { isNamedForTime, namesYears, timeCandidates, type TimeCandidate } from './find-time';
import { combinations, isExperiment, namesUnits, panelUnit, repeatedUnit, tellsApart } from './find-unit';
import { namesEachRow, numbersRows, roleApart } from './identifiers';
import { DURATION_NAME, isNamed, PLACE_NAME, ROW_NUMBER_NAME, SUBJECT_NAME } from './names';
import { spacingOf, spanOf } from './periods';
import { structureColumns, type Structure, type StructureChoice } from './structure';
import { timeColumn } from './time-column';

type Keys = Pick<Structure, 'unit' | 'time'>;

/** Records with an ID each are a series too, if so many fill every period in turn. */
const FEWEST_IN_LOG = 10;

export function partRows({ rowCount, rowFlags }: Table): Int32Array {
  return rowsWhere(rowCount, (row) => !((rowFlags?.[row] ?? 0) & ROW_FLAG.total));
}

/** Each row is a patient or a firm of its own, which a mere row number does not show. */
function rowsAreNamed(columns: Column[], rows: Int32Array): boolean {
  return columns.some(
    (column) =>
      (isNamed(column, SUBJECT_NAME) || isNamed(column, PLACE_NAME)) &&
      !isNamed(column, ROW_NUMBER_NAME) &&
      roleApart(column, rows) === 'id' &&
      namesEachRow(column, rows),
  );
}

function findKeys(columns: Column[], rows: Int32Array, choice: StructureChoice): Keys {
  const areNamed = rowsAreNamed(columns, rows);
  const free = columns.filter(({ name }) => !Object.values(choice).flat().includes(name));
  const candidates: Iterable<TimeCandidate> = choice.time
    ? [{ names: choice.time, isCertain: true }].filter(({ names }) => names.length > 0)
    : timeCandidates(free);
  let recurring: string[] | undefined;
  for (const { names, isCertain } of candidates) {
    const column = timeColumn({ columns }, names)!;
    const time = ranksOf(column);
    const timed = time.ranks.includes(time.count) ? rows.filter((row) => time.ranks[row] < time.count) : rows;
    if (timed.length < rows.length / 2 || combinations(timed, [time]) < 2) continue;
    const others = free.filter(({ name }) => !names.includes(name));
    const given = choice.unit?.map((name) => ranksOf(columnNamed({ columns }, name)));
    if (given && tellsApart(timed, [...given, time])) return { unit: choice.unit!, time: names };
    if (!given) {
      const isOnePerTime = tellsApart(timed, [time]);
      // Visits on different days tell rows apart by themselves, and still belong to their patients.
      const unit = isOnePerTime ? repeatedUnit(others, rows, true) : panelUnit(others, timed, time);
      const mayBeFactor = !isCertain && isNamed(column, DURATION_NAME);
      if (mayBeFactor && unit.length > 0 && isExperiment(others, timed, time, unit)) continue;
      const isSeries =
        isOnePerTime && (!areNamed || (timed.length >= FEWEST_IN_LOG && spanOf(column) === timed.length));
      if (unit.length > 0 || isSeries) return { unit, time: names };
    }
    if (isCertain && !areNamed) recurring ??= names;
  }
  const time = choice.time ?? recurring ?? [];
  const others = free.filter(({ name }) => !time.includes(name));
  return { unit: choice.unit ?? repeatedUnit(others, rows, areNamed), time };
}

function checkChoice(table: Table, choice: StructureChoice): void {
  const names = Object.values(choice).flatMap((part) => part ?? []);
  for (const name of names) columnNamed(table, name);
  const twice = names.find((name, place) => names.indexOf(name) < place);
  if (twice !== undefined) throw new UserError('option.twoRoles', { name: twice });
  const [weight] = choice.weight ?? [];
  if (weight !== undefined && columnNamed(table, weight).type !== 'number')
    throw new UserError('structure.weightNotNumber', { name: weight });
}

/** People give a year or a region the role None to keep it out of models, and it still says what a row is. */
function mayBeKey(column: Column): boolean {
  const { role } = column;
  return role === 'input' || role === 'id' || (role === 'none' && (isNamedForTime(column) || namesUnits(column)));
}

/** The one place that decides what a row is. What `choice` leaves out is found from the names and values. */
export function findStructure(table: Table, choice: StructureChoice = {}): Structure {
  checkChoice(table, choice);
  const rows = partRows(table);
  const chosen = Object.values(choice).flat();
  const columns = table.columns
    .filter((column) => mayBeKey(column) || chosen.includes(column.name))
    // What goes by the time cannot tell it.
    .filter(({ name, formula }) => !formula || !readsSeries(formula) || chosen.includes(name))
    .map(withoutMissingCodes);
  const { unit: found, time } = findKeys(columns, rows, choice);
  // Sex by outcome by year is a table like any other, where regions by years are a panel.
  const isCrossed =
    !choice.unit && found.length > 1 && !found.some((name) => namesUnits(columnNamed({ columns }, name)));
  const isTabulated = (isCrossed || found.length + time.length === 0) && columns.length === table.columns.length;
  const counts = isTabulated && !choice.weight ? findCounts(columns, rows) : undefined;
  const [unit, weight] = counts === undefined ? [found, choice.weight?.at(0)] : [[], counts];
  const timed = timeColumn(table, time);
  const isChosen = Object.values(choice).some(Boolean);
  return { unit, time, weight, spacing: timed && spacingOf(timed), chosen: isChosen || undefined };
}

/** The columns that should no longer be default inputs, with their new roles. */
export function columnsSetApart(table: Table, structure: Structure): Column[] {
  const rows = partRows(table);
  const keys = structureColumns(structure);
  const isKey = (column: Column): boolean => {
    if (!keys.includes(column.name)) return false;
    // Where cities have no years, a city is also a category that a model may use.
    if (structure.unit.includes(column.name)) return structure.time.length > 0 || !isNamed(column, PLACE_NAME);
    return structure.chosen === true || column.name === structure.weight || isNamedForTime(column);
  };
  return table.columns.flatMap((column) => {
    if (column.role !== 'input') return [];
    const role = isKey(column) || namesYears(column) || numbersRows(table, column) ? 'id' : roleApart(column, rows);
    return role ? [{ ...column, role: column.name === structure.weight ? 'none' : role }] : [];
  });
}

/** The table with its structure, and with copies and whatever is no measurement kept out of the default inputs. */
export function withStructure(table: Table, structure = findStructure(table)): Table {
  const apart = new Map(columnsSetApart(table, structure).map((column) => [column.name, column]));
  return {
    ...table,
    structure,
    columns: withSourcesFound(table.columns.map((column) => apart.get(column.name) ?? column)),
  };
}
