import { join } from 'node:path';
import { readTable } from '@main/formats/read-table';
import { runProcedure } from '@main/procedures/run-procedure';
import type { Example } from '@shared/examples/example';
import { exampleIn } from '@shared/examples/in-language';
import { importOptionsSchema } from '@shared/import/options';
import { silentContext } from '@shared/jobs/context';
import { modelOption } from '@shared/procedures/declaration';
import { declarationOf } from '@shared/procedures/registry';
import { applyChange } from '@shared/table/change';
import { expect } from 'vitest';
import { examples as folder } from './cli';
import { expectWrittenUp } from './write-up';

/** What each example's tile and docs/examples.md promise, from its procedure's test folder. */
export const PROMISES = Object.assign(
  {},
  ...Object.values(import.meta.glob('../procedures/*/*/promises.ts', { eager: true, import: 'promises' })),
);

export async function readExample({ file, matches, variables }) {
  const { table } = await readTable(join(folder, file), importOptionsSchema.parse({ matches }), silentContext);
  return { ...table, columns: table.columns.map((column) => ({ ...column, ...variables[column.name] })) };
}

export async function runExample(example: Example, language) {
  const { before, procedure, options, ...data } = exampleIn(example, language);
  let table = await readExample(data);
  let model;
  for (const step of before) {
    const run = await runProcedure({ ...step, table, language }, silentContext);
    table = applyChange(table, run.change ?? {});
    model = run.model?.content;
  }
  // A wizard that needs a model starts at the newest.
  const named = model && modelOption(declarationOf(procedure));
  return (
    await runProcedure(
      { procedure, table, options: { ...options, ...(named && { [named]: 'newest' }) }, model },
      silentContext,
    )
  ).result;
}

export async function expectPromiseKept(example: Example, language) {
  const { id } = example;
  const result = await runExample(example, language);
  // A block about one target has that column's name in its id.
  const names = Object.keys(exampleIn(example, language).variables);
  const inLanguage = (block) =>
    block.replace(/(?<=^predicted:).*/, (name) => names[Object.keys(example.variables).indexOf(name)]);
  expectWrittenUp(result);
  expect(result.verdict).not.toBe('worse');
  expect(result.blocks.map((block) => block.id)).toEqual(expect.arrayContaining(PROMISES[id].blocks.map(inLanguage)));
  for (const [measure, least] of Object.entries<number>(PROMISES[id].atLeast)) {
    expect(result.measures[measure], measure).toBeGreaterThanOrEqual(least);
  }
}
