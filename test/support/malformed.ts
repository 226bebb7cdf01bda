// Spoils the fixtures, and then does with them all that a user could.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { createRandom, type Random } from '@main/core/random';
import { openModel } from '@main/formats/models/open-model';
import { whatIf } from '@main/modelling/what-if';
import { buildChart } from '@main/procedures/charts/build-chart';
import { readDataset } from '@main/project/contents';
import { explainStorageError } from '@main/project/database';
import { applyEdit } from '@main/project/editing/apply-edit';
import { readRows, showSheet } from '@main/project/editing/sheet-queries';
import { Figures } from '@main/project/figures';
import { Project } from '@main/project/project';
import { readDocument } from '@main/project/report-document';
import { commit, prepare } from '@main/recipes/commit';
import { withPathsFrom } from '@main/recipes/files';
import { planRecipe, planUpdate } from '@main/recipes/plans';
import { replay } from '@main/recipes/replay';
import { parseRecipe, printRecipe, readRecipeFile } from '@main/recipes/text';
import { wholeRecipe } from '@main/recipes/whole-recipe';
import { silentContext } from '@shared/jobs/context';
import Sqlite from 'better-sqlite3';
import { expect } from 'vitest';
import { parse } from 'yaml';
import { root } from './cli';
import { tableFrom } from './modelling';
import { anyOf, garbled, mutated } from './mutation';
import { scratchFolder } from './scratch';
import { expectSoundExports, expectSoundPredictions, unlessRefused } from './sound-output';

export const FIXTURES = join(root, 'test', 'fixtures');
export const fixtures = (extension: string) =>
  readdirSync(FIXTURES, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith(extension));

const MOST_GROWTH_KB = 1024 * 1024;

/** Tries every seed, so that one run lists all the faults. */
async function forSeeds(count: number, work: (random: Random, folder: string, seed: number) => Promise<void>) {
  const [folder, faults, peak] = [scratchFolder(), [], process.resourceUsage().maxRSS];
  for (let seed = 1; seed <= count; seed++) {
    await work(createRandom(seed), folder, seed).catch((error) => faults.push(`seed ${seed}: ${error.message}`));
  }
  expect(faults).toEqual([]);
  expect(process.resourceUsage().maxRSS - peak).toBeLessThan(MOST_GROWTH_KB);
}

export async function expectSpoiltModelHandled(file: string, count: number) {
  const bytes = readFileSync(join(FIXTURES, file));
  const table = await tableFrom(join(FIXTURES, file.replace('.json', '.csv')));
  await forSeeds(count, async (random, folder, seed) => {
    const path = join(folder, 'spoilt.json');
    writeFileSync(path, random() < 0.1 ? garbled(bytes, random) : mutated(bytes.toString(), random));
    const model = await unlessRefused(() => openModel(path));
    if (!model) return;
    await expectSoundPredictions(model.content, table);
    await unlessRefused(() => whatIf(model.content, [], table));
    if (seed % 8 === 0) await expectSoundExports(model.content, folder);
  });
}

async function carryOut(project: Project, plan) {
  const prepared = await prepare(project, plan);
  await commit(project, 'replay', prepared, await replay(prepared.request, silentContext));
}

async function useProject(project: Project, random: Random) {
  const figures = new Figures(project, buildChart);
  const ids = (wanted: string) => project.items().flatMap(({ id, kind }) => (kind === wanted ? [id] : []));
  const uses = [
    ...ids('dataset').flatMap((datasetId) => {
      const view = { datasetId, filters: [] };
      return [
        () => readDataset(project, datasetId),
        () => readRows(showSheet(project, view), 0, 50),
        () => applyEdit(project, view, { kind: 'type', row: 0, column: 0, text: '1' }),
      ];
    }),
    () => readDocument(project, figures, { title: '', language: 'zh' }),
    () => figures.list(),
    () => printRecipe({ steps: wholeRecipe(project), language: 'en' }),
    () => carryOut(project, (contents) => planUpdate(contents, anyOf(ids('result'), random))),
    async () => {
      while (project.nextStep('undo')) await project.travel('undo');
    },
  ];
  for (const work of uses) {
    await unlessRefused(async () => {
      try {
        await work();
      } catch (error) {
        throw explainStorageError(error, project.path);
      }
    });
  }
}

/** As someone who knows the format would: with the checksum put right. */
function tamperWith(path: string, random: Random) {
  const database = new Sqlite(path);
  const rowsOf = (sql: string) => database.prepare(`SELECT * FROM ${sql}`).all();
  const roll = random();
  if (roll < 0.1) {
    const { id, step } = anyOf(rowsOf('history'), random);
    database.prepare('UPDATE history SET step = ? WHERE id = ?').run(mutated(step, random), id);
  } else if (roll < 0.2) {
    const [item, blob] = [anyOf(rowsOf('items'), random), anyOf(rowsOf('blobs'), random)];
    database.prepare('UPDATE items SET revision = ? WHERE id = ?').run(blob.id, item.id);
  } else {
    const among = roll < 0.7 ? 'blobs WHERE id IN (SELECT revision FROM items)' : 'blobs';
    const { id, data } = anyOf(rowsOf(among), random);
    const isJson = /^(\{.*\}|\[.*\])$/s.test(data.toString());
    const spoilt = isJson ? Buffer.from(mutated(data.toString(), random)) : garbled(data, random);
    database.prepare('UPDATE blobs SET data = ?, checksum = ? WHERE id = ?').run(spoilt, crc32(spoilt), id);
  }
  database.close();
}

export function expectSpoiltProjectHandled(file: string, count: number) {
  const bytes = readFileSync(join(FIXTURES, file));
  return forSeeds(count, async (random, folder) => {
    const [path, isTampered] = [join(folder, 'spoilt.almanac'), random() < 0.75];
    writeFileSync(path, isTampered ? bytes : garbled(bytes, random));
    if (isTampered) tamperWith(path, random);
    const project = await unlessRefused(() => Project.open(path));
    if (project) await useProject(project, random).finally(() => project.close());
  });
}

export function expectSpoiltRecipeHandled(file: string, count: number) {
  const bytes = readFileSync(join(FIXTURES, file));
  const json = JSON.stringify(parse(bytes.toString()).steps);
  return forSeeds(count, async (random, folder, seed) => {
    const path = join(folder, 'spoilt.yaml');
    writeFileSync(path, random() < 0.2 ? garbled(bytes, random) : `recipe: 1\nsteps: ${mutated(json, random)}`);
    const steps = await unlessRefused(async () => withPathsFrom(FIXTURES, parseRecipe(await readRecipeFile(path))));
    if (!steps) return;
    const project = Project.create(join(folder, `${seed}.almanac`));
    await unlessRefused(() => carryOut(project, (contents) => planRecipe(contents, steps))).finally(() =>
      project.close(),
    );
  });
}
