import type { RefreshRequest, Rehearsed } from '@main/recipes/refresh';
import type { Replayed, ReplayRequest } from '@main/recipes/replay';
import type { JobContext } from '@shared/jobs/context';
import type { Language } from '@shared/locales/text';
import type { Step } from '@shared/recipes/steps';

export async function replay(request: ReplayRequest, context: JobContext): Promise<Replayed> {
  return (await import('@main/recipes/replay')).replay(request, context);
}

export async function rehearseRefresh(request: RefreshRequest, context: JobContext): Promise<Rehearsed> {
  return (await import('@main/recipes/refresh')).rehearseRefresh(request, context);
}

export async function parseRecipe(text: string): Promise<Step[]> {
  return (await import('@main/recipes/text')).parseRecipe(text);
}

export async function printRecipe(request: { steps: Step[]; language: Language; after?: string }): Promise<string> {
  return (await import('@main/recipes/text')).printRecipe(request);
}

export async function openRecipe(path: string): Promise<string> {
  return (await import('@main/recipes/text')).openRecipe(path);
}

export async function saveRecipe(request: { text: string; path: string }): Promise<void> {
  return (await import('@main/recipes/text')).saveRecipe(request);
}
