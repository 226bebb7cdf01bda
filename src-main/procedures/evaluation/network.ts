import { outlineOfTable, type RawOptions } from '@shared/procedures/declaration';
import { network } from '@shared/procedures/learners/network/declaration';
import { declaredMethods } from '@shared/procedures/methods';
import { resolveOptions } from '@shared/procedures/resolve-options';
import { inWords } from '@shared/table/captions';
import type { Table } from '@shared/table/table';
import { run } from '../learners/network/run';
import type { Outcome, ProcedureContext } from '../procedure';

/** Runs `network` on a table that an evaluation has put together. */
export async function trainOn(made: Table, given: RawOptions, context: ProcedureContext): Promise<Outcome> {
  const table = { ...made, columns: inWords(made.columns, context.language) };
  const options = resolveOptions(network, given, outlineOfTable(table));
  const outcome = await run(table, options as Parameters<typeof run>[1], context);
  return { ...outcome, methods: [declaredMethods(network, options, table.columns), ...outcome.methods] };
}

/** The evaluation's result, followed by its network's. */
export function followedBy(own: Outcome, learnt: Outcome): Outcome {
  return {
    ...learnt,
    ...own,
    blocks: [...own.blocks, ...learnt.blocks],
    measures: { ...learnt.measures, ...own.measures },
    warnings: [...(own.warnings ?? []), ...(learnt.warnings ?? [])],
    methods: [...own.methods, ...learnt.methods],
    reading: [...own.reading, ...learnt.reading],
  };
}
