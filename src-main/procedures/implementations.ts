import type { RawOptions } from '@shared/procedures/declaration';
import type { Table } from '@shared/table/table';
import { learnerImplementations } from './learners/implementations';
import type { Implementation, Outcome, ProcedureContext } from './procedure';
import { statistics } from './statistics/implementations';

/** By declaration id. Each loads on first use, so start-up does not grow with their number. */
export const implementations: Record<string, () => Promise<Implementation>> = {
  describe: () => import('./describe/describe'),
  ...statistics,
  ...learnerImplementations,
  network: () => import('./network/network'),
  forecast: () => import('./forecasting/forecast/forecast'),
  response: () => import('./forecasting/response/response'),
  'phase-space': () => import('./forecasting/phase-space'),
  images: () => import('./recognition/images'),
  cnn: () => import('./recognition/cnn'),
  gestures: () => import('./recognition/gestures'),
  survival: () => import('./survival/survival'),
  documents: () => import('./documents/documents'),
  process: () => import('./documents/process'),
  'smith-pid': () => import('./labs/smith-pid'),
  pendulum: () => import('./labs/pendulum'),
  'link-design': () => import('./labs/link-design'),
  aggregate: () => import('./transforms/aggregate'),
  append: () => import('./transforms/append'),
  bin: () => import('./transforms/bin'),
  compute: () => import('./transforms/compute'),
  duplicates: () => import('./transforms/duplicates'),
  hierarchy: () => import('./transforms/hierarchy'),
  impute: () => import('./transforms/impute/impute'),
  join: () => import('./transforms/join'),
  long: () => import('./transforms/long'),
  match: () => import('./transforms/match'),
  outliers: () => import('./transforms/outliers'),
  partition: () => import('./transforms/partition'),
  recode: () => import('./transforms/recode'),
  rescale: () => import('./transforms/rescale'),
  select: () => import('./transforms/select'),
  sort: () => import('./transforms/sort'),
  transpose: () => import('./transforms/transpose'),
  wide: () => import('./transforms/wide'),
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
