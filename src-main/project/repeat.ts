import { followInFormula } from '@shared/formula/live';
import { literalPattern } from '@shared/literal-pattern';
import type { RawOptions } from '@shared/procedures/declaration';
import { followInPlan } from '@shared/procedures/forecasting/scenarios/plan';
import { declarationOf } from '@shared/procedures/registry';
import type { Step } from '@shared/recipes/steps';
import type { Graph } from './graph';
import { modelRead, productsOf, resultsRead } from './references';

const LIST_MARKS = '\\n\\t,，、;；:：>＞';

/** Typed lines such as "Economy: gdp, income". All the `names` are looked for, since one may hold another. */
function followInLists(text: string, names: string[], follow: (name: string) => string): string {
  const known = names.toSorted((a, b) => b.length - a.length).map(literalPattern);
  const listed = new RegExp(`(?<=(?:^|[${LIST_MARKS}]) *)(?:${known.join('|')})(?=\\s*(?:$|[${LIST_MARKS}]))`, 'g');
  return text.replace(listed, (name) => follow(name));
}

/** A run's settings, with the names that their columns have now. */
export function settingsNow(graph: Graph, line: number, options: RawOptions): RawOptions {
  const { step } = graph.lines[line];
  if (step.do !== 'run') return options;
  const follow = (name: unknown): string => graph.nameNow(line, step.data ?? '', String(name));
  const read = (graph.lines[line].read ?? []).flatMap(({ columns }) => columns);
  const specs = declarationOf(step.procedure).options;
  const followed = Object.entries(options).map(([name, value]) => {
    const spec = Object.hasOwn(specs, name) ? specs[name] : undefined;
    if (spec?.kind === 'variables' && value) return [name, [value].flat().map(follow)];
    if (spec?.kind === 'results') return [name, resultsRead(step).ids];
    if (spec?.kind === 'model') return [name, modelRead(step)?.name];
    if (spec?.kind === 'terms' && value)
      return [name, [value].flat().map((term) => followInFormula(term as string, follow))];
    if (spec?.kind !== 'text' || typeof value !== 'string') return [name, value];
    if (spec.widget === 'scenarios') return [name, followInPlan(value, follow)];
    if (spec.namesVariables) return [name, followInLists(value, read, follow)];
    return [name, spec.widget === 'formula' ? followInFormula(value, follow) : value];
  });
  return Object.fromEntries(followed) as RawOptions;
}

/** A line as it would be done again at the end of the recipe, in place of the columns that it added. */
export function stepNow(graph: Graph, line: number): Step {
  const { step, savedColumns, roles } = graph.lines[line];
  const saveColumns = savedColumns && graph.columnsOf(line);
  if (step.do === 'applyModel') {
    const matches = step.matches?.map(({ was, now }) => ({ was, now: graph.nameNow(line, step.data, now) }));
    return { ...step, matches, saveColumns };
  }
  if (step.do === 'run')
    return { ...step, options: settingsNow(graph, line, { ...step.options, ...roles }), saveColumns };
  if (step.do !== 'setCells') return step;
  const follow = (names: string[]): string[] => names.map((name) => graph.nameNow(line, step.data, name));
  return { ...step, key: follow(step.key), columns: follow(step.columns) };
}

export const datasetMadeBy = (step: Step): string | undefined =>
  productsOf(step).find(({ kind }) => kind === 'dataset')?.name;

/** The columns that a line read and that have been renamed since, as they were and are called. */
export function renamesSince(graph: Graph, line: number): [string, string][] {
  return (graph.lines[line].read ?? [])
    .flatMap(({ dataset, columns }) =>
      columns.map((name): [string, string] => [name, graph.nameNow(line, dataset, name)]),
    )
    .filter(([from, to]) => from !== to);
}

/** What a step did to the values of the columns at `places` among its `names`. It must not be done twice to the others. */
function partOf(step: Step, names: string[], places: number[]): Step | undefined {
  const pick = <T>(values: T[]): T[] => places.map((place) => values[place]);
  const columns = pick(names);
  switch (step.do) {
    case 'setCells':
      return { ...step, columns, rows: step.rows.map((row) => ({ ...row, was: pick(row.was), now: pick(row.now) })) };
    case 'replace':
    case 'clearColumns':
      return { ...step, columns };
    case 'run':
      return places.length === names.length ? step : { ...step, options: { ...step.options, variables: columns } };
    default:
      return undefined;
  }
}

/** What was later done to the dataset or the columns that a line made, and has to be done again with it. */
export function stepsAfter(graph: Graph, line: number): { line: number; step: Step }[] {
  const { step: own } = graph.lines[line];
  const made = datasetMadeBy(own);
  const columns = graph.columnsOf(line);
  return graph.lines.flatMap(({ step, changesData = step.do !== 'run', rewritten }, later) => {
    if (later <= line || !changesData || !('data' in step) || step.data === undefined) return [];
    if (step.data === made) return { line: later, step };
    if (!('data' in own) || step.data !== own.data) return [];
    const touched = 'columns' in step ? step.columns : rewritten;
    const names = (touched ?? []).map((name) => graph.nameNow(later, step.data!, name));
    const places = [...names.keys()].filter((place) => columns.includes(names[place]));
    const part = places.length > 0 && partOf(stepNow(graph, later), names, places);
    return part ? { line: later, step: part } : [];
  });
}
