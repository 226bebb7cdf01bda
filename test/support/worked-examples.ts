import { join } from 'node:path';
import { readTable } from '@main/formats/read-table';
import { runProcedure } from '@main/procedures/run-procedure';
import type { Example } from '@shared/examples/example';
import { importOptionsSchema } from '@shared/import/options';
import { silentContext } from '@shared/jobs/context';
import { applyChange } from '@shared/table/change';
import { expect } from 'vitest';
import { examples as folder } from './cli';
import { expectWrittenUp } from './write-up';

/** What each example's tile and docs/examples.md promise, from its procedure's test folder. */
export const PROMISES = Object.assign(
  {},
  ...Object.values(import.meta.glob('../procedures/*/*/promises.ts', { eager: true, import: 'promises' })),
);

export async function readExample({ file }: Example) {
  return (await readTable(join(folder, file), importOptionsSchema.parse({}), silentContext)).table;
}

export async function expectPromiseKept(example: Example) {
  const { id, before = [], procedure, options } = example;
  let table = await readExample(example);
  for (const step of before) {
    table = applyChange(table, (await runProcedure({ ...step, table }, silentContext)).change ?? {});
  }
  const { result } = await runProcedure({ procedure, table, options }, silentContext);
  expectWrittenUp(result);
  expect(result.verdict).not.toBe('worse');
  expect(result.blocks.map((block) => block.id)).toEqual(expect.arrayContaining(PROMISES[id].blocks));
  for (const [measure, least] of Object.entries<number>(PROMISES[id].atLeast)) {
    expect(result.measures[measure], measure).toBeGreaterThanOrEqual(least);
  }
}
