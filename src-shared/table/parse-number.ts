export const DECIMAL_MARKS = ['point', 'comma'] as const;
export type DecimalMark = (typeof DECIMAL_MARKS)[number];

export interface WrittenNumber {
  /** As written: 12.5 for 12.5%. */
  value: number;
  /** A percent or currency sign. */
  symbol?: string;
  /** A footnote mark or a publisher's flag, such as the p of "3810 p". */
  flag?: string;
  /** An accountant's negative: (123) or 123.00-. */
  bracketed?: boolean;
  /** The power of ten of a 万 or 亿 after the figure, which `value` leaves out. */
  power?: number;
}

const PLAIN = /^-?(?:0|[1-9]\d{0,14})(?:\.\d+)?$/;
const LONGEST_NUMBER = 64;
/** A double holds 15 digits exactly; a longer whole number is an identifier. */
const CODE = /^(?:0\d+|\d{16,})$/;
const EXPONENT = String.raw`(?:[eE][+-]?\d+)?`;
const DIGITS: Record<DecimalMark, RegExp> = {
  point: new RegExp(
    String.raw`^(?:(?:\d+|[1-9]\d{0,2}(?:(?:,\d\d)*(?:,\d{3})+|(?:[ ']\d{3})+))(?:\.\d*)?|\.\d+)${EXPONENT}$`,
  ),
  comma: new RegExp(String.raw`^(?:(?:\d+|[1-9]\d{0,2}(?:(?:\.\d{3})+|(?:[ ']\d{3})+))(?:,\d+)?|,\d+)${EXPONENT}$`),
};
const GROUPING: Record<DecimalMark, RegExp> = { point: /[, ']/g, comma: /[. ']/g };
const FOOTNOTE_FORMS = [
  /\s*(?:[*†‡①-⑳]+|[(（[][a-z]{1,2}[)）\]]|\[(?:note )?\d{1,2}\])/,
  /(?<=\d)\s+\d[/)]/,
  // After a whole number, as in 1#, it names a machine.
  /(?<=[.,]\d+)\s*#/,
  // A raised digit is a power only of 10.
  /(?<=[\d年])(?<!(?<![\d.,])10)\s*[¹²³⁴-⁹][⁰¹²³⁴-⁹]?⁾?/,
  /(?<=^(?:19|20)\d\d年?)(?:[epr]|\s*[(（](?:\d\d?|预[计测]|估计|初步.{0,3}|est\.?|estimated?|forecast|pr[eo][a-z]+\.?)[)）])/,
];
const FOOTNOTE = new RegExp(`(?:${FOOTNOTE_FORMS.map(({ source }) => source).join('|')})$`, 'i');
/** Eurostat's flags. Without a space they follow only a fraction, since 12b is a house number. */
const FLAG_LETTERS = /(?<=\d)\s+[bcdefnprsuz]{1,3}$|(?<=[.,]\d+)[eprEPR]$/;
/** A ledger's negative amount. A whole number, such as 80-, is more often an open age group. */
const TRAILING_MINUS = /^(\d+[.,][\d.,]*\d)-$/;
const POWERS: Record<string, number> = { 万亿: 12, 千万: 7, 百万: 6, 万: 4, 萬: 4, 亿: 8, 億: 8 };
const MULTIPLE = `(${Object.keys(POWERS).join('|')})`;
const MULTIPLE_AFTER = new RegExp(String.raw`(?<=\d) ?${MULTIPLE}(元|美元|人|户|吨)?$`);
const MULTIPLE_OF_UNIT = new RegExp(`^${MULTIPLE}`);
const DECORATED = /^([+-]?) ?([$€£¥]?) ?([+-]?)([\d.,].*?) ?([%‰$€£¥]?)$/;
const MISSING_MARK =
  /^(?:[-‐-―−－─ー.．…⋯·:：/／?？*_\s]+|#{1,2}|n[/.][cp]\.?|: ?[a-z]{1,3}|[x×]|\[(?:[cuwxz]|\d\d?)\]|\((?:[bdlnsxz]|n\/?a)\)|n\.?\/?a\.?|n\.d\.|nan|null|none|nil|missing|<na>|\\n|#(?:n\/a|div\/0!|value!|ref!|num!|name\?|null!)|无|空|缺|缺失|缺测|暂无|不详|[(（](?:空|跳过)[)）])$/i;

/** Whether the text stands for "no figure" where a number or date is expected. */
export function isMissingMark(text: string): boolean {
  return MISSING_MARK.test(text);
}

/** Text such as 007 or an 18-digit identity number, which a number would not preserve. */
export function isCode(text: string): boolean {
  return CODE.test(text);
}

/** Splits "2019①" or "3.5*" into the figure and its mark. */
export function splitFootnote(text: string): [figure: string, mark?: string] {
  const mark = FOOTNOTE.exec(text);
  return mark ? [text.slice(0, mark.index), mark[0].trim()] : [text];
}

/** Reads a number as tables print it. The text must be trimmed. */
export function readNumber(text: string, decimalMark: DecimalMark): WrittenNumber | undefined {
  if (text.length > LONGEST_NUMBER) return undefined;
  if (decimalMark === 'point' && PLAIN.test(text)) return { value: Number(text) };
  if (!/[\d０-９]/.test(text)) return undefined;

  const [figure, footnote] = splitFootnote(text);
  // NFKC turns full-width digits and unusual spaces into plain ones, but would also make 10² into 102.
  if (/\p{No}/u.test(figure)) return undefined;
  let rest = figure
    .normalize('NFKC')
    .replace(/[−–‐‑]|^[△▲]/g, '-')
    .replaceAll('’', "'")
    .replace(/^'(?!000$)/, '')
    .replace(TRAILING_MINUS, '($1)');
  const letters = FLAG_LETTERS.exec(rest);
  if (letters) rest = rest.slice(0, letters.index);
  const multiple = MULTIPLE_AFTER.exec(rest);
  if (multiple) rest = rest.slice(0, multiple.index);
  const bracketed = rest.startsWith('(') && rest.endsWith(')');
  const parts = DECORATED.exec(bracketed ? rest.slice(1, -1) : rest);
  if (!parts) return undefined;

  const [, outerSign, prefix, innerSign, digits, suffix] = parts;
  const sign = outerSign + innerSign;
  if (sign.length > (bracketed ? 0 : 1) || !DIGITS[decimalMark].test(digits)) return undefined;
  const size = Number(digits.replace(GROUPING[decimalMark], '').replace(',', '.'));
  if (!Number.isFinite(size)) return undefined;
  return {
    value: sign === '-' || bracketed ? -size : size,
    symbol: prefix || suffix || multiple?.[2],
    flag: footnote ?? letters?.[0].trim(),
    bracketed,
    ...(multiple && { power: POWERS[multiple[1]] }),
  };
}

/** 1.2万 is 12000, but stays 1.2 where the unit is 万元 already. */
export function valueIn(unit: string, { value, power }: WrittenNumber): number {
  if (!power) return value;
  const own = POWERS[MULTIPLE_OF_UNIT.exec(unit)?.[1] ?? ''] ?? 0;
  return Number((value * 10 ** (power - own)).toPrecision(15));
}

/** Which decimal mark most of the texts need, and one that reads differently under each, such as 1,234. */
export function decimalEvidence(texts: Iterable<string>): { mark?: DecimalMark; ambiguous?: string } {
  const votes = { point: 0, comma: 0 };
  let ambiguous: string | undefined;
  for (const text of texts) {
    if (!/[.,．，]/.test(text)) continue;
    const [point, comma] = DECIMAL_MARKS.map((mark) => readNumber(text, mark));
    if (point && comma) ambiguous ??= text;
    else if (point) votes.point++;
    else if (comma) votes.comma++;
  }
  if (votes.point + votes.comma === 0) return { ambiguous };
  return { mark: votes.comma > votes.point ? 'comma' : 'point' };
}
