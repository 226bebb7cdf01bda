import type { MessageKey } from '../locales/catalogue';

/** What a model can be written as. Extensions have no dot. */
export const MODEL_EXPORTS: { extension: string; label: MessageKey }[] = [
  { extension: 'json', label: 'fileType.model' },
];
