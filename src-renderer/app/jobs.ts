import type { EpochReport, Progress, Stage } from '@shared/jobs/context';
import type { Text } from '@shared/locales/text';
import { create } from 'zustand';
import { request } from './api';

export interface Job {
  id: string;
  title: Text;
  startedAt: number;
  stage?: Stage;
  standings?: Progress['standings'];
  /** The current fit's epochs, thinned as they pile up. */
  epochs: EpochReport[];
  /** What to draw: those epochs or, until they make a line, the fit before. */
  curve: EpochReport[];
  stopping: boolean;
}

const MOST_EPOCHS_KEPT = 600;

export const useJobs = create<{ jobs: Job[] }>(() => ({ jobs: [] }));

function updateJob(id: string, change: (job: Job) => Partial<Job>): void {
  useJobs.setState(({ jobs }) => ({ jobs: jobs.map((job) => (job.id === id ? { ...job, ...change(job) } : job)) }));
}

/** Shows a job in the status bar while `work`, which hands the job's id to a request, is under way. */
export async function runJob<T>(title: Text, work: (jobId: string) => Promise<T>): Promise<T> {
  const job: Job = {
    id: crypto.randomUUID(),
    title,
    startedAt: performance.now(),
    epochs: [],
    curve: [],
    stopping: false,
  };
  useJobs.setState(({ jobs }) => ({ jobs: [...jobs, job] }));
  try {
    return await work(job.id);
  } finally {
    useJobs.setState(({ jobs }) => ({ jobs: jobs.filter(({ id }) => id !== job.id) }));
  }
}

export function recordProgress(jobId: string, progress: Progress): void {
  updateJob(jobId, (job) => {
    const all = [...job.epochs, ...progress.epochs];
    const fit = all.filter((report) => report.fit === all.at(-1)?.fit);
    const stride = Math.ceil(((fit.at(-1)?.epoch ?? 0) + 1) / MOST_EPOCHS_KEPT);
    const keep = ({ epoch }: EpochReport, i: number): boolean =>
      i === 0 || i === fit.length - 1 || Math.floor(epoch / stride) !== Math.floor(fit[i - 1].epoch / stride);
    const epochs = fit.filter(keep);
    return {
      stage: progress.stage ?? job.stage,
      standings: progress.standings ?? job.standings,
      epochs,
      curve: epochs.length > 2 || epochs.length > job.curve.length ? epochs : job.curve,
    };
  });
}

export function stopJob(jobId: string): void {
  updateJob(jobId, () => ({ stopping: true }));
  void request('job.stop', { jobId });
}

export function cancelJob(jobId: string): void {
  void request('job.cancel', { jobId });
}
