import type { SavedModel } from '@main/procedures/procedure';
import { LANGUAGES, message, type Message, type Text } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import type { Result } from '@shared/output/result';
import { modelOption, needsDataset } from '@shared/procedures/declaration';
import { methodTitle } from '@shared/procedures/method-title';
import { declarationOf } from '@shared/procedures/registry';
import { rolesOf } from '@shared/procedures/resolve-options';
import type { Item } from '@shared/project/items';
import { titleOf, type Variable } from '@shared/table/variable';

const MOST_NAMES_IN_TITLE = 2;

/** Says how a result was got and what it is about: its first role's variables or the one that it makes, or else the dataset, if one is given. */
export function runTitle({ procedure, options }: Result, dataset: Text, variables: Variable[]): Message {
  const declaration = declarationOf(procedure);
  const title = methodTitle(declaration, options);
  if (declaration.menu === 'tables' && options.title) return message('tables.text', { text: options.title as string });
  // A run of a saved model has roles only for the time and the groups.
  if (modelOption(declaration) || !needsDataset(declaration)) return title;
  const [role] = rolesOf(declaration);
  const names = role ? (options[role[0]] as string[]) : typeof options.name === 'string' ? [options.name] : [];
  const titles = (names.length > MOST_NAMES_IN_TITLE ? [] : names).map((name) =>
    titleOf(variables.find((variable) => variable.name === name) ?? { name, label: '' }),
  );
  const subject = titles.length > 0 || dataset === '' ? titles : [dataset];
  return subject.length > 0 ? message('result.name', { title, subject }) : title;
}

/** A run's result and its model share a title, with a number if either would not be the first to have it. */
export function freeTitle(title: Message, items: Item[]): Message {
  const inWords = (text: Text): string[] => LANGUAGES.map((language) => translate(text, language));
  const taken = new Set(
    items.flatMap(({ kind, name }) => (kind === 'result' || kind === 'model' ? inWords(name) : [])),
  );
  let free = title;
  for (let number = 2; inWords(free).some((words) => taken.has(words)); number++)
    free = message('result.again', { title, number });
  return free;
}

/** What later steps of a recipe call a model to which its own step gave no name. */
export const nameByTargets = (targets: string[]): string => targets.join('+').slice(0, 60);

export const unnamedModel = ({ summary }: SavedModel): string => nameByTargets(summary.targets.map(({ name }) => name));
