import { readFile, stat } from 'node:fs/promises';
import { UserError } from '@shared/errors';

const MOST_MODEL_MEGABYTES = 256;

/** The file's JSON, not yet checked to be a model. */
export async function readModelFile(path: string): Promise<unknown> {
  if ((await stat(path)).size > MOST_MODEL_MEGABYTES * 2 ** 20)
    throw new UserError('model.tooLarge', { megabytes: MOST_MODEL_MEGABYTES });
  const text = new TextDecoder().decode(await readFile(path));
  try {
    return JSON.parse(text);
  } catch {
    throw new UserError('model.unreadable', { path });
  }
}
