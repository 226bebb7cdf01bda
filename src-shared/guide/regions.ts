// What the steps of a regional study share in the guide.
import { namerOf, type GuideEntry, type Ranked } from './advice';
import type { Profile } from './profile';

/** The order of a paper. Once there is an index, the steps that make one come last. */
export const REGIONAL_RANKS = { prepare: 1, index: 2, coupling: 3, map: 4, gaps: 5, space: 6, causes: 7, done: 8 };

interface Study {
  keys: Record<'by' | 'time', string[]>;
  chosen: string;
  /** Where a step that leads up to the index stands. */
  early(this: void, rank: number): number;
}

export const forRegions = (advise: (study: Study, data: Profile) => Ranked[]): GuideEntry => ({
  regional(data, chosen) {
    const region = namerOf(data);
    if (region === undefined || chosen === undefined) return [];
    const early = (rank: number): number => (data.computed.includes('index') ? REGIONAL_RANKS.done + rank : rank);
    return advise({ keys: { by: [region], time: data.time }, chosen, early }, data);
  },
});
