// A column that Almanac adds has a name for scripts, and a caption that becomes its label in the user's language.
import type { MessageKey } from '../locales/catalogue';
import { message, type Language, type Message, type MessageValues } from '../locales/text';
import { translate } from '../locales/translate';
import { tableOf, type Column, type Table } from './table';
import type { Variable } from './variable';

/** The message `column.KIND`. */
export const captionOf = (kind: string, values?: MessageValues): Message =>
  message(`column.${kind}` as MessageKey, values);

/** For columns whose captions go by their names alone. */
export const captionedTable = (columns: Column[]): Table =>
  tableOf(columns.map((column) => ({ caption: captionOf(column.name), ...column })));

export function inWords(columns: Column[], language: Language): Column[] {
  return columns.map(({ caption, ...column }) => {
    const label = caption && translate(caption, language);
    return label ? { ...column, label, givenLabel: label } : column;
  });
}

/** The label if the user or their file gave it, and not Almanac. */
export const ownLabel = ({ label, givenLabel }: Pick<Variable, 'label' | 'givenLabel'>): string =>
  label === givenLabel ? '' : label;
