const GROUPED = /^[+-]?[1-9]\d{0,2}(?:,\d{3})+(?:\.\d+)?$/;
/** No number is written so, but the thousands of one are. */
const THOUSANDS = /^0\d\d(?!\d)/;

/** Whether digits such as 1,500 could be meant as one number. 50,100,150 climbs as a list does. */
function couldBeOne(pieces: string[], max: number): boolean {
  const climbs = pieces.length > 2 && pieces.every((piece, at) => at === 0 || Number(piece) > Number(pieces[at - 1]));
  return !climbs && Number(pieces.join('')) <= max;
}

/**
 * The entries of a typed list of numbers: `1, 2, 3`, `1,2,3` or `10,000 20,000`. Undefined if it has two readings.
 * A comma is never taken to group thousands in a number above `max`.
 */
export function splitNumberList(text: string, max = Infinity): string[] | undefined {
  const plain = text
    .replaceAll('，', ',')
    .replace(/[０-９．]/g, (sign) => sign.normalize('NFKC'))
    .trim();
  const words = plain.split(/\s*,\s+|\s+,|[\s;；、]+/).filter(Boolean);
  const entries = words.map((word): string[] | undefined => {
    const pieces = word.split(',').filter(Boolean);
    const hasThousands = pieces.slice(1).some((piece) => THOUSANDS.test(piece));
    if (GROUPED.test(word)) {
      if (hasThousands || (words.length > 1 && Number(pieces.join('')) <= max)) return [word];
      return couldBeOne(pieces, max) ? undefined : pieces;
    }
    // In 1,5 2,5 the commas may be decimal marks.
    const isMixed = pieces.length > 1 && words.length > 1 && /[\s;；]/.test(plain) && !/,\s/.test(plain);
    return hasThousands || isMixed ? undefined : pieces;
  });
  const hasSpacedThousands = words.some(
    (word, at) => at > 0 && THOUSANDS.test(word) && /^[+-]?[1-9]/.test(words[at - 1]),
  );
  return entries.includes(undefined) || hasSpacedThousands ? undefined : (entries as string[][]).flat();
}
