import type { Variable } from '../table/variable';

type Lineage = Pick<Variable, 'name' | 'sources' | 'isCopy'>;

/** For each name, itself and every name that it was made from, however indirectly. */
function ancestry(variables: Lineage[]): (name: string) => Set<string> {
  const sourcesOf = new Map(variables.map(({ name, sources = [] }) => [name, sources]));
  return (name) => {
    const found = new Set([name]);
    for (const known of found) for (const source of sourcesOf.get(known) ?? []) found.add(source);
    return found;
  };
}

/** Follows a variable back for as long as `follows` holds of it, each time to its first source. */
function tracer(variables: Lineage[], follows: (variable: Lineage) => boolean): (name: string) => string[] {
  const parentOf = new Map(
    variables.flatMap((own) => (own.sources?.length && follows(own) ? [[own.name, own.sources[0]] as const] : [])),
  );
  return (name) => {
    const line = new Set([name]);
    for (const known of line) line.add(parentOf.get(known) ?? known);
    return [...line];
  };
}

/**
 * The lineage of a variable's counterpart in a reshaped table. `counterparts` gives the new names of the variables that
 * came along. Any other source is replaced by its own sources, since the new table will not remember those.
 */
export function lineageAmong(
  variable: Lineage,
  counterparts: Map<string, string>,
  variables: Lineage[],
): Omit<Lineage, 'name'> {
  const sourcesOf = new Map(variables.map(({ name, sources }) => [name, sources]));
  const reached = new Set(variable.sources);
  for (const name of reached) if (!counterparts.has(name)) sourcesOf.get(name)?.forEach((own) => reached.add(own));
  const sources = [...reached].flatMap((name) => counterparts.get(name) ?? []);
  return {
    sources: sources.length > 0 ? sources : undefined,
    isCopy: (variable.isCopy && counterparts.has(variable.sources![0])) || undefined,
  };
}

/**
 * Those of the `candidates` that may be inputs unasked: not what was made from a target, nor the one variable that a
 * target was made from, nor a second copy of anything.
 */
export function withoutRelatives(candidates: string[], targets: string[], variables: Lineage[]): string[] {
  if (!variables.some(({ sources }) => sources)) return candidates;
  const ancestorsOf = ancestry(variables);
  const leaking = (names: string[]) => (name: string) => names.some((own) => ancestorsOf(name).has(own));
  const fromSameSource = leaking(
    targets.flatMap(tracer(variables, ({ sources, isCopy }) => isCopy === true || sources!.length === 1)),
  );
  const unrelated = candidates.filter((name) => !fromSameSource(name));
  // A function that is learnt from its only argument has nothing else to go by.
  const safe = unrelated.length > 0 ? unrelated : candidates.filter((name) => !leaking(targets)(name));
  const copiedFrom = tracer(variables, ({ isCopy }) => isCopy === true);
  const families = Map.groupBy(safe, (name) => copiedFrom(name).at(-1));
  const eldest = new Set(
    [...families.values()].map((family) => family.toSorted((a, b) => copiedFrom(a).length - copiedFrom(b).length)[0]),
  );
  return safe.filter((name) => eldest.has(name));
}
