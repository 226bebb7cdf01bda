/** Sheet rows, counted from 1. Without `last` it runs to the end. */
export interface RowSpan {
  first: number;
  last?: number;
}

/** Reads 4, 4-6 or 4-, in either width of digits and with any dash. */
export function parseRowSpan(text: string): RowSpan | undefined {
  const plain = text.normalize('NFKC').replace(/\s/g, '');
  const [, first, dash, last] = /^([1-9]\d{0,8})(?:([-–—~:])([1-9]\d{0,8})?)?$/.exec(plain) ?? [];
  if (!first || Number(last) < Number(first)) return undefined;
  return { first: Number(first), last: dash && !last ? undefined : Number(last ?? first) };
}

export function rowSpanText({ first, last }: RowSpan): string {
  return first === last ? String(first) : `${first}–${last ?? ''}`;
}
