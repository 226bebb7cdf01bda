import { runProcedure } from '@main/procedures/run-procedure';
import { silentContext } from '@shared/jobs/context';
import { translate } from '@shared/locales/translate';
import type { Table } from '@shared/table/table';

/** Runs a procedure on one thread. */
export async function run(procedure: string, table: Table, options = {}, context = silentContext) {
  const { result, model, savedColumns } = await runProcedure({ procedure, table, options }, context);
  return {
    ...result,
    result,
    // As a model file would hold it.
    model: JSON.parse(JSON.stringify(model.content)),
    column: (name: string) => [...savedColumns.find((column) => column.name === name).values],
    block: (id: string) => result.blocks.find((block) => block.id === id),
    warningText: result.warnings.map((warning) => translate(warning, 'en')).join('\n'),
  };
}
