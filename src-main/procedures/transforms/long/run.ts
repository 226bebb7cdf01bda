import { indices } from '@shared/arrays/indices';
import { UserError } from '@shared/errors';
import { message, sentenceIf } from '@shared/locales/text';
import type { long } from '@shared/procedures/transforms/long/declaration';
import { captionOf } from '@shared/table/captions';
import { lostCodesSentence } from '@shared/table/missing-codes';
import { parseDate } from '@shared/table/parse-value';
import { takeRows, takeValues } from '@shared/table/rows';
import { checkTableSize, columnNamed, type Column } from '@shared/table/table';
import { conversionSentences, inOneUnit, unitOf } from '@shared/table/units';
import { titleOf } from '../../common/tables';
import type { Procedure } from '../../procedure';
import { columnOfNames, namerAvoiding, withoutFormulas } from '../new-columns';
import { newDatasetSentence } from '../record';
import { becameText, stackColumns } from '../stack';

/** The columns named for periods, if there are several; otherwise all the numeric ones. */
function usualSources(columns: Column[]): Column[] {
  const periods = columns.filter(({ name }) => parseDate(name));
  return periods.length > 1 ? periods : columns.filter(({ type }) => type === 'number');
}

/** A name that the user typed needs no label. */
const captionedIfUnnamed = (column: Column): Column =>
  !column.label && ['variable', 'value', 'region'].includes(column.name)
    ? { ...column, caption: captionOf(column.name) }
    : column;

export const run: Procedure<typeof long> = (table, { variables, by, namesTo, valuesTo }) => {
  const named = (names: string[]): Column[] => names.map((name) => columnNamed(table, name));
  const sources =
    variables.length > 0 ? named(variables) : usualSources(table.columns.filter(({ name }) => !by.includes(name)));
  if (sources.length === 0) throw new UserError('option.needsVariables', { option: message('role.variables'), min: 1 });
  const kept = by.length > 0 ? named(by) : table.columns.filter((column) => !sources.includes(column));
  const width = sources.length;
  checkTableSize(table.rowCount * width, kept.length + 2);

  const cells = indices(table.rowCount * width);
  const oldRows = cells.map((cell) => Math.floor(cell / width));
  const oldColumns = cells.map((cell) => cell % width);
  const nameOf = namerAvoiding(kept);
  const names = sources.map(({ name }) => name);
  const unified = inOneUnit(sources);
  if (unified.clash) {
    const examples = unified.clash.map((unit) => sources.find((column) => unitOf(column) === unit)!.name);
    throw new UserError('toLong.unitClash', { names: examples, units: unified.clash });
  }
  const labels = columnOfNames(
    nameOf(namesTo.trim()),
    unified.columns.map(({ name }) => name),
  );
  const values = stackColumns(nameOf(valuesTo.trim()), unified.columns);
  const repeated = withoutFormulas(takeRows({ ...table, columns: kept }, oldRows));
  const places = cells.map((cell) => oldColumns[cell] * table.rowCount + oldRows[cell]);
  const result = {
    ...repeated,
    columns: [
      ...repeated.columns,
      ...[takeValues(labels, oldColumns), takeValues(values, places)].map(captionedIfUnnamed),
    ],
  };
  return {
    blocks: [],
    methods: [
      message('toLong.methods.stacked', { names: sources.map(titleOf), name: values.name }),
      ...sentenceIf(by.length > 0, 'toLong.methods.kept', { names: kept.map(titleOf) }),
      ...conversionSentences(sources, unified),
    ],
    reading: [message('toLong.done', { names, name: values.name }), newDatasetSentence(result)],
    warnings: [
      ...(becameText(values, sources) ? [message('transform.mixedTypes')] : []),
      ...lostCodesSentence(values, sources),
      ...conversionSentences(sources, unified),
    ],
    table: result,
  };
};
