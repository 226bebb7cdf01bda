import type { Action } from '@main/project/action';
import type { Project } from '@main/project/project';
import { message } from '@shared/locales/text';
import { place, prepareNow } from './commit';
import { planFollowing } from './plans';
import type { Replayed, ReplayRequest } from './replay';

/**
 * Brings the live results up to date, as part of the undo step that outdated them. It gives way if anything has been
 * undone or done meanwhile, or if it `mustWait`.
 */
export async function follow(
  project: Project,
  run: (request: ReplayRequest) => Promise<Replayed>,
  mustWait = (): boolean => false,
): Promise<void> {
  const prepared = await project.inTurn(() => {
    const plan = project.nextStep('redo') ? undefined : planFollowing(project);
    return plan && prepareNow(project, plan);
  });
  if (!prepared) return;
  const replayed = await run(prepared.request);
  const isOvertaken = (action: Action): boolean =>
    mustWait() || project.nextStep('redo') !== undefined || action.journal().join() !== prepared.journal;
  await project.act(
    message('recipe.updateAll'),
    (action) => (isOvertaken(action) ? undefined : place(action, prepared, replayed)),
    'extend',
  );
}
