import type { Project } from '@main/project/project';
import type { InputOf, OutputOf } from '@shared/ipc/request';
import type { ProjectWindow } from '../project-window';
import type { Workspace } from '../workspace';

/** Who is asking. */
export interface Caller {
  workspace: Workspace;
  window: ProjectWindow;
  project: Project;
}

export type Handlers<Requests> = {
  [Name in keyof Requests]: (
    input: InputOf<Requests[Name]>,
    caller: Caller,
  ) => OutputOf<Requests[Name]> | Promise<OutputOf<Requests[Name]>>;
};
