import type { Language } from '@shared/locales/text';
import type { Table } from '@shared/table/table';
import { writeWhole } from '../write-file';

export function exportModel(
  content: unknown,
  path: string,
  _options: { language: Language; data?: Table },
): Promise<void> {
  return writeWhole(path, JSON.stringify(content));
}
