import { realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, parse, resolve, sep } from 'node:path';
import { attempt, UserError } from '@shared/errors';
import { formatVersionOf } from './header';

/** Where a path leads, whatever its links and its case. */
interface Place {
  path: string;
  real: string;
  /** Shared by hard links. Some network drives number no files. */
  id?: string;
  kind: 'file' | 'folder' | 'device' | 'absent';
}

/** Models and recipes, which the import of a folder passes over. */
const UNREAD_IN_FOLDER = /\.(?:json|ya?ml)$/i;
const NETWORK_PATH = /^[\\/]{2}/;

const folded = (path: string): string => (process.platform === 'linux' ? path : path.normalize().toLowerCase());

async function placeOf(path: string): Promise<Place> {
  const stats = await stat(path, { bigint: true }).catch(() => undefined);
  const real = await realpath(path)
    .catch(async () => join(await realpath(dirname(path)), basename(path)))
    .catch(() => resolve(path));
  const kind = !stats ? 'absent' : stats.isFile() ? 'file' : stats.isDirectory() ? 'folder' : 'device';
  return { path, real: folded(real), id: stats?.ino ? `${stats.dev} ${stats.ino}` : undefined, kind };
}

const isSame = (a: Place, b: Place): boolean => a.real === b.real || (a.id !== undefined && a.id === b.id);

const isReadWith = (source: Place, output: Place): boolean =>
  isSame(source, output) ||
  (output.kind === 'file' && output.real.startsWith(source.real + sep) && !UNREAD_IN_FOLDER.test(output.real));

export async function checkDistinct(paths: string[]): Promise<void> {
  const places = await Promise.all(paths.map(placeOf));
  const repeated = places.find(
    (place, at) => place.kind !== 'device' && places.findIndex((other) => isSame(place, other)) < at,
  );
  if (repeated) throw new UserError('cli.wouldOverwrite', { path: repeated.path });
}

/** Refuses to let an output replace one of the `sources`, a project or another output. `projects` are those in use. */
export async function guardOutputs(outputs: string[], sources: string[], projects: string[] = []): Promise<void> {
  const places = (await Promise.all(outputs.map(placeOf))).filter(({ kind }) => kind !== 'device');
  // A stranger's project may name any server, and merely looking up a path there would contact it.
  const roots = places.flatMap(({ path, real }) => [folded(resolve(path)), real].map((own) => parse(own).root));
  const nearby = sources.filter(
    (path) => !NETWORK_PATH.test(path) || roots.includes(parse(folded(resolve(path))).root),
  );
  const [read, inUse] = await Promise.all([nearby, projects].map((paths) => Promise.all(paths.map(placeOf))));
  for (const output of places) {
    const { path } = output;
    // One that is in use is not opened again: on POSIX systems, closing any handle drops SQLite's locks.
    if (inUse.some((project) => isSame(project, output)) || (output.kind === 'file' && (await isProject(path))))
      throw new UserError('output.isProject', { path });
    if (read.some((source) => isReadWith(source, output))) throw new UserError('output.isSource', { path });
  }
  await checkDistinct(outputs);
}

async function isProject(path: string): Promise<boolean> {
  const version = await attempt(() => formatVersionOf(path));
  return 'value' in version && version.value !== undefined;
}
