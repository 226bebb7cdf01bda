import { UserError } from '@shared/errors';
import { finder, matchByName } from '@shared/models/matches';
import { withoutMissingCodes } from '@shared/table/rows';
import type { Column, Table } from '@shared/table/table';
import { categoryField, numberField, type Field } from './field';
import { blankMissingCodes } from './missing-codes';
import { categoryLabels, type ModelInput } from './model';
import { documentField } from './preprocessing/term-features';

const LAST_YEAR = 9999;

function readCategories(column: Column, input: ModelInput & { kind: 'category' }): Field {
  const field = categoryField(column);
  const find = finder(input.categories, categoryLabels(input));
  const categories = field.categories!.map(
    (text, own) => input.categories[find(text) ?? find(field.labels?.[own] ?? text) ?? -1] ?? text,
  );
  return { ...field, categories };
}

function readNumbers(column: Column, { name, dateUnit }: ModelInput & { kind: 'number' }): Float64Array {
  if (column.type === 'text') {
    return Float64Array.from(column.values, (text) => {
      if (text === null || text.trim() === '') return NaN;
      if (dateUnit || !Number.isFinite(Number(text)))
        throw new UserError(dateUnit ? 'apply.notDate' : 'apply.notNumber', { name, value: text });
      return Number(text);
    });
  }
  // One file's years may have been read as dates and another's as numbers.
  if (column.type === 'date' && !dateUnit) {
    if (column.dateUnit !== 'year') throw new UserError('apply.dateForNumber', { name });
    return column.values.map((value) => new Date(value).getUTCFullYear());
  }
  if (column.type === 'date' || !dateUnit) return column.values;
  return column.values.map((value) => {
    if (!(value > 0 && value < 1e8)) return value;
    if (dateUnit === 'year' && value <= LAST_YEAR) return Date.UTC(value, 0);
    throw new UserError('apply.notDate', { name, value: String(value) });
  });
}

/** The table's columns for a model's variables, matched by name, with categories spelt as the model spells them. */
export function matchInputs(inputs: ModelInput[], table: Table): Field[] {
  const columns = matchByName(
    inputs,
    table.columns.map(({ name }) => name),
  ).map((place): Column | undefined => table.columns[place ?? -1]);
  const names = inputs.filter((_, index) => !columns[index]).map(({ name }) => name);
  if (names.length > 0) throw new UserError('apply.missingColumns', { names });
  return inputs.map((input, index) => {
    const column = withoutMissingCodes(columns[index]!);
    if (input.kind === 'text') return documentField(column, input.reading);
    const field =
      input.kind === 'category' ? readCategories(column, input) : numberField(column, readNumbers(column, input));
    return blankMissingCodes(field, input);
  });
}
