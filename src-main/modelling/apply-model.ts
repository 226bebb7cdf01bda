import { UserError } from '@shared/errors';
import type { NameMatch } from '@shared/import/options';
import type { Language } from '@shared/locales/text';
import { inWords } from '@shared/table/captions';
import { columnNamed, type Table } from '@shared/table/table';
import type { Applied } from './families/family';
import { checkModel } from './families/registry';

export interface Applying {
  /** The columns that the user chose for inputs. */
  matches?: NameMatch[];
  /** Of the new columns' labels. */
  language?: Language;
}

/** A matched column also keeps its own name, under which another input may want it. */
function withMatches(table: Table, matches: NameMatch[], inputs: string[]): Table {
  const byName = new Map(table.columns.map((column) => [column.name, column]));
  for (const { was: name, now } of matches) {
    if (!inputs.includes(name)) throw new UserError('apply.noSuchInput', { name, inputs });
    byName.set(name, { ...columnNamed(table, now), name });
  }
  return { ...table, columns: [...byName.values()] };
}

export function applyModel(content: unknown, table: Table, { matches = [], language = 'en' }: Applying = {}): Applied {
  const { family, model } = checkModel(content);
  const given =
    matches.length > 0
      ? withMatches(
          table,
          matches,
          family.summarise(model).inputs.map(({ name }) => name),
        )
      : table;
  const { columns, warnings } = family.apply(model, given);
  return { columns: inWords(columns, language), warnings };
}
