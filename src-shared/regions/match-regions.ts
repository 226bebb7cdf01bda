// One region under one name, across tables.
import { sentenceIf, type Message } from '../locales/text';
import type { Column } from '../table/table';
import { isAggregate, isRealPlace, regionsAmong, regionsCalled, spellingOf } from './gazetteer';
import type { Region } from './region';

/** More than there are places, in all their spellings. */
const MOST_LABELS = 5000;
const SHORTEST_LATIN = 5;
/** Such a code may as well be an industry's. */
const SHORT_NUMBER = /^\d{1,4}$/;
const TOTAL = /[合总小共]计|平均|total|average/i;

export interface RegionMatch {
  from: string;
  to: string;
  /** It was misspelt. */
  isNear: boolean;
}

export const areMatchable = (labels: string[]): boolean =>
  labels.length > 0 && labels.length <= MOST_LABELS && !labels.some((label) => SHORT_NUMBER.test(label));

/** One character changed, or in a long Latin name also added or lost. */
function isNearMiss(label: string, name: string): boolean {
  const [a, b] = [label, name].map(spellingOf);
  const isLatin = /^[a-z]+$/.test(b);
  if (isLatin ? b.length < SHORTEST_LATIN : a.length !== b.length) return false;
  let [start, end] = [0, 0];
  const shorter = Math.min(a.length, b.length);
  while (start < shorter && a[start] === b[start]) start++;
  while (start + end < shorter && a.at(-1 - end) === b.at(-1 - end)) end++;
  return Math.max(a.length, b.length) - start - end === 1;
}

/** The list's one unknown name, if it nearly spells the one place that the list lacks. */
function nearMiss(
  labels: string[],
  own: Map<string, Region>,
  lists: Map<string, Region>[],
): [string, Region] | undefined {
  const present = new Set(own.values());
  const others = new Set(lists.flatMap((list) => [...list.values()]));
  const lacking = [...others].filter((region) => !present.has(region) && !isAggregate(region));
  const unknown = labels.filter((label) => !own.has(label) && !TOTAL.test(label));
  if (own.size === 0 || lacking.length !== 1 || unknown.length !== 1 || isRealPlace(unknown[0])) return undefined;
  const [region] = lacking;
  const isNear = [...region.name, region.fullName].some((name) => isNearMiss(unknown[0], name));
  return isNear ? [unknown[0], region] : undefined;
}

/** For each list of distinct labels, those to rename, so that a region is called as in the first list that spells it right. */
export function matchRegions(lists: string[][]): RegionMatch[][] {
  const all = new Set(lists.flat());
  if (all.size > MOST_LABELS || lists.every(({ length }) => length === all.size)) return lists.map(() => []);
  const found = lists.map((labels) => regionsAmong(areMatchable(labels) ? labels : []));
  const names = new Map<Region, string[]>();
  for (const regions of found)
    for (const [region, own] of Map.groupBy(regions.keys(), (label) => regions.get(label)!))
      if (!names.has(region)) names.set(region, own);
  return found.map((regions, place) => {
    const near = nearMiss(lists[place], regions, found);
    return [...regions, ...(near ? [near] : [])].flatMap(([from, region]) => {
      const first = names.get(region)!;
      return first.includes(from) ? [] : { from, to: first[0], isNear: from === near?.[0] };
    });
  });
}

export function labelsOf(column: Column | undefined): string[] {
  return column?.type === 'text' ? [...new Set(column.values)].filter((label) => label !== null) : [];
}

/** What was matched, for the user to check. */
export function matchSentences(matches: RegionMatch[]): Message[] {
  return [false, true].flatMap((isNear) => {
    const pairs = new Set(matches.flatMap((own) => (own.isNear === isNear ? `${own.from} → ${own.to}` : [])));
    return sentenceIf(pairs.size > 0, isNear ? 'regions.nearMatched' : 'regions.matched', { pairs: [...pairs] });
  });
}

/** The same column of several tables, with one name for each region. */
export function withOneName<C extends Column | undefined>(columns: C[]): { columns: C[]; matches: RegionMatch[] } {
  const matches = matchRegions(columns.map(labelsOf));
  const renamed = columns.map((column, place) => {
    if (column?.type !== 'text' || matches[place].length === 0) return column;
    const names = new Map<string | null, string>(matches[place].map(({ from, to }) => [from, to]));
    return { ...column, values: column.values.map((label) => names.get(label) ?? label) };
  });
  return { columns: renamed, matches: matches.flat() };
}

/** For each label, the name in the other list that means the same place: spelt alike, or else known to be one region. */
export function counterparts(labels: string[], names: string[]): Map<string, string> {
  const exact = new Set(names);
  const bySpelling = Map.groupBy(exact, spellingOf);
  const [own, theirs] = [labels, [...exact]].map((list) =>
    regionsAmong(list.some((label) => SHORT_NUMBER.test(label)) ? [] : list),
  );
  const byRegion = Map.groupBy(theirs.keys(), (name) => theirs.get(name));
  // The other list may settle a name that two places share.
  const meant = (label: string): Region[] =>
    own.has(label) ? [own.get(label)!] : own.size > 0 ? regionsCalled(label) : [];
  return new Map(
    labels.flatMap((label) => {
      const alike = bySpelling.get(spellingOf(label)) ?? meant(label).flatMap((region) => byRegion.get(region) ?? []);
      const name = exact.has(label) ? label : alike.length === 1 ? alike[0] : undefined;
      return name === undefined ? [] : [[label, name] as const];
    }),
  );
}
