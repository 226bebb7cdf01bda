import { explainStorageError } from '@main/project/database';
import { attempt } from '@shared/errors';
import { CHANNELS } from '@shared/ipc/bridge';
import { requests, type RequestName, type Requests } from '@shared/ipc/requests';
import { ipcMain } from 'electron';
import { analysisHandlers } from './handlers/analysis';
import { dataHandlers } from './handlers/data';
import type { Handlers } from './handlers/handler';
import { importHandlers } from './handlers/import';
import { modelHandlers } from './handlers/models';
import { projectHandlers } from './handlers/project';
import type { Workspace } from './workspace';

const handlers: Handlers<Requests> = {
  ...projectHandlers,
  ...dataHandlers,
  ...importHandlers,
  ...analysisHandlers,
  ...modelHandlers,
};

/** The one door between the page and everything else. */
export function answerRequests(workspace: Workspace): void {
  ipcMain.handle(CHANNELS.request, ({ senderFrame }, name: RequestName, input: unknown) =>
    attempt(async () => {
      const window = [...workspace.windows].find(({ browser }) => browser.webContents.mainFrame === senderFrame);
      if (!window || !Object.hasOwn(requests, name)) throw new Error(`The request ${name} is refused`);
      const { project } = window;
      try {
        return await handlers[name](requests[name].input.parse(input) as never, { workspace, window, project });
      } catch (error) {
        throw explainStorageError(error, project.path);
      } finally {
        // Before the answer, so that the page already has the items that the answer names.
        workspace.refresh(window);
      }
    }),
  );
}
