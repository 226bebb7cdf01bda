import type { ReportExample } from '@shared/examples/reports';
import type { ReplaySummary } from '@shared/ipc/recipe-requests';
import { message } from '@shared/locales/text';
import { create } from 'zustand';
import { request, type Input } from '../app/api';
import { runJob } from '../app/jobs';
import { dismissErrors, notify } from '../app/notices';
import { openDialog, showTab, useApp } from '../app/store';

/** Text that was pasted, opened or edited and not yet run. It outlives the dialog, so that steps can be gathered. */
export const useDraft = create<{ draft?: string }>(() => ({}));

export function reportReplay({ stepCount, warnings, problems }: ReplaySummary): void {
  dismissErrors();
  if (problems.length === 0) notify('success', message('recipe.done', { count: stepCount }));
  for (const warning of [...problems, ...warnings]) notify('warning', warning);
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

export async function openReportExample(example: ReportExample): Promise<void> {
  if (await runJob(message(`${example}.title`), (jobId) => request('recipe.runExample', { jobId, example })))
    showTab('report');
}

/** One item with whatever it follows from, or else all that is out of date. */
export async function update(id?: number): Promise<void> {
  if (useApp.getState().stale.length === 0) return notify('success', message('recipe.upToDate'));
  const title = message(id === undefined ? 'recipe.updateAll' : 'recipe.rerun');
  const summary = await runJob(title, (jobId) => request('recipe.update', { jobId, id }));
  if (summary) reportReplay(summary);
}
