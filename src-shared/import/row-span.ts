/** Sheet rows, counted from 1. Without `last` it runs to the end. */
export interface RowSpan {
  first: number;
  last?: number;
}

/** Reads 4, 4-6, 4 to 6, 第4至6行 or 4-, in either width of digits and with any dash. */
export function parseRowSpan(text: string): RowSpan | undefined {
  const plain = text
    .normalize('NFKC')
    .replace(/rows?|[第行从]|(?<=\d),(?=000)/gi, '')
    .replace(/\s*(?:to|[至到]|\.\.+|[-–—−~:]+)\s*/i, '-')
    .trim();
  const [, first, dash, last] = /^([1-9]\d{0,8})(?:(-)([1-9]\d{0,8})?)?$/.exec(plain) ?? [];
  if (!first || Number(last) < Number(first)) return undefined;
  return { first: Number(first), last: dash && !last ? undefined : Number(last ?? first) };
}

export function rowSpanText({ first, last }: RowSpan): string {
  return first === last ? String(first) : `${first}–${last ?? ''}`;
}
