import { parse } from 'node:path';
import { checkModel } from '@main/modelling/families/registry';
import { matchInputs } from '@main/modelling/match-inputs';
import type { Model, Predictor } from '@main/modelling/model';
import { rawInputs } from '@main/modelling/term-columns';
import { UserError } from '@shared/errors';
import { message, sentenceIf, type Language, type Message } from '@shared/locales/text';
import { paragraph } from '@shared/locales/translate';
import { MODEL_EXPORTS } from '@shared/models/exports';
import type { Table } from '@shared/table/table';
import { writeWhole } from '../write-file';
import { writeEquation } from './equation';
import { lowerModel } from './lower-model';
import { writeMatlab } from './matlab';
import { writeOnnx } from './onnx';
import { isPlain, type PlainStep, type Program } from './program';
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

function holdsRows(predictor: Predictor): boolean {
  if (predictor.kind === 'ensemble') return predictor.members.some((member) => holdsRows(member.predictor));
  if (predictor.kind === 'network') return predictor.radial !== undefined;
  return (
    predictor.kind === 'svm' || ('learner' in predictor && ['knn', 'grnn', 'pnn', 'kelm'].includes(predictor.learner))
  );
}

function arithmeticOf(content: unknown): Model {
  const { family, model } = checkModel(content);
  if (family.exportRefusal) throw new UserError(family.exportRefusal);
  const own = family.toArithmetic?.(model);
  if (!own) throw new UserError('modelExport.onlyJson', { model: family.summarise(model).description });
  return own;
}

/** Only an equation can be refused here, since a workbook's steps are all plain. */
function plain(program: Program): Program<PlainStep> {
  const { steps } = program;
  if (!steps.every(isPlain)) throw new UserError('modelExport.noEquation');
  return { ...program, steps };
}

/** Throws the reason why the model cannot be written in this format, if there is one. */
export async function checkExport(content: unknown, extension: string): Promise<void> {
  if (extension === 'json') return;
  const program = lowerModel(arithmeticOf(content), extension === 'xlsx');
  if (extension === 'txt') plain(program);
  if (extension === 'xlsx') (await import('./workbook')).planWorkbook(plain(program), 'en');
}

async function contentFor(content: unknown, path: string, options: ExportOptions): Promise<string | Buffer> {
  const { language, data } = options;
  const program = (model = arithmeticOf(content), inCells = false): Program => {
    const lowered = lowerModel(model, inCells);
    const notes = [...(options.notes ?? []), ...sentenceIf(holdsRows(model.predictor), 'modelExport.holdsRows')];
    return notes.length === 0
      ? lowered
      : { ...lowered, title: message('modelExport.noted', { title: lowered.title, notes }) };
  };
  const { name, ext } = parse(path);
  switch (ext.toLowerCase()) {
    case '.json':
      return jsonOf(checkModel(content).model, options);
    case '.txt':
      return writeEquation(plain(program()), language);
    case '.py':
      return writePython(program(), language);
    case '.m':
      return writeMatlab(program(), language, name);
    case '.onnx':
      return writeOnnx(program(), language);
    case '.xlsx': {
      const { writeWorkbook } = await import('./workbook');
      const model = arithmeticOf(content);
      return writeWorkbook(plain(program(model, true)), language, data && matchInputs(rawInputs(model), data));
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
