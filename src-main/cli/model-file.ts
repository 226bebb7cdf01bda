import { parse, resolve } from 'node:path';
import { openModel } from '@main/formats/models/open-model';
import type { SavedModel } from '@main/procedures/procedure';
import type { StepOf } from '@shared/recipes/steps';

/** The model that an option names, and the step that would open it again. */
export interface ModelFile {
  option: string;
  model: SavedModel;
  step: StepOf<'openModel'>;
}

export async function readModelFile(option: string, path: string): Promise<ModelFile> {
  return {
    option,
    model: await openModel(path),
    step: { do: 'openModel', file: resolve(path), model: parse(path).name },
  };
}
