import stringWidth from 'string-width';

/** In ems, for a font as wide as Verdana or DejaVu, which is wider than bold Times or Arial. The reader's is unknown. */
const WIDTHS: [RegExp, number][] = [
  [/[ .,:;'|ijl/-]/, 0.34],
  [/[()[\]frtIJ]/, 0.43],
  [/[*]/, 0.5],
  [/[mwMW%‰—…@&]/, 1],
  [/[\p{Lu}\p{Sm}]/u, 0.8],
];
const USUAL = 0.645;

const known = new Map<string, number>();

function widthOf(character: string): number {
  const columns = stringWidth(character);
  return columns === 1 ? (WIDTHS.find(([kind]) => kind.test(character))?.[1] ?? USUAL) : columns / 2;
}

/** The room that a line of text may take. */
export function emsOf(text: string): number {
  let ems = 0;
  for (const character of text) {
    if (!known.has(character)) known.set(character, widthOf(character));
    ems += known.get(character)!;
  }
  return ems;
}
