import type { Variable } from './variable';

export interface ItemSet<V> {
  /** What the items' names share. */
  stem: string;
  /** The wording of their question, if they share one. */
  question?: string;
  items: V[];
}

const stemOf = (name: string): string => /^(.+?)[_.\- ]?\d+[rR]?$/.exec(name)?.[1] ?? name;

/** Variables that are named alike but for a last number, as A1 to A5 or Q7_1 to Q7_4 are, in the order first met. */
export function itemSets<V extends Pick<Variable, 'name' | 'question'>>(variables: V[]): ItemSet<V>[] {
  return Array.from(
    Map.groupBy(variables, ({ name }) => stemOf(name)),
    ([stem, items]) => ({
      stem,
      question: items.every(({ question }) => question === items[0].question) ? items[0].question : undefined,
      items,
    }),
  );
}
