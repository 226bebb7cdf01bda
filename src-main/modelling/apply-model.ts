import type { Table } from '@shared/table/table';
import type { Applied } from './families/family';
import { checkModel } from './families/registry';

export function applyModel(content: unknown, table: Table): Applied {
  const { family, model } = checkModel(content);
  return family.apply(model, table);
}
