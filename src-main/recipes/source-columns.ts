import type { Graph } from '@main/project/graph';
import { unitOf } from '@shared/table/units';
import type { Variable } from '@shared/table/variable';

/** A column of a dataset that came from its file. */
export interface SourceColumn {
  /** As it was imported, and as it is now; empty if it has been deleted. */
  name: string;
  nameNow: string;
  /** Empty where a later step may have changed it. */
  unit: string;
}

/** The names that steps have given to columns of their own, and that were not the file's before. */
export function reservedNames(graph: Graph, data: string, variables: Variable[], own: SourceColumn[]): string[] {
  const saved = graph.lines.flatMap(({ step, savedColumns = [] }) =>
    'data' in step && step.data === data ? savedColumns : [],
  );
  const live = variables.flatMap(({ name, formula }) => (formula ? name : []));
  const imported = new Set(own.map(({ name }) => name));
  return [...new Set([...saved, ...live])].filter((name) => name && !imported.has(name));
}

/** Follows a dataset's variables back through its steps, to the `line` that made it. */
export function sourceColumns(graph: Graph, line: number, variables: Variable[]): SourceColumn[] {
  const { step: origin } = graph.lines[line];
  const later = graph.lines
    .slice(line + 1)
    .filter(({ step }) => 'data' in step && 'as' in origin && step.data === origin.as);
  let columns = variables
    .filter(({ formula }) => !formula)
    .map((variable): SourceColumn => ({ name: variable.name, nameNow: variable.name, unit: unitOf(variable) }));
  for (const { step, savedColumns = [], rewritten = [] } of later.toReversed()) {
    const made = step.do === 'insertColumns' ? step.columns : savedColumns;
    const changed = step.do === 'changeVariables' && step.set.unit !== undefined ? step.columns : rewritten;
    const renamed = step.do === 'changeVariables' ? { to: step.set.name?.trim(), from: step.columns[0] } : undefined;
    columns = columns
      .filter(({ name }) => !made.includes(name))
      .map((column) => (column.name === renamed?.to ? { ...column, name: renamed.from } : column))
      .map((column) => (changed.includes(column.name) ? { ...column, unit: '' } : column));
    if (step.do === 'deleteColumns') columns.push(...step.columns.map((name) => ({ name, nameNow: '', unit: '' })));
  }
  return columns;
}
