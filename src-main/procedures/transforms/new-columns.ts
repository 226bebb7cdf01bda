import type { Message } from '@shared/locales/text';
import { captionOf } from '@shared/table/captions';
import { lostCodesSentence } from '@shared/table/missing-codes';
import { parseDate } from '@shared/table/parse-value';
import { dateColumn, textColumn, type Column, type Table } from '@shared/table/table';
import { splitUnit } from '@shared/table/unit-text';
import { freeName, titleOf, type Role, type Variable } from '@shared/table/variable';

/** Hands out names that are not yet taken, by the table or by earlier calls. */
export type Namer = (wanted: string) => string;

export function namerAvoiding(columns: Pick<Variable, 'name'>[]): Namer {
  const taken = new Set(columns.map(({ name }) => name));
  return (wanted) => {
    const name = freeName(wanted, taken);
    taken.add(name);
    return name;
  };
}

/** What is made from a target must not become a default input, or a model would be given its own answer. */
export function derivedRole(sources: Variable[]): Role {
  return sources.every(({ role }) => role === 'input' || role === 'id') ? 'input' : 'none';
}

/** Gives transformed values their place: over their source, or beside it as `SOURCE_SUFFIX`, which also picks the caption. */
export type Placer = (source: Variable, suffix: string, values: Column) => Column;

/** A share of "GDP (亿元)" is not in 亿元. */
const titleFor = (source: Variable, { unit }: Column): string =>
  source.unit && unit !== source.unit ? splitUnit(titleOf(source))[0] : titleOf(source);

export function placerFor(table: Table, replace: boolean, isCopy?: true): Placer {
  const nameOf = namerAvoiding(table.columns);
  return (source, suffix, values) => ({
    ...values,
    name: replace ? source.name : nameOf(`${source.name}_${suffix}`),
    role: replace ? source.role : derivedRole([source]),
    formula: undefined,
    ...(replace
      ? { label: source.label, givenLabel: source.givenLabel, sources: source.sources, isCopy: source.isCopy }
      : { sources: [source.name], isCopy, caption: captionOf(suffix, { name: titleFor(source, values) }) }),
  });
}

/** Names the missing codes that were given up by those of the columns that take the place of the table's own. */
export function lostCodesIn(table: Table, columns: Column[]): Message[] {
  const stored = new Map(table.columns.map((column) => [column.name, [column]]));
  return columns.flatMap((column) => lostCodesSentence(column, stored.get(column.name) ?? []));
}

/** In a new dataset the rows differ, so a formula keeps the values that it had. */
export function withoutFormulas(table: Table): Table {
  return { ...table, columns: table.columns.map((column) => ({ ...column, formula: undefined })) };
}

/** Column names as values: periods if every one is a period, so that 2019, 2020… become a time axis. */
export function columnOfNames(name: string, names: string[]): Column {
  const dates = names.map(parseDate);
  const unit = dates[0]?.unit;
  if (!unit || dates.some((date) => date?.unit !== unit)) return textColumn(name, names);
  return dateColumn(
    name,
    dates.map((date) => date?.value ?? NaN),
    unit,
  );
}
