import { resolve } from 'node:path';
import { toFailure } from '@shared/errors';
import { languageOfLocale } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import { PROJECT_EXTENSION } from '@shared/project/items';
import { app, dialog, Menu } from 'electron';
import { sealApp, sealSession } from './browser-window';
import { answerRequests } from './ipc';
import { updateMenu } from './menu';
import { recoverUntitled } from './untitled';
import { Workspace } from './workspace';

const WARM_UP_DELAY_MS = 1200;

function projectsIn(args: string[], folder: string): string[] {
  return args.filter((arg) => arg.toLowerCase().endsWith(`.${PROJECT_EXTENSION}`)).map((arg) => resolve(folder, arg));
}

function openAll(workspace: Workspace, paths: string[]): void {
  const window = workspace.front ?? workspace.show();
  window.browser.show();
  for (const path of paths) workspace.reporting(window, workspace.open(path, window));
}

/** Each window gets to ask about its untitled project, and any of them can call the quit off. */
async function closeAllAndQuit(workspace: Workspace): Promise<void> {
  for (const window of workspace.windows) if (!(await workspace.close(window))) return;
  app.quit();
}

function start(): Workspace {
  sealSession();
  const workspace = new Workspace(updateMenu);
  answerRequests(workspace);
  for (const project of recoverUntitled()) workspace.show(project, true);
  openAll(workspace, projectsIn(process.argv, process.cwd()));
  setTimeout(() => workspace.runner.warmUp(), WARM_UP_DELAY_MS);

  app.on('second-instance', (_event, args, folder) => openAll(workspace, projectsIn(args, folder)));
  app.on('activate', () => openAll(workspace, []));
  app.on('window-all-closed', () => process.platform !== 'darwin' && app.quit());
  app.on('before-quit', (event) => {
    if (!workspace.front) return;
    event.preventDefault();
    workspace.reporting(workspace.front, closeAllAndQuit(workspace));
  });
  return workspace;
}

/** As when the profile's disk is full. Otherwise the process would live on with no window. */
function giveUp(error: unknown): void {
  dialog.showErrorBox('Almanac', translate(toFailure(error).detail, languageOfLocale(app.getLocale())));
  app.exit(1);
}

async function serveCommandLine(folder: string): Promise<void> {
  app.dock?.hide();
  app.on('window-all-closed', () => {});
  await app.whenReady();
  sealSession();
  await (await import('./printer')).printInFolder(folder);
}

sealApp();
const printFolder = app.commandLine.getSwitchValue('print-job');
if (printFolder) {
  serveCommandLine(printFolder).then(
    () => app.exit(0),
    (error: unknown) => {
      console.error(String(error));
      app.exit(1);
    },
  );
} else if (app.requestSingleInstanceLock()) {
  // One process per user: a second would take the first one's untitled projects for crash remains.
  Menu.setApplicationMenu(null);
  const started = app.whenReady().then(start);
  started.catch(giveUp);
  // macOS announces a double-clicked file this way, possibly before the app is ready.
  app.on('open-file', (event, path) => {
    event.preventDefault();
    void started.then((workspace) => openAll(workspace, [path]));
  });
} else {
  app.quit();
}
