import { parse } from 'node:path';
import { parseAnyModel, type AnyModel } from '@main/modelling/any-model';
import { matchInputs } from '@main/modelling/match-inputs';
import { isRecogniser, parseRecogniser } from '@main/modelling/recognition/recogniser';
import { UserError } from '@shared/errors';
import { message, type Language, type Message } from '@shared/locales/text';
import { paragraph } from '@shared/locales/translate';
import { MODEL_EXPORTS } from '@shared/models/exports';
import type { Table } from '@shared/table/table';
import { writeWhole } from '../write-file';
import { writeEquation } from './equation';
import { lowerModel } from './lower-model';
import { writeMatlab } from './matlab';
import { writeOnnx } from './onnx';
import type { Program } from './program';
import { writePython } from './python';

export interface ExportOptions {
  language: Language;
  /** Rows for a workbook to start with. The other formats hold no data. */
  data?: Table;
  /** What the file must say of the model, such as that it is out of date. */
  notes?: Message[];
}

const jsonOf = (model: object, { language, notes = [] }: ExportOptions): string =>
  JSON.stringify({ note: paragraph(notes, language) || undefined, ...model });

async function contentFor(model: AnyModel, path: string, options: ExportOptions): Promise<string | Buffer> {
  const { language, data, notes = [] } = options;
  const program = (): Program => {
    const lowered = lowerModel(model);
    return notes.length === 0
      ? lowered
      : { ...lowered, title: message('modelExport.noted', { title: lowered.title, notes }) };
  };
  const { name, ext } = parse(path);
  switch (ext.toLowerCase()) {
    case '.json':
      return jsonOf(model, options);
    case '.txt':
      return writeEquation(program(), language);
    case '.py':
      return writePython(program(), language);
    case '.m':
      return writeMatlab(program(), language, name);
    case '.onnx':
      return writeOnnx(program(), language);
    case '.xlsx': {
      const { writeWorkbook } = await import('./workbook');
      return writeWorkbook(program(), language, data && matchInputs(model.inputs, data));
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
    return writeWhole(path, jsonOf(parseRecogniser(content), options));
  }
  await writeWhole(path, await contentFor(parseAnyModel(content), path, options));
}
