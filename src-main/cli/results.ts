import { labelOf } from '@main/project/journal';
import { marksOf } from '@main/project/marks';
import { resultsHolding, sourceOf } from '@main/project/result-sources';
import { UserError } from '@shared/errors';
import { LANGUAGES, message, sentenceIf } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import type { Source } from '@shared/output/result';
import { resultsOption, type Declaration, type RawOptions } from '@shared/procedures/declaration';
import type { Item } from '@shared/project/items';
import type { OptionValues } from 'commander';
import { splitNames } from './procedure-flags';
import { usingProject } from './project';
import type { Terminal } from './terminal';

const namesOf = ({ name }: Item): string[] => LANGUAGES.map((language) => translate(name, language));

/** By its name in either language, or by its place among those that fit. */
function resultCalled(name: string, fitting: Item[]): Item {
  const named = fitting.filter((item) => namesOf(item).includes(name));
  const item = named.length === 1 ? named[0] : fitting[Number(name) - 1];
  if (item) return item;
  const names = fitting.map((own, at) => message('tables.numbered', { number: at + 1, name: own.name }));
  throw new UserError('tables.noSuchResult', { name, names });
}

/** The results of `--project` that the procedure's flag names, or else all that it can read. */
export function readResults(
  declaration: Declaration,
  flags: OptionValues,
  terminal: Terminal,
): Promise<{ named?: RawOptions; results?: Source[] }> {
  const [option, { holds }] = resultsOption(declaration)!;
  return usingProject(flags.project, (project) => {
    const fitting = resultsHolding(project, holds);
    const known = new Set(fitting.flatMap(namesOf));
    const asked = (fitting.length > 0 ? flags[option] : undefined) as string[] | undefined;
    const items = [
      ...new Set(
        asked?.flatMap((list) => splitNames(list, known)).map((name) => resultCalled(name, fitting)) ?? fitting,
      ),
    ];
    const { stale } = marksOf(project);
    const names = items.flatMap(({ id, name }) => (stale.includes(id) ? name : []));
    terminal.warn(sentenceIf(names.length > 0, 'tables.staleSources', { names }));
    return Promise.resolve({
      named: { [option]: items.map(labelOf) },
      results: items.map((item) => sourceOf(project, item)),
    });
  });
}
