// How the names along a category axis are set. All lengths are in pixels.
import type { Language } from '../locales/text';
import { translate } from '../locales/translate';
import type { Axis, Series } from '../output/chart';
import { positionsAlong } from './apply-style';
import { heightOfLines, type Setting, type Type } from './lettering';

/** The share of a chart's width that names beside it may take. */
export const NAMES_SHARE = 0.38;

/** In ems: how far tilted names reach, unless they must go further to be whole. */
export const USUAL_DEPTH = 11;

export interface AxisNames extends Setting {
  angle: 0 | -45 | -90;
  /** How far they reach from the axis. */
  depth: number;
  /** Only every so many has room. */
  stride: number;
}

export function categoriesOf(axis: Axis, series: Series[], along: 'x' | 'y', language: Language): string[] {
  const positions = new Set(axis.order ?? positionsAlong(series, along));
  const names = [...positions].flatMap((at) =>
    at === null ? [] : typeof at === 'number' ? String(at) : translate(at, language),
  );
  return [...new Set(names)];
}

export const isRunOfYears = (names: string[]): boolean =>
  names.every((name, at) => /^\d{4}\b/.test(name) && Number.parseInt(name) === Number.parseInt(names[0]) + at);

/** At right angles to the axis, each in a `slot` of its length. */
export function namesOutward(names: string[], slot: number, deepest: number, type: Type): AxisNames {
  const stride = Math.ceil((0.9 * type.smallest) / slot);
  const setting = type.fit(names, { width: deepest, height: Math.min(0.92 * slot, heightOfLines(3, type.size)) });
  return { ...setting, angle: 0, depth: setting.width, stride };
}

/** Long names are broken into lines, and tilted only when they still do not fit. */
export function namesBelow(names: string[], slot: number, deepest: number, type: Type): AxisNames {
  const { size } = type;
  const plain = type.set(names, size);
  // A reader can fill in the periods that are skipped, but not the provinces.
  if (isRunOfYears(names) || (slot < size && names.every((name) => /^\d/.test(name))))
    return { ...plain, angle: 0, depth: size, stride: Math.ceil((plain.width + size / 2) / slot) };
  const lines = slot > 3.5 * size ? 3 : 1;
  const flat = type.fit(names, { width: slot - size / 2, height: heightOfLines(lines, size) }, size, type.sized(0.85));
  if (flat.isWhole) return { ...flat, angle: 0, depth: flat.height, stride: 1 };
  const depth = Math.SQRT1_2 * (plain.width + size);
  const overhangs = names.some((name, at) => Math.SQRT1_2 * size * type.emsOf(name) > 3 * size + (at + 0.5) * slot);
  if (slot > 1.6 * size && depth < deepest && !overhangs) return { ...plain, angle: -45, depth, stride: 1 };
  const short = namesOutward(names, slot, Math.min(deepest, USUAL_DEPTH * size), type);
  return { ...(short.isWhole ? short : namesOutward(names, slot, deepest, type)), angle: -90 };
}
