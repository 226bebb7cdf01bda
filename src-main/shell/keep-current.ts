import { follow } from '@main/recipes/follow';
import { attempt } from '@shared/errors';
import type { ProjectWindow } from './project-window';
import type { Workspace } from './workspace';

/** Whether another change has come since each window's turn began. */
const underWay = new WeakMap<ProjectWindow, { again: boolean }>();

async function takeTurns(workspace: Workspace, window: ProjectWindow, turn: { again: boolean }): Promise<void> {
  const { runner, settings } = workspace;
  while (turn.again && workspace.windows.has(window)) {
    turn.again = false;
    // A result that cannot be made again stays marked, and Update says why.
    await attempt(() =>
      follow(
        window.project,
        (request) => runner.run('replay', { ...request, language: settings.language }),
        // The user's own job may be a replay, which would find the journal changed.
        () => window.jobs.size > 0,
      ),
    );
    workspace.refresh(window);
  }
  underWay.delete(window);
}

/** After a change, has the live results follow it in the background. */
export function keepCurrent(workspace: Workspace, window: ProjectWindow): void {
  const earlier = underWay.get(window);
  if (earlier) earlier.again = true;
  if (earlier || window.state.stale.length === 0) return;
  const turn = { again: true };
  underWay.set(window, turn);
  void takeTurns(workspace, window, turn);
}
