import { availableParallelism, totalmem } from 'node:os';
import { join } from 'node:path';
import { saveCleanCopy } from '@main/project/clean-copy';
import { renameItem } from '@main/project/contents';
import { eraseHistory } from '@main/project/erase-history';
import { cleanCopyCaveats } from '@main/project/stale-notes';
import type { projectRequests } from '@shared/ipc/project-requests';
import { message } from '@shared/locales/text';
import { app, shell } from 'electron';
import { PROJECT_FILES } from '../workspace';
import type { Caller, Handlers } from './handler';

async function offerCleanCopy({ project, window, workspace }: Caller): Promise<string | undefined> {
  const { settings } = workspace;
  const caveats = cleanCopyCaveats(project).map((text) => settings.say(text));
  if (caveats.length > 0 && !(await window.dialogs.ask(message('cleanCopy.ask'), ['button.save'], caveats)))
    return undefined;
  const name = message('cleanCopy.name', { name: window.state.file?.name ?? message('project.untitled') });
  const path = await workspace.chooseOutput(window, settings.say(name), [PROJECT_FILES]);
  if (path) await saveCleanCopy(project, path);
  return path;
}

export const projectHandlers: Handlers<typeof projectRequests> = {
  'window.state': (_, { window }) => window.state,
  'window.close': (_, { window }) => window.browser.close(),
  'window.typingDone': (isStored, { window }) => window.typing?.resolve(isStored),
  'app.licences': async (_, { window }) => {
    // Outside the package's archive, where another program can read it.
    const path = join(
      app.isPackaged ? process.resourcesPath : join(app.getAppPath(), 'out'),
      'THIRD-PARTY-NOTICES.txt',
    );
    if (await shell.openPath(path)) await window.dialogs.tell('info', message('command.licences'), path);
  },
  'app.details': () => [
    `Almanac ${app.getVersion()}, ${app.isPackaged ? 'installed' : 'run with npm'}`,
    `Electron ${process.versions.electron}, Chromium ${process.versions.chrome}, Node ${process.versions.node}`,
    `${process.platform} ${process.getSystemVersion()}, ${process.arch}, ${app.getLocale()}`,
    `${availableParallelism()} threads, ${Math.round(totalmem() / 2 ** 30)} GB of memory`,
  ],
  'app.about': (_, { window }) => window.dialogs.tell('info', `Almanac ${app.getVersion()}`, message('start.tagline')),
  'app.prefer': (preferences, { workspace }) => workspace.settings.change(preferences),
  'project.new': (_, { workspace }) => void workspace.show(),
  'project.open': async ({ path }, { workspace, window }) => {
    const paths = path ? [path] : await window.dialogs.chooseFiles([PROJECT_FILES], true);
    for (const chosen of paths) await workspace.open(chosen, window);
  },
  'project.saveAs': (_, { workspace, window }) => workspace.saveAs(window),
  'project.isDetached': (_, { project }) => project.isDetached,
  'project.saveCleanCopy': (_, caller) => offerCleanCopy(caller),
  'project.travel': (direction, { project }) => project.travel(direction),
  'project.clearHistory': async (_, caller) => {
    const { project, window, workspace } = caller;
    const note = workspace.settings.say(message('recipe.clearNote'));
    const choice = await window.dialogs.ask(
      message('dialog.clearHistory'),
      ['button.clear', 'recipe.clearKeeping', 'cleanCopy.instead'],
      [note],
    );
    if (choice === 'cleanCopy.instead') return offerCleanCopy(caller);
    if (choice) await (choice === 'button.clear' ? eraseHistory(project) : project.clearHistory());
    return undefined;
  },
  'item.rename': ({ id, name }, { project }) => renameItem(project, id, name.trim()),
  'item.delete': ({ id }, { project }) =>
    project.act(message('action.delete', { name: project.item(id).name }), (action) => action.remove(project.item(id))),
};
