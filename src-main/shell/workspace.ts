import { existsSync, realpathSync, rmSync } from 'node:fs';
import { JobRunner } from '@main/jobs/job-runner';
import { guardOutputs } from '@main/project/output-guard';
import { Project } from '@main/project/project';
import { sourceFiles } from '@main/recipes/project-sources';
import { toFailure, UserError } from '@shared/errors';
import { message } from '@shared/locales/text';
import { PROJECT_EXTENSION } from '@shared/project/items';
import type { FileType } from './dialogs';
import { ProjectWindow } from './project-window';
import { Settings } from './settings';
import { createUntitled, isUntitled, isUnused, openUntitledCopy, release } from './untitled';

export const PROJECT_FILES: FileType = { label: 'fileType.project', extensions: [PROJECT_EXTENSION] };
const CURED_BY_COPYING = ['project.readOnly', 'project.pathTooLong'];

/** The open windows, one project each, and how projects come and go in them. */
export class Workspace {
  readonly windows = new Set<ProjectWindow>();
  readonly runner = new JobRunner();
  readonly settings = new Settings(() => {
    for (const window of this.windows) this.refresh(window);
    this.onChange(this);
  });
  /** The window that has, or last had, the focus. */
  front?: ProjectWindow;

  constructor(private readonly onChange: (workspace: Workspace) => void) {}

  /** Brings the page and the menu up to date with the project, which another process may have added to. */
  refresh(window: ProjectWindow): void {
    try {
      if (this.windows.has(window) && window.publish()) this.onChange(this);
    } catch {
      // A file that cannot be read just now is reported by the user's next action on it.
    }
  }

  show(project = createUntitled(), recovered = false): ProjectWindow {
    const window = new ProjectWindow(project, this.settings, recovered);
    const bringToFront = (): void => {
      this.front = window;
      this.refresh(window);
      this.onChange(this);
    };
    this.windows.add(window);
    bringToFront();
    window.browser.on('focus', bringToFront);
    window.browser.on('close', (event) => {
      event.preventDefault();
      this.reporting(window, this.close(window));
    });
    return window;
  }

  /** Shows a native message if `work` fails, for what does not start in the page. */
  reporting(window: ProjectWindow, work: Promise<unknown>): void {
    work.catch((error: unknown) => window.dialogs.tell('error', toFailure(error).detail));
  }

  /** Opens in `from` if that window is still unused, and otherwise in a new one. */
  async open(path: string, from: ProjectWindow): Promise<void> {
    if (!existsSync(path)) this.settings.forget(path);
    const showing = this.windowShowing(path);
    if (showing) return showing.browser.show();
    const project = await this.openOrCopy(path, from);
    if (!project) return;
    if (!from.state.file && from.jobs.size === 0 && isUnused(from.project)) {
      const unused = from.project;
      from.project = project;
      this.refresh(from);
      await release(unused);
    } else {
      this.show(project);
    }
    if (!isUntitled(project.path)) this.settings.remember(project.path);
  }

  /** Refuses a path that is a project, or a source of any open one. */
  guard(paths: string[]): Promise<void> {
    const projects = [...this.windows].map(({ project }) => project).filter(({ isDetached }) => !isDetached);
    const sources = [...this.windows].flatMap(({ project }) => sourceFiles(project));
    return guardOutputs(
      paths,
      sources,
      projects.map(({ path }) => path),
    );
  }

  async chooseOutput(window: ProjectWindow, name: string, types: FileType[]): Promise<string | undefined> {
    const path = await window.dialogs.chooseTarget(name, types);
    if (path) await this.guard([path]);
    return path;
  }

  async saveAs(window: ProjectWindow): Promise<boolean> {
    const { project, state } = window;
    const name = state.file?.name ?? this.settings.say(state.items[0]?.name ?? message('project.untitled'));
    const path = await window.dialogs.chooseTarget(name, [PROJECT_FILES]);
    if (!path) return false;
    const showing = this.windowShowing(path);
    if (showing === window) return true;
    if (showing) throw new UserError('project.openElsewhere', { path });
    await this.guard([path]);
    const previous = project.path;
    await project.saveAs(path);
    if (isUntitled(previous)) rmSync(previous, { force: true });
    this.settings.remember(project.path);
    return true;
  }

  /** Resolves to false if the user chooses to keep the window open. */
  async close(window: ProjectWindow): Promise<boolean> {
    if (!(await window.finishTyping())) return false;
    if (window.jobs.size > 0 && !(await window.dialogs.ask(message('dialog.jobsRunning'), ['button.closeAnyway']))) {
      return false;
    }
    const { file, items } = window.state;
    if ((!file || window.project.isDetached) && items.length > 0) {
      const question = file ? message('project.saveDetached', { path: file.path }) : message('dialog.saveUntitled');
      const choice = await window.dialogs.ask(question, ['button.save', 'button.discard']);
      if (!choice || (choice === 'button.save' && !(await this.saveAs(window)))) return false;
    }
    if (!this.windows.delete(window)) return true;
    for (const job of window.jobs.values()) job.cancel();
    if (this.front === window) this.front = [...this.windows].at(-1);
    await release(window.project).finally(() => window.browser.destroy());
    this.onChange(this);
    return true;
  }

  private windowShowing(path: string): ProjectWindow | undefined {
    const real = (file: string): string => (existsSync(file) ? realpathSync.native(file) : file);
    return [...this.windows].find(({ project }) => !project.isDetached && real(project.path) === real(path));
  }

  private async openOrCopy(path: string, from: ProjectWindow): Promise<Project | undefined> {
    try {
      return Project.open(path);
    } catch (error) {
      if (!(error instanceof UserError) || !CURED_BY_COPYING.includes(error.detail.key)) throw error;
      return (await from.dialogs.ask(error.detail, ['button.openCopy'])) && openUntitledCopy(path);
    }
  }
}
