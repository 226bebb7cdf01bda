import { isAbsolute, relative, resolve, sep } from 'node:path';
import type { Step } from '@shared/recipes/steps';

/** The files that carrying the steps out would read. */
export function filesRead(steps: Step[]): string[] {
  const named = steps.flatMap((step) =>
    step.do === 'import' ? step.files : step.do === 'openModel' ? [step.file] : [],
  );
  return [...new Set(named.filter((file) => typeof file === 'string'))];
}

/** The path from the folder, if the file is in it or below it. It is written with slashes, which every system reads. */
export function pathWithin(folder: string, path: string): string | undefined {
  const parts = relative(folder, path).split(sep);
  return parts[0] === '..' || isAbsolute(parts.join(sep)) ? undefined : parts.join('/');
}

export function withPathsFrom(folder: string, steps: Step[]): Step[] {
  return steps.map((step) => {
    if (step.do === 'openModel') return { ...step, file: resolve(folder, step.file) };
    if (step.do !== 'import') return step;
    return { ...step, files: step.files.map((file) => (typeof file === 'string' ? resolve(folder, file) : file)) };
  });
}
