import type { MessageKey } from '../locales/catalogue';

/** What a model can be exported as. Extensions have no dot. */
export const MODEL_EXPORTS: { extension: string; label: MessageKey }[] = [
  { extension: 'xlsx', label: 'modelExport.xlsx' },
  { extension: 'txt', label: 'modelExport.txt' },
  { extension: 'py', label: 'modelExport.py' },
  { extension: 'm', label: 'modelExport.m' },
  { extension: 'onnx', label: 'modelExport.onnx' },
  { extension: 'json', label: 'fileType.model' },
];
