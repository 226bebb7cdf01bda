import type { SavedModel } from '@main/procedures/procedure';
import type { Language, Message } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import type { Column, Table } from '@shared/table/table';

export async function applyModel({
  content,
  table,
}: {
  content: unknown;
  table: Table;
}): Promise<{ columns: Column[]; warnings: Message[] }> {
  return (await import('@main/modelling/apply-model')).applyModel(content, table);
}

export async function readModel(path: string): Promise<SavedModel> {
  const { readModelFile } = await import('@main/formats/read-model');
  const { parseAnyModel, summariseAnyModel } = await import('@main/modelling/any-model');
  const { isRecogniser, parseRecogniser, summariseRecogniser } = await import('@main/modelling/recognition/recogniser');
  const content = await readModelFile(path);
  if (isRecogniser(content)) return { summary: summariseRecogniser(parseRecogniser(content)), content };
  const model = parseAnyModel(content);
  return { summary: summariseAnyModel(model), content: model };
}

export async function exportModel({
  content,
  path,
  language,
}: {
  content: unknown;
  path: string;
  language: Language;
}): Promise<void> {
  await (await import('@main/formats/models/export-model')).exportModel(content, path, { language });
}

export async function tryCase({
  content,
  inputs,
  table,
}: {
  content: unknown;
  inputs: string[];
  table?: Table;
}): Promise<Block[]> {
  return (await import('@main/modelling/what-if')).whatIf(content, inputs, table);
}
