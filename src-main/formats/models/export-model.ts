import { parse } from 'node:path';
import { parseAnyModel, type AnyModel } from '@main/modelling/any-model';
import { matchInputs } from '@main/modelling/match-inputs';
import { isRecogniser, parseRecogniser } from '@main/modelling/recognition/recogniser';
import { UserError } from '@shared/errors';
import type { Language } from '@shared/locales/text';
import { MODEL_EXPORTS } from '@shared/models/exports';
import type { Table } from '@shared/table/table';
import { writeWhole } from '../write-file';
import { writeEquation } from './equation';
import { lowerModel } from './lower-model';
import { writeMatlab } from './matlab';
import { writeOnnx } from './onnx';
import { writePython } from './python';

export interface ExportOptions {
  language: Language;
  /** Rows for a workbook to start with. The other formats hold no data. */
  data?: Table;
}

async function contentFor(model: AnyModel, path: string, { language, data }: ExportOptions): Promise<string | Buffer> {
  const { name, ext } = parse(path);
  switch (ext.toLowerCase()) {
    case '.json':
      return JSON.stringify(model);
    case '.txt':
      return writeEquation(lowerModel(model), language);
    case '.py':
      return writePython(lowerModel(model), language);
    case '.m':
      return writeMatlab(lowerModel(model), language, name);
    case '.onnx':
      return writeOnnx(lowerModel(model), language);
    case '.xlsx': {
      const { writeWorkbook } = await import('./workbook');
      return writeWorkbook(lowerModel(model), language, data && matchInputs(model.inputs, data));
    }
    default:
      throw new UserError('modelExport.unknown', {
        path,
        extensions: MODEL_EXPORTS.map(({ extension }) => `.${extension}`),
      });
  }
}

/** Writes a model in the format that the path's extension names. */
export async function exportModel(content: unknown, path: string, options: ExportOptions): Promise<void> {
  if (isRecogniser(content)) {
    if (parse(path).ext.toLowerCase() !== '.json') throw new UserError('recognition.jsonOnly');
    return writeWhole(path, JSON.stringify(parseRecogniser(content)));
  }
  await writeWhole(path, await contentFor(parseAnyModel(content), path, options));
}
