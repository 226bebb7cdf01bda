import { parse } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { JobControl } from '@main/jobs/job-runner';
import { DamageError } from '@main/project/damage';
import { marksOf } from '@main/project/marks';
import type { Project } from '@main/project/project';
import { CHANNELS, type AppEvent } from '@shared/ipc/bridge';
import type { WindowState } from '@shared/ipc/project-requests';
import { NO_MARKS, type Item, type Marks } from '@shared/project/items';
import { nativeTheme } from 'electron';
import { createBrowserWindow } from './browser-window';
import { Dialogs } from './dialogs';
import type { Settings } from './settings';
import { isUntitled } from './untitled';

const PAGE_PATIENCE_MS = 5000;

const fileOf = (path: string): { path: string; name: string } => ({ path, name: parse(path).name });

/** A window, the project that it shows, and the jobs that it has running. */
export class ProjectWindow {
  readonly browser = createBrowserWindow();
  readonly dialogs: Dialogs;
  readonly jobs = new Map<string, JobControl>();
  private marked = { key: '', marks: NO_MARKS };
  private timesOverwritten = 0;
  /** As last sent to the page. */
  state: WindowState;
  /** The page's answer to the last `finishTyping`. */
  typing?: PromiseWithResolvers<boolean>;

  constructor(
    public project: Project,
    private readonly settings: Settings,
    public recovered = false,
  ) {
    this.dialogs = new Dialogs(this.browser, settings);
    this.state = this.readState(0);
  }

  send(event: AppEvent): void {
    if (!this.browser.isDestroyed()) this.browser.webContents.send(CHANNELS.event, event);
  }

  /** Has the page store an open cell. False if that is refused; a page that does not answer cannot keep its window open. */
  finishTyping(): Promise<boolean> {
    const earlier = this.typing;
    this.typing = Promise.withResolvers();
    // Of two attempts to close at once, the later goes on.
    earlier?.resolve(false);
    this.send({ type: 'closing' });
    return Promise.race([this.typing.promise, setTimeout(PAGE_PATIENCE_MS, true, { ref: false })]);
  }

  /** Sends the state to the page if it has changed, and says whether it had. */
  publish(): boolean {
    const state = this.readState(this.state.serial);
    if (this.timesOverwritten !== this.project.timesOverwritten) this.browser.reload();
    this.timesOverwritten = this.project.timesOverwritten;
    if (JSON.stringify(state) === JSON.stringify(this.state)) return false;
    this.state = { ...state, serial: state.serial + 1 };
    this.send({ type: 'state', state: this.state });
    return true;
  }

  /** Runs `work` as a job that the page can watch, stop and cancel by its id. */
  async withJob<T>(jobId: string, work: (control: JobControl) => Promise<T>): Promise<T> {
    const control = new JobControl((progress) => this.send({ type: 'progress', jobId, progress }));
    this.jobs.set(jobId, control);
    try {
      return await work(control);
    } finally {
      this.jobs.delete(jobId);
    }
  }

  /** The state is read after every request, but this changes only with the items. */
  private marksAmong(items: Item[]): Marks {
    const key = JSON.stringify([this.project.path, this.project.timesOverwritten, items]);
    try {
      if (this.marked.key !== key) this.marked = { key, marks: marksOf(this.project) };
    } catch (error) {
      // A damaged journal is reported when the recipe is opened, and must not keep the user from the data.
      if (!(error instanceof DamageError)) throw error;
    }
    return this.marked.marks;
  }

  private readState(serial: number): WindowState {
    const { project, settings } = this;
    const items = project.items();
    const untitled = isUntitled(project.path);
    return {
      serial,
      file: untitled ? null : fileOf(project.path),
      recovered: untitled && this.recovered,
      items,
      ...this.marksAmong(items),
      undo: project.nextStep('undo'),
      redo: project.nextStep('redo'),
      recent: settings.values.recent.map(fileOf),
      language: settings.language,
      dark: nativeTheme.shouldUseDarkColors,
    };
  }
}
