// The fixture holds one run of every procedure of format 1, and the text that that release gave for it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { applyModel } from '@main/modelling/apply-model';
import { readDataset } from '@main/project/contents';
import { entriesOf } from '@main/project/journal';
import { marksOf } from '@main/project/marks';
import { Project } from '@main/project/project';
import { catalogue } from '@shared/locales/catalogue';
import { paragraph, translate } from '@shared/locales/translate';
import { wordingsIn } from '@shared/locales/wordings';
import { storedModelSchema } from '@shared/project/items';
import { expect, onTestFinished, test } from 'vitest';
import { projectFrom } from '../recipes/support';
import { FIXTURES } from '../support/malformed';
import { closedAtEnd } from '../support/project';
import { scratchFile } from '../support/scratch';

const released = (ending: string) => readFileSync(join(FIXTURES, `every-procedure-1.${ending}`));
const keysIn = (value) => Array.from(JSON.stringify(value).matchAll(/"key":"([^"]+)"/g), (match) => match[1]);

test('a result of every procedure opens whole, in the words that it was stored with', async () => {
  const project = closedAtEnd(Project.open(scratchFile('old.almanac', brotliDecompressSync(released('almanac.br')))));
  const [lines, predicted] = [[], []];
  for (const { id, kind, revision, name } of project.items()) {
    expect(translate(name, 'zh')).not.toBe('');
    if (kind === 'dataset') await readDataset(project, id);
    if (kind === 'model') {
      const { content, datasetId } = project.blobs.readJson(revision, storedModelSchema);
      predicted.push(applyModel(content, (await readDataset(project, datasetId)).table).columns.length);
    }
    if (kind !== 'result') continue;
    const { result } = project.result(id);
    const { wordings } = JSON.parse(project.blobs.bytes(revision).toString());
    expect(keysIn(result).filter((key) => !(key in wordings))).toEqual([]);
    const sentences = [...result.methods, ...result.reading].map((text) => translate(text, 'en', 'terminal'));
    lines.push(`${result.procedure}: ${sentences.join(' ')}`);
  }
  expect(lines).toEqual(released('txt').toString().trim().split(/\r?\n/));
  expect(predicted.filter(Boolean).length).toBe(project.items().filter(({ kind }) => kind === 'model').length);
  expect(marksOf(project).stale).toEqual([]);
  const forecast = entriesOf(project).find(({ step }) => step.procedure === 'forecast');
  expect(forecast.settled).toMatchObject({ release: '0.1.0', options: { shift: true } });
});

test('rewording or removing a message changes no stored result', async () => {
  const { project, run } = await projectFrom('x\n1\n2\n4\n');
  const id = await run('describe');
  const { name, revision } = project.item(id);
  const read = () => {
    project.blobs.forget([revision]);
    return paragraph([name, ...project.result(id).result.methods], 'zh');
  };
  const [before, used] = [read(), wordingsIn([name, project.result(id)])];
  onTestFinished(() => void Object.assign(catalogue, used));
  for (const key of Object.keys(used)) catalogue[key] = ['Reworded', '已改写'];
  expect(read()).toBe(before);
  for (const key of Object.keys(used)) delete catalogue[key];
  expect(read()).toBe(before);
});
