import { checkModel } from '@main/modelling/families/registry';
import type { SavedModel } from '@main/procedures/procedure';
import { readModelFile } from '../read-model';

/** A model's file, checked and summarised. */
export async function openModel(path: string): Promise<SavedModel> {
  const { family, model } = checkModel(await readModelFile(path));
  return { summary: family.summarise(model), content: model };
}
