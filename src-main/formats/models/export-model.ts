import { parse } from 'node:path';
import type { NetworkModel } from '@main/modelling/families/family';
import { checkModel } from '@main/modelling/families/registry';
import { matchInputs } from '@main/modelling/match-inputs';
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

async function contentFor(content: unknown, path: string, options: ExportOptions): Promise<string | Buffer> {
  const { language, data, notes = [] } = options;
  const { family, model } = checkModel(content);
  const network = (): NetworkModel => {
    const own = family.toNetwork?.(model);
    if (!own) throw new UserError('modelExport.onlyJson', { model: family.summarise(model).description });
    return own;
  };
  const program = (): Program => {
    const lowered = lowerModel(network());
    return notes.length === 0
      ? lowered
      : { ...lowered, title: message('modelExport.noted', { title: lowered.title, notes }) };
  };
  const { name, ext } = parse(path);
  if (ext.toLowerCase() === '.json') return jsonOf(model, options);
  if (family.exportRefusal) throw new UserError(family.exportRefusal);
  switch (ext.toLowerCase()) {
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
      return writeWorkbook(program(), language, data && matchInputs(network().inputs, data));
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
  await writeWhole(path, await contentFor(content, path, options));
}
