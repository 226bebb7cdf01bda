// The results of a project that a procedure may read.
import { UserError } from '@shared/errors';
import { message, type Message } from '@shared/locales/text';
import { CONSTANT_KEY } from '@shared/output/records';
import type { Source } from '@shared/output/result';
import { resultsOption, type Declaration, type RawOptions, type ResultsOption } from '@shared/procedures/declaration';
import { storedResultSchema, type Item } from '@shared/project/items';
import { labelOf, type Contents } from './journal';

type Holds = ResultsOption['holds'];

export function sourceOf({ blobs }: Contents, { revision }: Item): Source {
  const { procedure, options, estimates, scores } = blobs.readJson(revision, storedResultSchema).result;
  return { procedure, options, estimates, scores };
}

export function resultsHolding(contents: Contents, holds: Holds): Item[] {
  return contents.items().filter((item) => item.kind === 'result' && sourceOf(contents, item)[holds]);
}

/** Those that the resolved settings name, in their order. */
export function resultsNamed(contents: Contents, declaration: Declaration, options: RawOptions): Item[] {
  const [option] = resultsOption(declaration) ?? [];
  return (option === undefined ? [] : (options[option] as string[])).map((id) => {
    const item = contents.items().find((own) => own.kind === 'result' && labelOf(own) === id);
    if (!item) throw new UserError('tables.sourceGone');
    return item;
  });
}

export function aboutSource({ estimates, scores }: Source, holds: Holds): Message {
  if (holds === 'scores') return message('tables.about.scores', { count: scores?.tested?.count ?? 0 });
  const terms = estimates?.equations[0]?.terms.filter(({ key }) => key !== CONSTANT_KEY) ?? [];
  const names = new Set([...terms.map(({ level, title }) => level?.of ?? title), ...(estimates?.effects ?? [])]);
  return message('tables.about.estimates', { count: estimates?.fit.n ?? 0, names: [...names] });
}
