// A model crosses between threads as the bytes of its JSON, so that the main one never has to parse or print it.
import type { Applying } from '@main/modelling/apply-model';
import type { SavedModel } from '@main/procedures/procedure';
import { runProcedure, type ProcedureRequest, type ProcedureRun } from '@main/procedures/run-procedure';
import { parseStored } from '@main/project/damage';
import type { JobContext } from '@shared/jobs/context';
import type { Language, Message } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import { storedModelSchema, type StoredModel } from '@shared/project/items';
import type { Column, Table } from '@shared/table/table';

const packed = ({ summary, content }: SavedModel): SavedModel => ({
  summary,
  content: new TextEncoder().encode(JSON.stringify(content)),
});

const unpacked = (stored: Uint8Array): StoredModel => parseStored(new TextDecoder().decode(stored), storedModelSchema);

export async function procedure(
  { stored, ...request }: ProcedureRequest & Partial<Stored<object>>,
  context: JobContext,
): Promise<ProcedureRun> {
  const run = await runProcedure({ ...request, model: stored && unpacked(stored).content }, context);
  return { ...run, model: run.model && packed(run.model) };
}

/** Nothing, if it is damaged. */
export function describeModel(stored: Uint8Array): Omit<StoredModel, 'content'> | undefined {
  try {
    const { summary, datasetId } = unpacked(stored);
    return { summary, datasetId };
  } catch {
    return undefined;
  }
}

type Stored<More> = More & { stored: Uint8Array };

export async function applyStoredModel({
  stored,
  table,
  ...applying
}: Stored<{ table: Table } & Applying>): Promise<{ columns: Column[]; warnings: Message[] }> {
  return (await import('@main/modelling/apply-model')).applyModel(unpacked(stored).content, table, applying);
}

export async function importModel(path: string): Promise<SavedModel> {
  return packed(await (await import('@main/formats/models/open-model')).openModel(path));
}

export async function exportModel({
  stored,
  path,
  ...options
}: Stored<{ path: string; language: Language; notes: Message[] }>): Promise<void> {
  await (await import('@main/formats/models/export-model')).exportModel(unpacked(stored).content, path, options);
}

export async function checkModelExport({ stored, extension }: Stored<{ extension: string }>): Promise<void> {
  await (await import('@main/formats/models/export-model')).checkExport(unpacked(stored).content, extension);
}

export async function tryCase({
  stored,
  inputs,
  table,
}: Stored<{ inputs: string[]; table?: Table }>): Promise<Block[]> {
  return (await import('@main/modelling/what-if')).whatIf(unpacked(stored).content, inputs, table);
}
