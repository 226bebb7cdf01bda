import { createHash, hash } from 'node:crypto';
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { TrainingConfig } from '@main/core/convolution/steps';
import type { Checkpoint, LabelledImages } from '@main/core/convolution/train';
import envPaths from 'env-paths';
import { version } from '../../../package.json';

const INTERVAL_MS = 10_000;
const KEPT = { ms: 30 * 86_400_000, bytes: 2e9 };
const DIGEST_BYTES = 32;
const OWN_NAME = /^[\da-f]{64}(\.tmp)?$/;

const folder = (): string =>
  process.env.ALMANAC_CHECKPOINTS || join(envPaths('almanac', { suffix: '' }).cache, 'checkpoints');

const digestOf = (bytes: Buffer): Buffer => hash('sha256', bytes, 'buffer');

/** Keeps the newest files, as far as the limits of age and size allow. */
async function prune(): Promise<void> {
  const paths = (await readdir(folder())).filter((name) => OWN_NAME.test(name)).map((name) => join(folder(), name));
  const files = await Promise.all(paths.map(async (path) => ({ path, stats: await stat(path) })));
  let bytes = 0;
  for (const { path, stats } of files.sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs)) {
    bytes += stats.size;
    if (bytes > KEPT.bytes || Date.now() - stats.mtimeMs > KEPT.ms) await rm(path);
  }
}

/**
 * One run's checkpoints, each named by a digest of the release, the data and the settings. Going on from one gives the
 * same bits as starting again, so losing one costs only time, and a folder that cannot be written is no reason to fail.
 */
export class Checkpoints {
  private readonly paths: string[] = [];
  private readonly unsaved = new Map<string, Checkpoint>();
  private lastSaved = performance.now();

  pathFor({ images, classes, train, validation }: LabelledImages, config: TrainingConfig): string {
    const name = createHash('sha256').update(JSON.stringify([version, config, train.length]));
    for (const array of [images.pixels, classes, train, validation]) name.update(array);
    this.paths.push(join(folder(), name.digest('hex')));
    return this.paths.at(-1)!;
  }

  /** Damaged weights would still parse, so a file starts with the digest of the rest. */
  read(path: string): Promise<Checkpoint | undefined> {
    return readFile(path)
      .then((bytes) => {
        const body = bytes.subarray(DIGEST_BYTES);
        return digestOf(body).equals(bytes.subarray(0, DIGEST_BYTES)) ? (deserialize(body) as Checkpoint) : undefined;
      })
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
    await prune().catch(() => {});
  }

  private async save(): Promise<void> {
    await mkdir(folder(), { recursive: true, mode: 0o700 });
    for (const [path, checkpoint] of this.unsaved) {
      const body = serialize(checkpoint);
      await writeFile(`${path}.tmp`, [digestOf(body), body], { mode: 0o600 });
      await rename(`${path}.tmp`, path);
    }
    await prune();
  }
}
