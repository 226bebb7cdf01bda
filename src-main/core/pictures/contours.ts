import type { Picture } from '@shared/pictures/picture';
import { histogramOf, paperLevel } from './filters';

/** Freeman's directions: 0 is east, and they turn anticlockwise. */
const DX = [1, 1, 0, -1, -1, -1, 0, 1];
const DY = [0, -1, -1, -1, 0, 1, 1, 1];
export const CHAIN_LENGTH = 32;
const HOLE_COST = 6;
/** Smaller holes than this share of the shape are specks. */
const SMALLEST_HOLE = 0.01;

/** Otsu's threshold: the last level of the darker class. */
function threshold(picture: Picture): number {
  const histogram = histogramOf(picture);
  const mean = histogram.reduce((sum, share, level) => sum + share * level, 0);
  let [share, sum, best, chosen] = [0, 0, 0, 255];
  histogram.forEach((own, level) => {
    share += own;
    sum += own * level;
    const between = (mean * share - sum) ** 2 / (share * (1 - share) + 1e-12);
    if (between > best) [best, chosen] = [between, level];
  });
  return chosen;
}

/** The connected regions of pixels with this value, each starting from its first pixel in reading order. */
function regionsOf(mask: Uint8Array, width: number, value: number, neighbours: number[]): number[][] {
  const seen = new Uint8Array(mask.length);
  const regions: number[][] = [];
  for (let start = 0; start < mask.length; start++) {
    if (mask[start] !== value || seen[start]) continue;
    const region = [start];
    seen[start] = 1;
    for (const at of region) {
      for (const direction of neighbours) {
        const next = at + DY[direction] * width + DX[direction];
        if (mask[next] === value && !seen[next]) seen[region[region.push(next) - 1]] = 1;
      }
    }
    regions.push(region);
  }
  return regions;
}

/** Moore's tracing, anticlockwise from a region's first pixel until its first step comes round again. */
function traced(mask: Uint8Array, width: number, start: number): number[] {
  const codes: number[] = [];
  for (let at = start, last = 7; ;) {
    const from = last + (last % 2 === 0 ? 7 : 6);
    const turn = DX.findIndex((_, step) => mask[at + DY[(from + step) % 8] * width + DX[(from + step) % 8]]);
    last = (from + turn) % 8;
    if (turn < 0 || (at === start && last === codes[0])) return codes;
    codes.push(last);
    at += DY[last] * width + DX[last];
  }
}

/** The number of holes, then the largest shape's outline as `CHAIN_LENGTH` chain codes over equal parts of it. */
export function outlineOf(picture: Picture): number[] {
  const cut = threshold(picture);
  const isPaperLight = paperLevel(picture) > cut;
  // A margin of paper keeps every neighbour in range, and joins up all that is outside.
  const width = picture.width + 2;
  const mask = new Uint8Array(width * (picture.height + 2));
  picture.pixels.forEach((level, at) => {
    mask[(Math.floor(at / picture.width) + 1) * width + (at % picture.width) + 1] = Number(
      level > cut !== isPaperLight,
    );
  });
  const [shape = []] = regionsOf(mask, width, 1, [...DX.keys()]).sort((a, b) => b.length - a.length);
  const holes =
    regionsOf(mask, width, 0, [0, 2, 4, 6]).filter(({ length }) => length > SMALLEST_HOLE * shape.length).length - 1;
  const codes = shape.length > 0 ? traced(mask, width, shape[0]) : [];
  const chain = Array.from({ length: CHAIN_LENGTH }, (_, part) => {
    const steps = codes.slice(
      Math.floor((part * codes.length) / CHAIN_LENGTH),
      Math.ceil(((part + 1) * codes.length) / CHAIN_LENGTH),
    );
    const [x, y] = [DX, DY].map((axis) => steps.reduce((sum, code) => sum + axis[code], 0));
    return Math.round(Math.atan2(-y, x) / (Math.PI / 4) + 8) % 8;
  });
  return [holes, ...chain];
}

/** The edit distance between two outlines. A gap costs 1, and a change half for each eighth of a turn. */
export function outlineDistance(a: number[], b: number[]): number {
  const costs = new Float64Array(b.length);
  for (let j = 0; j < b.length; j++) costs[j] = j;
  for (let i = 1; i < a.length; i++) {
    let diagonal = costs[0]++;
    for (let j = 1; j < b.length; j++) {
      const turn = Math.abs(a[i] - b[j]);
      const best = Math.min(diagonal + Math.min(turn, 8 - turn) / 2, costs[j] + 1, costs[j - 1] + 1);
      diagonal = costs[j];
      costs[j] = best;
    }
  }
  return costs[b.length - 1] + HOLE_COST * Math.min(2, Math.abs(a[0] - b[0]));
}
