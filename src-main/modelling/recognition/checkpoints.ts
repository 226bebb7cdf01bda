import { createHash } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { Regimen } from '@main/core/convolution/steps';
import type { Checkpoint, Lessons } from '@main/core/convolution/train';

/** Part of each file's name, so that no release reads another's arithmetic or layout. */
const VERSION = 1;
const INTERVAL_MS = 10_000;
const KEPT_MS = 30 * 86_400_000;

const folder = (): string => join(process.env.ALMANAC_CACHE ?? join(homedir(), '.cache', 'almanac'), 'checkpoints');

/**
 * One run's checkpoints, each named by a digest of its data and settings. Going on from one gives the same bits as
 * starting again, so losing one costs only time, and a folder that cannot be written is no reason to fail.
 */
export class Checkpoints {
  private readonly paths: string[] = [];
  private readonly unsaved = new Map<string, Checkpoint>();
  private lastSaved = performance.now();

  pathFor({ album, classes, train, validation }: Lessons, regimen: Regimen): string {
    const hash = createHash('sha256').update(JSON.stringify([VERSION, regimen, train.length]));
    for (const array of [album.pixels, classes, train, validation]) hash.update(array);
    this.paths.push(join(folder(), hash.digest('hex')));
    return this.paths.at(-1)!;
  }

  read(path: string): Promise<Checkpoint | undefined> {
    return readFile(path)
      .then((bytes) => deserialize(bytes) as Checkpoint)
      .catch(() => undefined);
  }

  /** Quick runs write nothing, unless they are stopped. */
  async reached(path: string, checkpoint: Checkpoint, stopped: boolean): Promise<void> {
    this.unsaved.set(path, checkpoint);
    if (!stopped && performance.now() - this.lastSaved < INTERVAL_MS) return;
    await this.save().catch(() => {});
    this.unsaved.clear();
    this.lastSaved = performance.now();
  }

  async discard(): Promise<void> {
    await Promise.allSettled(this.paths.map((path) => rm(path)));
  }

  private async save(): Promise<void> {
    await mkdir(folder(), { recursive: true, mode: 0o700 });
    for (const [path, checkpoint] of this.unsaved) {
      await writeFile(`${path}.tmp`, serialize(checkpoint));
      await rename(`${path}.tmp`, path);
    }
    for (const name of await readdir(folder())) {
      const path = join(folder(), name);
      if (Date.now() - (await stat(path)).mtimeMs > KEPT_MS) await rm(path);
    }
  }
}
