import type { Block } from '@shared/output/blocks';
import type { Table } from '@shared/table/table';
import { checkModel } from './families/registry';

export function whatIf(content: unknown, texts: string[], source?: Table): Block[] {
  const { family, model } = checkModel(content);
  return family.whatIf(model, texts, source);
}
