// From what a table calls a place to the place.
import { aggregates } from './aggregates';
import { chineseRegions, countyNames } from './china';
import type { Region } from './region';
import { countries } from './world';

/** A list with fewer regions than this is of something else, as when Georgia is one of fifty states. */
const LEAST_SHARE = 2 / 3;
const LONGEST_NAME = 100;
const CHINESE_PART = /^[\p{sc=Han}]{2,}(?=[a-z]{3})/u;

/** Spacing, accents, punctuation, case and footnote marks make no difference. */
export function spellingOf(name: string): string {
  const plain = name
    .replace(/[①-⑳¹²³⁴-⁹]|[([（]\d+[)\]）]$/g, '')
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll('&', ' and ')
    .replace(/\bst\b/g, 'saint')
    .replace(/\bthe\b|^其中|[^\p{L}\p{N}]/gu, '');
  // Yearbooks print the English after the Chinese.
  return CHINESE_PART.exec(plain)?.[0] ?? plain;
}

interface Index {
  bySpelling: Map<string, Region[]>;
  byCode: Map<string, Region>;
}

let index: Index | undefined;

function buildIndex(): Index {
  const built: Index = { bySpelling: new Map(), byCode: new Map() };
  for (const region of [...chineseRegions(), ...countries(), ...aggregates()]) {
    for (const code of [region.code, ...region.otherCodes]) if (code) built.byCode.set(code, region);
    for (const spelling of new Set([...region.name, region.fullName, ...region.otherNames].map(spellingOf)))
      built.bySpelling.set(spelling, [...(built.bySpelling.get(spelling) ?? []), region]);
  }
  return built;
}

/** Every region that goes by the name or code. Codes must be in capitals, since AND and CAN are also words. */
export function regionsCalled(label: string): Region[] {
  if (label.length > LONGEST_NAME) return [];
  index ??= buildIndex();
  const coded = index.byCode.get(label.trim());
  return coded ? [coded] : (index.bySpelling.get(spellingOf(label)) ?? []);
}

export const isAggregate = ({ kinds }: Region): boolean => kinds.includes('aggregate');

export const isRealPlace = (label: string): boolean =>
  regionsCalled(label).length > 0 || countyNames().includes(spellingOf(label));

/**
 * The regions of a column's distinct labels, or none if it is not a list of regions. A name that two places share, as
 * 吉林 does, is settled only by a list whose other places are all of one kind.
 */
export function regionsAmong(labels: string[]): Map<string, Region> {
  const regions = new Map<string, Region>();
  const shared = new Map<string, Region[]>();
  let unknown = 0;
  for (const label of labels) {
    const called = regionsCalled(label);
    if (called.length === 1) regions.set(label, called[0]);
    else if (called.length > 1) shared.set(label, called);
    else if (++unknown > labels.length * (1 - LEAST_SHARE)) return new Map();
  }
  const places = [...new Set(regions.values())].filter((region) => !isAggregate(region));
  for (const [label, called] of shared) {
    const fitting = called.filter(({ kinds }) => places.every((place) => place.kinds.includes(kinds[0])));
    if (fitting.length === 1) regions.set(label, fitting[0]);
  }
  return regions;
}
