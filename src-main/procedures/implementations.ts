import type { RawOptions } from '@shared/procedures/declaration';
import type { Table } from '@shared/table/table';
import type { Outcome, ProcedureContext } from './procedure';

type AnyProcedure = (table: Table, options: never, context: ProcedureContext) => Outcome | Promise<Outcome>;

/** By declaration id. Each loads on first use, so start-up does not grow with their number. */
export const implementations: Record<string, () => Promise<{ run: AnyProcedure }>> = {
  describe: () => import('./describe/describe'),
  network: () => import('./network/network'),
};

export async function invoke(
  id: string,
  table: Table,
  options: RawOptions,
  context: ProcedureContext,
): Promise<Outcome> {
  const { run } = await implementations[id]();
  return run(table, options as never, context);
}
