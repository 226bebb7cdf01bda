// Turns a `terms` option into columns and inputs, so that an implementation meets them as ordinary variables.
import { categoryCounts, categoryField, numberField } from '@main/modelling/field';
import { withMissingCodes } from '@main/modelling/missing-codes';
import { MODEL_LIMITS, type Model, type ModelInput, type ModelTerm } from '@main/modelling/model';
import { summariseModel } from '@main/modelling/model-file';
import { commonest, describeCategories, describeNumbers } from '@main/modelling/preprocessing/fit-encoding';
import { sourcesOf, termColumns, undefinedAt } from '@main/modelling/term-columns';
import { UserError } from '@shared/errors';
import { readsSeries } from '@shared/formula/live';
import { currentInputs, factorsOf, partedTerm, termName, termTitle } from '@shared/formula/terms';
import { sentenceIf, type Message } from '@shared/locales/text';
import type { Declaration, RawOptions } from '@shared/procedures/declaration';
import { NO_STRUCTURE } from '@shared/structure/structure';
import { withoutMissingCodes } from '@shared/table/rows';
import { columnNamed, isMissing, type Column, type Table } from '@shared/table/table';
import { freeName, isCategorical } from '@shared/table/variable';
import type { SavedModel } from './procedure';

const MOST_COLUMNS_OF_TERM = 500;

type Titled = ModelTerm & { label: string };

export interface WithTerms {
  table: Table;
  options: RawOptions;
  /** The given rows, without those for which a term does not exist. */
  rows: Int32Array;
  terms: ModelTerm[];
  jointInputs: string[];
  methods: Message[];
  warnings: Message[];
}

const read = (table: Table, name: string): Column => withoutMissingCodes(columnNamed(table, name));

/** A term's columns: one, or one for each combination of its categories' levels, leaving out their first. */
function expanded(term: string, table: Table, rows: Int32Array): Titled[] {
  const { formula, crossed } = partedTerm(term, table.columns);
  const titleOf = (name: string): string => columnNamed(table, name).label || name;
  const levelsOf = crossed.map((name) => {
    const field = categoryField(read(table, name));
    const { categories = [], labels = categories } = field;
    const levels = commonest(categoryCounts(field, rows), Infinity).slice(1);
    if (levels.length === 0) throw new UserError('modelTerms.oneLevel', { term, name });
    // A variable of zeros and ones is its own indicator.
    const isFlag = categories.join() === '0,1';
    return levels.map((level) => ({ name, category: categories[level], label: labels[level], isFlag }));
  });
  const count = levelsOf.reduce((product, { length }) => product * length, 1);
  if (count > MOST_COLUMNS_OF_TERM)
    throw new UserError('modelTerms.tooMany', { term, count, max: MOST_COLUMNS_OF_TERM });
  const combinations = levelsOf.reduce<(typeof levelsOf)[number][]>(
    (earlier, levels) => earlier.flatMap((marks) => levels.map((level) => [...marks, level])),
    [[]],
  );
  return combinations.map((marks) => {
    const factors = factorsOf(term).map(({ formula: own, column }) => {
      const [name, label] = [termName(own), termTitle(own, titleOf)];
      const mark = marks.find((level) => level.name === column && !level.isFlag);
      return mark ? { name: `${name}=${mark.category}`, label: `(${label} = ${mark.label})` } : { name, label };
    });
    return {
      name: factors.map(({ name }) => name).join('*'),
      label: factors.map(({ label }) => label).join(' × '),
      formula,
      marks: marks.map(({ name, category }) => ({ name, category })),
    };
  });
}

/** The inputs and terms that cannot change while the others stay as they are. */
function jointAmong(inputs: string[], terms: ModelTerm[]): string[] {
  const parts = [
    ...inputs.map((name) => ({ name, reads: [name] })),
    ...terms.map(({ name, formula, marks }) => ({
      name,
      reads: [...currentInputs(formula), ...marks.map((mark) => mark.name)],
    })),
  ];
  const readers = Map.groupBy(
    parts.flatMap(({ name, reads }) => [...new Set(reads)].map((source) => ({ name, source }))),
    ({ source }) => source,
  );
  return [...new Set([...readers.values()].flatMap((own) => (own.length > 1 ? own.map(({ name }) => name) : [])))];
}

/** `table` has every stored row, because the period before a selected row need not be selected. */
export function withTerms(declaration: Declaration, options: RawOptions, table: Table, given: Int32Array): WithTerms {
  const [option, spec] = Object.entries(declaration.options).find(([, { kind }]) => kind === 'terms') ?? [];
  const typed = option ? (options[option] as string[]) : [];
  if (spec?.kind !== 'terms' || typed.length === 0 || given.length === 0)
    return { table, options, rows: given, terms: [], jointInputs: [], methods: [], warnings: [] };
  const inputs = options[spec.joins] as string[];
  const targets = (options[spec.explains] as string[]).map((name) => read(table, name).values);
  const labelled = given.filter((row) => !targets.some((values) => isMissing(values[row])));
  const taken = new Set(table.columns.map(({ name }) => name));
  const terms = typed
    .flatMap((term) => expanded(term, table, labelled))
    .map((term) => ({ ...term, name: freeName(term.name, taken) }));
  const columns = termColumns(terms, table).map((column, place) => ({ ...column, label: terms[place].label }));

  const lagged = columns.filter((_, place) => readsSeries(terms[place].formula));
  const timed = given.filter((row) => !lagged.some(({ values }) => isMissing(values[row])));
  const lost = undefinedAt(terms, columns, table, timed);
  const gone = new Set(lost.rows);
  const rows = timed.filter((row) => !gone.has(row));
  if (rows.length === 0)
    throw new UserError('modelTerms.noRows', { names: timed.length > 0 ? lost.names : lagged.map(({ name }) => name) });

  const { time, unit } = table.structure ?? NO_STRUCTURE;
  const early = given.length - timed.length;
  const undefinedRows = sentenceIf(gone.size > 0, 'modelTerms.valueless', { names: lost.names, count: gone.size });
  const alone = new Set(
    typed.flatMap(factorsOf).flatMap(({ column }) => (column === undefined || inputs.includes(column) ? [] : column)),
  );
  return {
    table: { ...table, columns: [...table.columns, ...columns] },
    options: { ...options, [spec.joins]: [...inputs, ...terms.map(({ name }) => name)] },
    rows,
    terms,
    jointInputs: jointAmong(inputs, terms),
    methods: [
      ...sentenceIf(lagged.length > 0, unit.length > 0 ? 'modelTerms.byUnit' : 'modelTerms.byTime', { time, unit }),
      ...sentenceIf(early > 0, 'modelTerms.noEarlier', { count: early }),
      ...undefinedRows,
    ],
    warnings: [...undefinedRows, ...sentenceIf(alone.size > 0, 'modelTerms.noMainEffect', { names: [...alone] })],
  };
}

function describeSource(column: Column, rows: Int32Array): ModelInput {
  if (column.type !== 'text' && !isCategorical(column)) {
    const field = numberField(column, column.values);
    return { ...describeNumbers(field, rows).variable, ...(field.dateUnit && { dateUnit: field.dateUnit }) };
  }
  const field = categoryField(column);
  const counts = categoryCounts(field, rows);
  return describeCategories(field, counts, commonest(counts, MODEL_LIMITS.levels));
}

/** The model, told how to make its terms from raw columns. */
export function modelWithTerms(saved: SavedModel, { terms, table, rows }: WithTerms): SavedModel {
  if (terms.length === 0) return saved;
  const model = saved.content as Model;
  const used = terms.filter(({ name }) => model.inputs.some((input) => input.name === name));
  if (used.length === 0) return saved;
  const raw = [...new Set(used.flatMap(sourcesOf))].map((name) => read(table, name));
  const described = { inputs: raw.map((column) => describeSource(column, rows)) };
  const content = {
    ...model,
    terms: {
      columns: used.map(({ name, formula, marks }) => ({ name, formula, marks })),
      sources: (withMissingCodes(described, table) as typeof described).inputs,
      coded: raw.filter((column) => column.type === 'number' && isCategorical(column)).map(({ name }) => name),
    },
  };
  return { summary: summariseModel(content), content };
}
