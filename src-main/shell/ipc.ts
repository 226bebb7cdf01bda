import { explainStorageError } from '@main/project/database';
import { attempt } from '@shared/errors';
import { CHANNELS, type Reply } from '@shared/ipc/bridge';
import { requests, type RequestName, type Requests } from '@shared/ipc/requests';
import { message } from '@shared/locales/text';
import { ipcMain } from 'electron';
import { analysisHandlers } from './handlers/analysis';
import { boundaryHandlers } from './handlers/boundaries';
import { chartHandlers } from './handlers/charts';
import { dataHandlers } from './handlers/data';
import type { Caller, Handlers } from './handlers/handler';
import { importHandlers } from './handlers/import';
import { modelHandlers } from './handlers/models';
import { projectHandlers } from './handlers/project';
import { recipeHandlers } from './handlers/recipes';
import { reportHandlers } from './handlers/report';
import { keepCurrent } from './keep-current';
import type { Workspace } from './workspace';

const handlers: Handlers<Requests> = {
  ...projectHandlers,
  ...dataHandlers,
  ...importHandlers,
  ...analysisHandlers,
  ...modelHandlers,
  ...recipeHandlers,
  ...chartHandlers,
  ...boundaryHandlers,
  ...reportHandlers,
};

async function answer(name: RequestName, input: unknown, caller: Caller): Promise<unknown> {
  if (!Object.hasOwn(requests, name)) throw new Error(`There is no request ${name}`);
  try {
    return await handlers[name](requests[name].input.parse(input) as never, caller);
  } catch (error) {
    throw explainStorageError(error, caller.project.path);
  }
}

/** The one door between the page and everything else. */
export function answerRequests(workspace: Workspace): void {
  ipcMain.handle(CHANNELS.request, async ({ senderFrame }, name: RequestName, input: unknown): Promise<Reply> => {
    const window = [...workspace.windows].find(({ browser }) => browser.webContents.mainFrame === senderFrame);
    if (!window) return { failure: { kind: 'cancelled', detail: message('job.cancelled') } };
    const before = window.state;
    const outcome = await attempt(() => answer(name, input, { workspace, window, project: window.project }));
    workspace.refresh(window);
    if (window.state !== before) keepCurrent(workspace, window);
    return { ...outcome, state: window.state === before ? undefined : window.state };
  });
}
