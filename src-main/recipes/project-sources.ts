import { DamageError } from '@main/project/damage';
import type { Contents } from '@main/project/journal';
import { recipeOf } from '@main/project/recipe-lines';
import { filesRead } from './files';

/** The files that a project was made from. A damaged journal names none, and must not keep the user from saving the data. */
export function sourceFiles(project: Contents): string[] {
  try {
    return filesRead(recipeOf(project).map(({ step }) => step));
  } catch (error) {
    if (error instanceof DamageError) return [];
    throw error;
  }
}
