import { splitUnit } from '@shared/table/unit-text';
import type { Block } from './blocks';
import { isLoneUnit } from './titles';
import { CONTINUED, INDICATOR_LINE, RULE, TABLE_NUMBER, UNIT_LINE, withoutHanSpaces } from './wording';

const MOST_NOTES = 200;

const titleTexts = ({ panel, titles }: Block): string[] => titles.flatMap((row) => panel.texts(row));

/** The unit that the titles give for the whole table; empty when they list several, as in 单位：户、人. */
export function statedUnit(block: Block): string | undefined {
  const texts = titleTexts(block);
  const stated = texts
    .map((text) =>
      UNIT_LINE.exec(text)?.[1]
        .replace(/^([^(（]*)[)）]$/, '$1')
        .trim(),
    )
    .find(Boolean);
  if (stated) return /[、,，;；]|\s{2}/.test(stated.replace(/\d,\d/g, '')) ? '' : stated;
  const lone = block.titles.find((row) => isLoneUnit(block.panel, row));
  if (lone !== undefined) return block.panel.texts(lone)[0];
  return texts.map((text) => splitUnit(text)[1]).find(Boolean);
}

function withoutYears(text: string): string {
  return text
    .replace(/[(（]?(?:19|20)\d\d年?(?:\s*[-–—~～]\s*\d{4}年?)?[)）]?/g, '')
    .replace(/^[\s,_-]+|[\s,_-]+$/g, '');
}

/** What the table is about: its title without the number, the years and the unit. */
export function subjectOf(block: Block, fallback = ''): string {
  const texts = titleTexts(block);
  const title =
    texts.map((text) => INDICATOR_LINE.exec(text)?.[1]).find(Boolean) ??
    texts.find(
      (text) =>
        !UNIT_LINE.test(text) &&
        !/[:：]/.test(text.replace(TABLE_NUMBER, '')) &&
        block.panel.filled(block.titles[0]).length === 1,
    ) ??
    '';
  return splitUnit(withoutYears(withoutHanSpaces(title.replace(TABLE_NUMBER, '')) || fallback))[0];
}

export function notesOf(blocks: Block[]): string[] {
  return blocks
    .flatMap(({ panel, titles, notes }) =>
      [...titles, ...notes.slice(0, MOST_NOTES)].map((row) => panel.texts(row).join(' ')),
    )
    .filter((line) => !RULE.test(line) && !(CONTINUED.test(line) && line.length < 20))
    .slice(0, MOST_NOTES);
}

/** The line that names the table: the one with its number, or else the first that has words. */
export function titleLine({ panel, titles }: Block): string {
  const lines = titles
    .map((row) => withoutHanSpaces(panel.texts(row).join(' ')))
    .filter((line) => /\p{L}/u.test(line) && !UNIT_LINE.test(line));
  return lines.find((line) => TABLE_NUMBER.test(line) || INDICATOR_LINE.test(line)) ?? lines[0] ?? '';
}
