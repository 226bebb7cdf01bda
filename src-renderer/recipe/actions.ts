import type { ReplaySummary } from '@shared/ipc/recipe-requests';
import { message } from '@shared/locales/text';
import { create } from 'zustand';
import { request, type Input } from '../app/api';
import { runJob } from '../app/jobs';
import { dismissErrors, notify } from '../app/notices';
import { openDialog } from '../app/store';

/** Text that was pasted, opened or edited and not yet run. It outlives the dialog, so that steps can be gathered. */
export const useDraft = create<{ draft?: string }>(() => ({}));

export function reportReplay({ stepCount, warnings }: ReplaySummary): void {
  dismissErrors();
  notify('success', message('recipe.done', { count: stepCount }));
  for (const warning of warnings) notify('warning', warning);
}

export async function pasteStep(settings: Input<'recipe.paste'>): Promise<void> {
  useDraft.setState({ draft: await request('recipe.paste', { ...settings, text: useDraft.getState().draft }) });
  openDialog({ type: 'recipe' });
}

export async function openRecipe(path?: string): Promise<void> {
  const draft = await request('recipe.open', { path });
  if (draft === undefined) return;
  useDraft.setState({ draft });
  openDialog({ type: 'recipe' });
}

export async function rerun(id: number): Promise<void> {
  const summary = await runJob(message('recipe.rerun'), (jobId) => request('recipe.rerun', { jobId, id }));
  if (summary) reportReplay(summary);
}
