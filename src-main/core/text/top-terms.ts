import type { Documents } from './terms';

export interface TermChoice {
  /** The fewest texts that must hold a term. */
  minCount: number;
  /** The most terms kept for each class. */
  topTerms: number;
}

export interface TopTerm {
  term: string;
  idf: number;
  /** The association between holding the term and being of its class. */
  chiSquare: number;
  logRatio: number;
}

/**
 * For each class, the terms that mark it best, among those that mark no other class better. They are listed from the
 * most one-sided down, so that a term's worth changes smoothly along the list.
 */
export function topTermsByClass(
  { terms, starts, ids }: Documents,
  textsByClass: number[][],
  { minCount, topTerms }: TermChoice,
): TopTerm[][] {
  const holders = (texts: number[]): Int32Array => {
    const counts = new Int32Array(terms.length);
    for (const text of texts) for (let at = starts[text]; at < starts[text + 1]; at++) counts[ids[at]]++;
    return counts;
  };
  const all = textsByClass.flat();
  const totals = holders(all);
  const frequent = [...totals.keys()].filter((id) => totals[id] >= minCount);
  const best = frequent.map(() => ({ owner: 0, z: -Infinity, logRatio: 0 }));
  textsByClass.forEach((texts, owner) => {
    if (texts.length === 0) return;
    const own = holders(texts);
    const share = texts.length / all.length;
    frequent.forEach((id, place) => {
      const total = totals[id];
      const z = (own[id] - share * total) / Math.sqrt(total * share * (1 - share) * (1 - total / all.length)) || 0;
      if (!(z > best[place].z)) return;
      const logRatio = Math.log((own[id] / share + 1) / ((total - own[id]) / (1 - share) + 1)) || 0;
      best[place] = { owner, z, logRatio };
    });
  });
  const byClass = Map.groupBy(frequent.keys(), (place) => best[place].owner);
  return textsByClass.map((_, owner) =>
    (byClass.get(owner) ?? [])
      .map((place) => ({
        term: terms[frequent[place]],
        idf: 1 + Math.log((1 + all.length) / (1 + totals[frequent[place]])),
        chiSquare: best[place].z ** 2,
        logRatio: best[place].logRatio,
      }))
      .sort((a, b) => b.chiSquare - a.chiSquare || (a.term < b.term ? -1 : 1))
      .slice(0, topTerms)
      .sort((a, b) => b.logRatio - a.logRatio),
  );
}
