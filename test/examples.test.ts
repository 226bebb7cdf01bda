import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { examples } from '@shared/examples';
import { isMessageKey } from '@shared/locales/catalogue';
import { expect, test } from 'vitest';
import { examples as folder, root } from './support/cli';
import { scratchFolder } from './support/scratch';
import { expectPromiseKept, PROMISES, readExample } from './support/worked-examples';

test.each(examples)('$id describes its file, and makes a promise', async (example) => {
  const { columns } = await readExample(example);
  expect(columns.map(({ name }) => name)).toEqual(Object.keys(example.variables));
  expect(isMessageKey(`${example.title}.help`)).toBe(true);
  expect(PROMISES).toHaveProperty([example.id]);
});

// The conformance tests run them all.
const QUICK = ['midges', 'labour-productivity', 'churn-rules', 'iris-starts'];
test.each(examples.filter(({ id }) => QUICK.includes(id)))('$id keeps its promise', (example) =>
  expectPromiseKept(example),
);

test('the simulated files are what the script writes', () => {
  const fresh = scratchFolder();
  execFileSync(process.execPath, [join(root, 'scripts', 'make-examples.mjs'), fresh]);
  const files = readdirSync(fresh);
  const measured = ['midges.csv', 'drug-sales.csv', 'iris.csv'];
  expect(new Set([...files, ...measured])).toEqual(new Set(examples.map(({ file }) => file)));
  for (const file of files)
    expect(readFileSync(join(folder, file), 'utf8')).toBe(readFileSync(join(fresh, file), 'utf8'));
});
