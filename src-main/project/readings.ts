import type { ProcedureRun } from '@main/procedures/run-procedure';
import type { NameMatch } from '@shared/import/options';
import { matchedName } from '@shared/models/matches';
import type { ModelSummary } from '@shared/models/summary';
import type { Declaration, RawOptions } from '@shared/procedures/declaration';
import { declarationOf } from '@shared/procedures/registry';
import { columnsRead, rolesOf } from '@shared/procedures/resolve-options';
import type { Item } from '@shared/project/items';
import { structureColumns } from '@shared/structure/structure';
import type { Blobs } from './blobs';
import { Dataset } from './dataset/dataset';
import type { Entry, Reading } from './journal';

export function readingOf(name: string, dataset: Dataset, columns: string[], byValue?: boolean): Reading {
  const structure = dataset.structurePrint(byValue);
  return { dataset: name, columns, fingerprint: dataset.fingerprint(columns, byValue), structure, byValue };
}

const namesIn = ({ variables }: Dataset): string[] => variables.map(({ name }) => name);

/** What a run is about to read: `source`, if it has one, and the whole of the `others`. */
export function readingsOf(
  blobs: Blobs,
  declaration: Declaration,
  options: RawOptions,
  source: Item | undefined,
  others: Item[],
): Reading[] {
  return [...(source ? [source] : []), ...others].map((item, index) => {
    const dataset = Dataset.of({ blobs }, item);
    const columns = source && index === 0 ? columnsRead(declaration, options, dataset) : namesIn(dataset);
    return readingOf(item.name as string, dataset, columns);
  });
}

/** What a model reads of a dataset. Where its inputs are matched loosely, that may be any column but its own `added`. */
export function modelReading(
  blobs: Blobs,
  { inputs }: ModelSummary,
  item: Item,
  added: string[],
  matches?: NameMatch[],
): Reading {
  const dataset = Dataset.of({ blobs }, item);
  const names = inputs.map(({ name }) => matchedName(name, matches));
  const isExact = names.length > 0 && names.every((name) => dataset.indexOf(name) >= 0);
  const columns = isExact ? names : namesIn(dataset).filter((name) => !added.includes(name));
  return { ...readingOf(item.name as string, dataset, columns, true), structure: undefined };
}

/**
 * What the graph needs to know of a transform, given the dataset that it left. The columns that it `added` follow their
 * sources. A change in place is like an edit: a record of what was done to the data as it then was.
 */
export function transformTrace(
  blobs: Blobs,
  { change, result: { procedure, options } }: ProcedureRun,
  added: string[],
  item: Item,
): Pick<Entry, 'read' | 'savedColumns' | 'roles' | 'rewritten'> {
  const dataset = Dataset.of({ blobs }, item);
  const variables = dataset.variables.filter(({ name, formula }) => added.includes(name) && !formula);
  if (variables.length === 0 || change?.rows || change?.rowFlags)
    return { rewritten: added.length === 0 && !change?.rows ? change?.columns?.map(({ name }) => name) : undefined };
  const roles = Object.fromEntries(
    rolesOf(declarationOf(procedure)).map(([role]) => [role, options[role] as string[]]),
  );
  const sources = variables.flatMap((variable) => variable.sources ?? []);
  const columns = new Set([...Object.values(roles).flat(), ...sources, ...structureColumns(dataset.structure)]);
  const read = [...columns].filter((name) => !added.includes(name));
  return { savedColumns: added, roles, read: [readingOf(item.name as string, dataset, read, true)] };
}
