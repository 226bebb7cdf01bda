const CHOICE = 0.001;
const MOST_PASSES = 20;

/** A category's weights, which in complement coding are the corners of a box in the unit cube. */
export interface Box {
  lows: number[];
  highs: number[];
}

/** The best category by the choice function among those that pass the vigilance test, or −1. Gaps are passed over. */
export function resonating(boxes: Box[], point: number[], vigilance: number): number {
  let [winner, best] = [-1, -Infinity];
  boxes.forEach(({ lows, highs }, index) => {
    let [overlap, size, present] = [0, 0, 0];
    for (let i = 0; i < point.length; i++) {
      if (Number.isNaN(point[i])) continue;
      overlap += Math.min(point[i], lows[i]) + 1 - Math.max(point[i], highs[i]);
      size += lows[i] + 1 - highs[i];
      present++;
    }
    const choice = overlap / (CHOICE + size);
    if (overlap >= vigilance * present - 1e-12 && choice > best) [winner, best] = [index, choice];
  });
  return winner;
}

/**
 * Fuzzy ART with fast learning (Carpenter, Grossberg and Rosen 1991), which on zeros and ones is ART1. Values lie in
 * [0, 1], and a gap opens a category at its variable's `typical`. Nothing if more than `most` categories form.
 */
export function fuzzyArt(
  rows: number[][],
  typical: number[],
  vigilance: number,
  most: number,
): { boxes: Box[]; passes: number } | undefined {
  const boxes: Box[] = [];
  let passes = 0;
  for (let changed = true; changed && passes < MOST_PASSES; passes++) {
    changed = false;
    for (const point of rows) {
      const box: Box | undefined = boxes[resonating(boxes, point, vigilance)];
      if (!box) {
        const corner = point.map((value, i) => (Number.isNaN(value) ? typical[i] : value));
        if (boxes.push({ lows: corner, highs: [...corner] }) > most) return undefined;
        changed = true;
        continue;
      }
      for (let i = 0; i < point.length; i++) {
        if (point[i] < box.lows[i]) [box.lows[i], changed] = [point[i], true];
        if (point[i] > box.highs[i]) [box.highs[i], changed] = [point[i], true];
      }
    }
  }
  return { boxes, passes };
}
