import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { examples } from '@shared/examples';
import { exampleIn } from '@shared/examples/in-language';
import { isMessageKey } from '@shared/locales/catalogue';
import { LANGUAGES } from '@shared/locales/text';
import { expect, test } from 'vitest';
import { examples as folder, root } from './support/cli';
import { scratchFolder } from './support/scratch';
import { expectPromiseKept, PROMISES, readExample, runExample } from './support/worked-examples';

const texts = ({ columns }) =>
  columns.flatMap(({ name, label, unit, type, values }) => [
    label || name,
    unit,
    ...(type === 'text' ? new Set(values) : []),
  ]);
/** Units, codes such as F001, the two midges' Latin initials, and encoded pictures. */
const isWord = (text) => /[a-z]{3}|¥/.test(text) && !/^(Apf|picture:|strokes:)/.test(text);

test.each(examples)('$id is wholly in the reader’s language, and makes a promise', async (example) => {
  const [english, chinese] = await Promise.all(LANGUAGES.map((language) => readExample(exampleIn(example, language))));
  expect(english.columns.map(({ name }) => name)).toEqual(Object.keys(example.variables));
  expect(texts(english).filter((text) => /\p{sc=Han}/u.test(text))).toEqual([]);
  expect(texts(chinese).filter((text) => text && isWord(text))).toEqual([]);
  expect(chinese.columns.filter(({ name }) => !/\p{sc=Han}/u.test(name))).toEqual([]);
  expect(isMessageKey(`${example.title}.help`)).toBe(true);
  expect(PROMISES).toHaveProperty([example.id]);
});

test('the three unknown midges are shown, each with its class', async () => {
  const { blocks } = await runExample(
    examples.find(({ id }) => id === 'midges'),
    'zh',
  );
  const { rows, folded } = blocks.find(({ id }) => id === 'unknown-cases');
  expect([folded, rows.map((row) => row.slice(0, 3))]).toEqual([
    false,
    [
      [16, 1.24, 1.8],
      [17, 1.28, 1.84],
      [18, 1.4, 2.04],
    ],
  ]);
  expect(rows.map((row) => row[3]).join()).toMatch(/^(Ap?f,?){3}$/);
});

// The conformance tests run them all.
const QUICK = ['labour-productivity', 'churn-rules', 'iris-starts'];
test.each(examples.filter(({ id }) => QUICK.includes(id)))('$id keeps its promise', (example) =>
  expectPromiseKept(example, 'zh'),
);

test('the simulated files are what the script writes', () => {
  const fresh = scratchFolder();
  execFileSync(process.execPath, [join(root, 'scripts', 'make-examples.mjs'), fresh]);
  const written = readdirSync(fresh, { recursive: true }).filter((file) => file.endsWith('.csv'));
  const files = written.filter((file) => !/^(annual-report|regional-study|questionnaire-study)/.test(file));
  const measured = ['midges.csv', 'drug-sales.csv', 'iris.csv'];
  expect(new Set([...files, ...measured])).toEqual(
    new Set(examples.flatMap(({ file, inChinese }) => [file, inChinese?.file ?? file])),
  );
  for (const file of written)
    expect(readFileSync(join(folder, file), 'utf8')).toBe(readFileSync(join(fresh, file), 'utf8'));
});
