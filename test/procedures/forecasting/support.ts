import { LANGUAGES } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import { showTable } from '@shared/output/table-text';
import { blockSchema } from '@shared/output/blocks';
import { expect } from 'vitest';
import { tableFrom, transform } from '../transforms/support';

export const range = <T>(length: number, valueAt: (index: number) => T) => Array.from({ length }, (_, i) => valueAt(i));

/** Runs a procedure, and checks that its blocks can be stored and read in both languages. */
export async function analyse(procedure: string, columns: Parameters<typeof tableFrom>[0], options = {}) {
  const run = await transform(procedure, tableFrom(columns), options);
  for (const block of run.blocks) {
    blockSchema.parse(block);
    for (const language of LANGUAGES) {
      const shown =
        block.type === 'table' ? showTable(block, language) : translate(block.text ?? block.title, language);
      expect(JSON.stringify(shown)).not.toMatch(/NaN|undefined|Infinity/);
    }
  }
  const byId = Object.fromEntries(run.blocks.map((block) => [block.id, block]));
  expect(Object.keys(byId)).toHaveLength(run.blocks.length);
  return { ...run, byId };
}
