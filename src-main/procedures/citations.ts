import { message, type Message, type MessageValue } from '@shared/locales/text';
import { placeholdersOf, translate } from '@shared/locales/translate';
import type { Block } from '@shared/output/blocks';
import { citation, referenceEntry, type References } from '@shared/output/reference';
import type { Result } from '@shared/output/result';
import { allReferences } from '@shared/procedures/generated/references';

const works: References = allReferences;

/** Methods and the notes under tables with each `{@ID}` filled in, and the works that they cite, in alphabetical order. */
export function withCitations(
  blocks: Block[],
  sentences: Message[],
): Pick<Result, 'blocks' | 'methods' | 'references'> {
  const cited = new Set<string>();
  function cite<T extends MessageValue>(value: T): T {
    if (Array.isArray(value)) return value.map(cite) as T;
    if (typeof value !== 'object') return value;
    const { key, values = {} } = value as Message;
    const filled = Object.entries(values).map(([name, own]) => [name, cite(own)]);
    for (const name of placeholdersOf(key)) {
      if (!name.startsWith('@')) continue;
      cited.add(name.slice(1));
      filled.push([name, citation(works[name.slice(1)])]);
    }
    return (filled.length > 0 ? message(key, Object.fromEntries(filled)) : value) as T;
  }
  const methods = sentences.map(cite);
  const noted = blocks.map((block) =>
    'notes' in block && block.notes ? { ...block, notes: cite(block.notes) } : block,
  );
  const references = [...cited].map((id) => referenceEntry(works[id]));
  return {
    blocks: noted,
    methods,
    references: references.sort((a, b) => translate(a, 'en').localeCompare(translate(b, 'en'), 'en')),
  };
}
