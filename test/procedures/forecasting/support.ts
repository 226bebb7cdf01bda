import { LANGUAGES } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import { showTable } from '@shared/output/table-text';
import { blockSchema } from '@shared/output/blocks';
import { expect } from 'vitest';
import { analyse as resultOf } from '../support';
import { tableFrom, transform } from '../transforms/support';

export const range = <T>(length: number, valueAt: (index: number) => T) => Array.from({ length }, (_, i) => valueAt(i));

/** Checks that a run's blocks can be stored and read in both languages. */
function checked(run) {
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

export const analyse = async (procedure: string, columns: Parameters<typeof tableFrom>[0], options = {}) =>
  checked(await transform(procedure, tableFrom(columns), options));

/** For a procedure that makes no data. */
export const readAnalysis = async (procedure: string, columns: Parameters<typeof tableFrom>[0], options = {}) =>
  checked(await resultOf(procedure, tableFrom(columns), options));
