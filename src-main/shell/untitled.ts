import { randomUUID } from 'node:crypto';
import { chmodSync, copyFileSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Project } from '@main/project/project';
import { PROJECT_EXTENSION } from '@shared/project/items';
import { app } from 'electron';

/** Untitled projects are ordinary project files in the user's profile, so a crash loses nothing. */
function folder(): string {
  return join(app.getPath('userData'), 'untitled');
}

function freshPath(): string {
  mkdirSync(folder(), { recursive: true });
  return join(folder(), `${randomUUID()}.${PROJECT_EXTENSION}`);
}

export function isUntitled(path: string): boolean {
  return dirname(path) === folder();
}

export function createUntitled(): Project {
  return Project.create(freshPath());
}

export function openUntitledCopy(original: string): Project {
  const path = freshPath();
  copyFileSync(original, path);
  chmodSync(path, 0o600);
  try {
    return Project.open(path);
  } catch (error) {
    rmSync(path);
    throw error;
  }
}

/** Nothing in it, and nothing that undo or redo could bring back. */
export function isUnused(project: Project): boolean {
  return project.items().length === 0 && !project.nextStep('undo') && !project.nextStep('redo');
}

/** Closes a project, and deletes it if it is untitled. */
export async function release(project: Project): Promise<void> {
  await project.close();
  if (isUntitled(project.path)) rmSync(project.path, { force: true });
}

/** The untitled projects that a crash left behind. One that does not open is left where it is. */
export function recoverUntitled(): Project[] {
  mkdirSync(folder(), { recursive: true });
  const files = readdirSync(folder()).filter((file) => file.endsWith(`.${PROJECT_EXTENSION}`));
  return files.flatMap((file) => {
    try {
      const project = Project.open(join(folder(), file));
      if (!isUnused(project)) return [project];
      void release(project);
    } catch (error) {
      console.error(error);
    }
    return [];
  });
}
