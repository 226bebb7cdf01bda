import { globSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { catalogue } from '@shared/locales/catalogue';
import { message } from '@shared/locales/text';
import { placeholdersOf, translate } from '@shared/locales/translate';
import { declarations } from '@shared/procedures/registry';
import { expect, test } from 'vitest';
import { root } from '../support/cli';

const placeholders = (template: string) =>
  [...new Set(Array.from(template.matchAll(/\{(@?\w+)\}/g), (match) => match[1]))].sort();

test('both languages use the same values in every message', () => {
  const uneven = Object.entries(catalogue).filter(
    ([, [en, zh]]) => !en || !zh || placeholders(en).join() !== placeholders(zh).join(),
  );
  expect(uneven.map(([key]) => key)).toEqual(['writeUp.bilingual']);
});

test('no key is defined twice', async () => {
  const files = globSync(['**/messages/*.ts', 'procedures/**/messages.ts'], { cwd: join(root, 'src-shared') });
  // A file beside a folder of its own name only gathers that folder's messages.
  const gathering = new Set(files.map((file) => `${dirname(file)}.ts`));
  const written = files.filter((file) => !file.includes('generated') && !gathering.has(file));
  const modules = await Promise.all(written.map((file) => import(join(root, 'src-shared', file))));
  const keys = modules.flatMap((module) => Object.values(module).flatMap((messages) => Object.keys(messages)));
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});

test('every procedure, option and choice has its wording', () => {
  const wanted = declarations.flatMap(({ title, options }) => [
    `${title}.help`,
    ...Object.values(options).flatMap(({ label, namedAs = label, values = [] }) => [
      `${label}.help`,
      ...values.map((value) => `${namedAs}.${value}`),
    ]),
  ]);
  expect(wanted.filter((key) => !(key in catalogue))).toEqual([]);
});

test('every placeholder in a declared methods sentence is one of its options', () => {
  const strays = declarations.flatMap(({ id, methods, options }) =>
    [...placeholdersOf(methods)]
      .filter((name) => !(name in options) && !name.startsWith('@'))
      .map((name) => `${id}: ${name}`),
  );
  expect(strays).toEqual([]);
});

test('plurals and lists follow the language, and users’ text is not interpreted', () => {
  expect(translate(message('data.size', { rows: 1, columns: 12_000 }), 'en')).toBe('1 row × 12,000 columns');
  expect(translate(message('describe.constant', { names: ['{names}', '$&'] }), 'zh')).toBe(
    '以下变量为常量：{names}、$&。',
  );
});
