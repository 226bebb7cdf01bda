import { readNumber } from '@shared/table/parse-number';

const WORD = /"[^"]*"(?!\S)|\S+/g;
const WIDE_GAP = /\s{2,}|\t/;
const LINES_SAMPLED = 200;
const PIECE_BYTES = 1 << 22;

export function commonest(counts: number[]): number {
  const groups = [...Map.groupBy(counts, (count) => count)];
  return groups.sort(([a, ofA], [b, ofB]) => ofB.length - ofA.length || b - a)[0]?.[0] ?? 0;
}

const isNumber = (word: string): boolean => Boolean(readNumber(word, 'point') ?? readNumber(word, 'comma'));

/** A line with the wrong number of words has names with spaces in them, or is a title. */
function fieldsOf(line: string, width: number): string[] {
  const words: string[] = line.match(WORD) ?? [];
  if (words.length === width) return words;
  const phrases = line.trim().split(WIDE_GAP);
  if (phrases.length === width) return phrases;
  if (words[0] === '#' && words.length === width + 1) return words.slice(1);
  const labelLength = words.findIndex(isNumber);
  const isData = labelLength >= 0 && words.filter(isNumber).length * 2 >= Math.min(words.length, width);
  const surplus = words.length - width;
  if (isData && surplus > 0 && labelLength > surplus) {
    return [words.slice(0, surplus + 1).join(' '), ...words.slice(surplus + 1)];
  }
  return isData || surplus === -1 ? words : [words.join(' ')];
}

/** The commonest number of words on a line or, if that varies more, of phrases between wide gaps. */
function widthOf(lines: string[]): number {
  const filled = lines
    .slice(0, LINES_SAMPLED)
    .map((line) => line.trim())
    .filter(Boolean);
  const words = filled.map((line) => line.match(WORD)?.length ?? 0);
  const phrases = filled.map((line) => line.split(WIDE_GAP).length).filter((count) => count > 1);
  const agreement = (counts: number[]): number =>
    Map.groupBy(counts, (count) => count).get(commonest(counts))?.length ?? 0;
  return commonest(agreement(phrases) > agreement(words) ? phrases : words);
}

/** Rewrites columns that are set apart by spaces as tab-separated text. */
export function spacesToTabs(bytes: Buffer): Buffer {
  const pieces: Buffer[] = [];
  let width: number | undefined;
  for (let start = 0; start < bytes.length;) {
    const end = bytes.indexOf('\n', start + PIECE_BYTES) + 1 || bytes.length;
    const lines = bytes.toString('utf8', start, end).split(/\r\n?|\n/);
    const columns = (width ??= widthOf(lines));
    pieces.push(Buffer.from(lines.map((line) => fieldsOf(line, columns).join('\t')).join('\n')));
    start = end;
  }
  return Buffer.concat(pieces);
}
