export const SLIDER_STEPS = 200;

interface Extent {
  min: number;
  max: number;
  typical: number;
}

/** Above 1 for a long upper tail, so that the typical value sits mid-way and not against the lower end. */
function bendOf({ min, max, typical }: Extent): number {
  const share = (typical - min) / (max - min);
  return share < 0.2 ? Math.log(Math.max(share, 1e-4)) / Math.log(0.5) : 1;
}

export function positionOf(extent: Extent, value: number): number {
  const share = (value - extent.min) / (extent.max - extent.min) || 0;
  return Math.min(1, Math.max(0, share)) ** (1 / bendOf(extent)) * SLIDER_STEPS;
}

/** Rounded to about the size of one step there. */
export function valueAt(extent: Extent, position: number): number {
  const { min, max, typical } = extent;
  const exact = (at: number): number => min + (max - min) * (at / SLIDER_STEPS) ** bendOf(extent);
  const whole = [min, max, typical].every(Number.isInteger);
  const step = Math.max(whole ? 1 : 0, 10 ** Math.floor(Math.log10(exact(position + 1) - exact(position))));
  return step > 0 ? Math.min(max, Math.max(min, Math.round(exact(position) / step) * step)) : exact(position);
}
