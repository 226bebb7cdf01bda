// The columns of model terms, worked out in the same way for fitting and for predicting.
import { indices } from '@shared/arrays/indices';
import { UserError } from '@shared/errors';
import { evaluateFormula } from '@shared/formula/evaluate';
import { formulaInputs, readsSeries } from '@shared/formula/live';
import { numbersOf } from '@shared/formula/vector';
import { sentenceIf, type Message } from '@shared/locales/text';
import { withoutMissingCodes } from '@shared/table/rows';
import {
  columnNamed,
  dateColumn,
  isMissing,
  numberColumn,
  tableOf,
  textColumn,
  type Column,
  type Table,
} from '@shared/table/table';
import { categoryField, type Field } from './field';
import { matchInputs } from './match-inputs';
import type { Model, ModelInput, ModelTerm } from './model';

export const sourcesOf = ({ formula, marks }: ModelTerm): string[] => [
  ...new Set([...formulaInputs(formula), ...marks.map(({ name }) => name)]),
];

export function termColumns(terms: ModelTerm[], table: Table): Column[] {
  const read = (name: string): Column => withoutMissingCodes(columnNamed(table, name));
  const crossed = new Set(terms.flatMap(({ marks }) => marks.map(({ name }) => name)));
  const fields = new Map([...crossed].map((name) => [name, categoryField(read(name))]));
  return terms.map(({ name, formula, marks }) => {
    const values = marks.reduce(
      (product, mark) => {
        const { values: positions, categories } = fields.get(mark.name)!;
        const marked = categories!.indexOf(mark.category);
        return product.map((value, row) => (positions[row] >= 0 ? value * Number(positions[row] === marked) + 0 : NaN));
      },
      numbersOf(evaluateFormula(formula, read, { ...table, refusesRepeats: true })),
    );
    return numberColumn(name, values);
  });
}

/** Where terms have no value though their variables do, as with the log of zero. No typical value can stand in there. */
export function undefinedAt(
  terms: ModelTerm[],
  columns: Column[],
  table: Table,
  rows: Int32Array,
): { rows: Int32Array; names: string[] } {
  const lost = terms.map((term, place) => {
    const sources = sourcesOf(term).map((name) => withoutMissingCodes(columnNamed(table, name)).values);
    return rows.filter(
      (row) => isMissing(columns[place].values[row]) && !sources.some((values) => isMissing(values[row])),
    );
  });
  return {
    rows: Int32Array.from(new Set(lost.flatMap((own) => [...own]))),
    names: terms.filter((_, place) => lost[place].length > 0).map(({ name }) => name),
  };
}

/** A matched variable as formulas read it. A category that the model never met is its typical one, as among the inputs. */
function sourceColumn(source: ModelInput, { values, categories, dateUnit }: Field, isCoded: boolean): Column {
  const { name } = source;
  if (source.kind !== 'category') return dateUnit ? dateColumn(name, values, dateUnit) : numberColumn(name, values);
  const known = new Set(source.categories);
  const spelt = categories!.map((category) => (known.has(category) ? category : source.typical));
  const texts = Array.from(values, (position) => spelt[position] ?? null);
  const codes = texts.map((text) => Number(text ?? NaN));
  return isCoded ? numberColumn(name, codes) : textColumn(name, texts);
}

/** The variables that a model asks for: its inputs, with the sources of its terms in place of the terms. */
export function rawInputs(model: Model): ModelInput[] {
  const { columns = [], sources = [] } = model.terms ?? {};
  const made = new Set(columns.map(({ name }) => name));
  const plain = model.inputs.filter(({ name }) => !made.has(name));
  return [...plain, ...sources.filter(({ name }) => !plain.some((input) => input.name === name))];
}

/** The table with the columns of the model's terms, and the rows that cannot be predicted for lack of one. */
export function withModelTerms(model: Model, table: Table): { table: Table; lost: Int32Array; warnings: Message[] } {
  if (!model.terms) return { table, lost: new Int32Array(), warnings: [] };
  const { columns: terms, sources, coded } = model.terms;
  const lagged = terms.filter(({ formula }) => readsSeries(formula)).map(({ name }) => name);
  if (lagged.length > 0) throw new UserError('modelTerms.lagged', { names: lagged });
  const fields = matchInputs(sources, table);
  const raw = tableOf(sources.map((own, place) => sourceColumn(own, fields[place], coded.includes(own.name))));
  const columns = termColumns(terms, raw);

  const { rows: lost, names } = undefinedAt(terms, columns, raw, indices(table.rowCount));
  const others = table.columns.filter(({ name }) => !terms.some((term) => term.name === name));
  // Those rows get no prediction, so they must not be reported as filled in.
  for (const { name, values } of columns) {
    const input = model.inputs.find((own) => own.name === name);
    if (input?.kind === 'number') for (const row of lost) values[row] = input.typical;
  }
  return {
    table: { ...table, columns: [...others, ...columns] },
    lost,
    warnings: sentenceIf(lost.length > 0, 'modelTerms.unpredicted', { names, count: lost.length }),
  };
}
