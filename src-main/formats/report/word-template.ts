// The user's own Word file as a template: its styles, page set-up, headers and footers, without its text.
import { readFile, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { UserError } from '@shared/errors';
import type { Page } from '@shared/report/page';
import { MOST_TEMPLATE_MEGABYTES, templateSchema, type Template } from '@shared/report/template';
import { patchDocument } from 'docx';
import { elementsOf } from '../workbook/xml';
import { WordPackage } from './word-package';
import { STYLE_NAMES, type StyleIds } from './word-styles';

const [BODY, STYLES] = ['word/document.xml', 'word/styles.xml'];
/** A template may say where the report and its title go. */
export const PLACEHOLDERS = { report: ['report', '报告'], title: ['title', '标题'] };
const WORDS_OWN_POINTS = 10;
const TWIPS_PER_MM = 1440 / 25.4;
/** The relationships that only the body's own text uses. */
const OF_THE_TEXT = /^(image|chart|chartEx|oleObject|package|hyperlink|diagram\w+|header|footer|aFChunk|control)$/;
const SECTION = /<w:sectPr[ >].*?<\/w:sectPr>/gs;

export interface OpenTemplate {
  file: WordPackage;
  /** The set-up of the section that the report goes in. */
  section: string;
  page: Page;
  /** The name that marks the report's place. */
  placeholder: string;
  placesTitle: boolean;
}

/** Word may split a placeholder between runs. */
const holds = (xml: string, names: string[]): boolean => {
  const text = xml.replace(/<[^>]*>/g, '');
  return names.some((name) => text.includes(`{{${name}}}`));
};

function pageOf(section: string): Page {
  const elements = elementsOf(Buffer.from(section));
  const [size, margins, columns] = ['pgSz', 'pgMar', 'cols'].map((name) => elements(name)[0] ?? {});
  const mm = (twips = '0'): number => Math.abs(Number(twips)) / TWIPS_PER_MM;
  const across = mm(margins['w:left']) + mm(margins['w:right']) + mm(margins['w:gutter']);
  const count = Number(columns['w:num'] ?? 1);
  return {
    width: (mm(size['w:w']) - across - (count - 1) * mm(columns['w:space'] ?? '720')) / count,
    height: mm(size['w:h']) - mm(margins['w:top']) - mm(margins['w:bottom']),
    landscapeWidth: Math.max(mm(size['w:w']), mm(size['w:h'])) - across,
  };
}

/** The last section alone. A section that names no header or footer of a kind has that of the one before it. */
function emptied(xml: string): string {
  const sections = xml.match(SECTION) ?? [];
  const references = new Map(
    Array.from(
      sections.join('').matchAll(/<w:(header|footer)Reference [^>]*w:type="(\w+)"[^>]*\/>/g),
      ([element, part, type]) => [part + type, element],
    ),
  );
  const last = (sections.at(-1) ?? '')
    .replace(/<w:(header|footer)Reference [^>]*\/>/g, '')
    .replace(/^<w:sectPr[^>]*>/, (start) => start + [...references.values()].join(''));
  const placeholder = `<w:p><w:r><w:t>{{${PLACEHOLDERS.report[0]}}}</w:t></w:r></w:p>`;
  return xml.replace(/<w:body>.*<\/w:body>/s, () => `<w:body>${placeholder}${last}</w:body>`);
}

/** Last year's report makes a good template, and none of its words, figures or comments may linger in this year's file. */
function dropText(file: WordPackage): void {
  file.edit(BODY, emptied);
  const body = file.text(BODY);
  for (const kind of ['footnote', 'endnote'])
    file.edit(`word/${kind}s.xml`, (xml) =>
      xml.replace(new RegExp(`<w:${kind} (?![^>]*w:type=).*?</w:${kind}>`, 'gs'), ''),
    );
  file.prune(BODY, (id, kind) => kind.startsWith('comments') || (OF_THE_TEXT.test(kind) && !body.includes(`"${id}"`)));
  file.prune('', (_, kind) => kind === 'thumbnail');
}

export function openTemplate(bytes: Buffer): OpenTemplate {
  const file = new WordPackage(bytes);
  file.makeDocument();
  file.edit(BODY, (xml) => xml.replace(/<w:sectPrChange .*?<\/w:sectPrChange>/gs, ''));
  if (!file.isDocument || !file.text(BODY).includes('<w:body>') || !file.text(STYLES))
    throw new UserError('template.notWord');
  if (!holds(file.text(BODY), PLACEHOLDERS.report)) dropText(file);
  const paragraphs = file.text(BODY).split('</w:p>');
  const rest = paragraphs.slice(paragraphs.findIndex((xml) => holds(xml, PLACEHOLDERS.report))).join('');
  const [section = ''] = rest.match(SECTION) ?? [];
  const { data: page } = templateSchema.shape.page.safeParse({ ...pageOf(section), tablePoints: tablePointsIn(file) });
  if (!page) throw new UserError('template.noPage');
  const placeholder = PLACEHOLDERS.report.find((name) => holds(rest, [name]))!;
  return { file, section, page, placeholder, placesTitle: holds(file.text(BODY), PLACEHOLDERS.title) };
}

export async function readTemplate(path: string): Promise<Template> {
  if ((await stat(path)).size > MOST_TEMPLATE_MEGABYTES * 2 ** 20)
    throw new UserError('template.tooLarge', { megabytes: MOST_TEMPLATE_MEGABYTES });
  const bytes = await readFile(path);
  if (bytes.toString('latin1', 0, 2) !== 'PK') throw new UserError('template.notWord');
  try {
    const { file, page } = openTemplate(bytes);
    const data = await file.bytes();
    // A damaged part must be found now, and not at every export after the project has kept it.
    await patchDocument({ outputType: 'nodebuffer', data, patches: {} });
    return { name: basename(path), docx: data.toString('base64'), page };
  } catch (error) {
    throw error instanceof UserError ? error : new UserError('template.notWord');
  }
}

/** The template's paragraph styles by name, since their ids differ between the languages of Word. */
function stylesIn(file: WordPackage): Map<string, { id: string; xml: string }> {
  const styles = file.text(STYLES).match(/<w:style [^>]*w:type="paragraph".*?<\/w:style>/gs) ?? [];
  return new Map(
    styles.map((xml) => {
      const elements = elementsOf(Buffer.from(xml));
      return [
        elements('name')[0]?.['w:val']?.toLowerCase() ?? '',
        { id: elements('style')[0]['w:styleId'] ?? '', xml },
      ];
    }),
  );
}

/** A style without a size has that of the one it is based on, and in the end the document's. */
function tablePointsIn(file: WordPackage): number | undefined {
  const styles = stylesIn(file);
  const own = styles.get(STYLE_NAMES.TableText.toLowerCase());
  if (!own) return undefined;
  const valueIn = (xml: string, name: string): string | undefined =>
    new RegExp(`<w:${name} w:val="([^"]*)"`).exec(xml)?.[1];
  const line = new Set([own]);
  for (const { xml } of line) line.add([...styles.values()].find(({ id }) => id === valueIn(xml, 'basedOn')) ?? own);
  const [defaults = ''] = /<w:rPrDefault>.*?<\/w:rPrDefault>/s.exec(file.text(STYLES)) ?? [];
  const halves = valueIn([...line].map(({ xml }) => xml).join('') + defaults, 'sz');
  return Number(halves) / 2 || WORDS_OWN_POINTS;
}

/** The template's own styles where it has them. The others are copied into it from Almanac's. */
export function adoptStyles(file: WordPackage, usual: WordPackage): StyleIds {
  const [own, ours] = [stylesIn(file), stylesIn(usual)];
  const entries = Object.entries(STYLE_NAMES).map(([id, name]) => ({ id, name: name.toLowerCase() }));
  const ids = Object.fromEntries(entries.map(({ id, name }) => [id, own.get(name)?.id ?? `Almanac${id}`])) as StyleIds;
  const added = entries
    .filter(({ name }) => !own.has(name))
    .map(({ name }) =>
      ours
        .get(name)!
        .xml.replace(
          /(w:styleId|<w:(?:basedOn|next) w:val)="(\w+)"/g,
          (_, start: string, id: keyof StyleIds) => `${start}="${ids[id]}"`,
        ),
    );
  file.edit(STYLES, (xml) => xml.replace('</w:styles>', () => `${added.join('')}</w:styles>`));
  return ids;
}

/** The template's set-up for one run of pages. Only the first may restart the page numbers or have a title page. */
export function sectionFor(section: string, isFirst: boolean, isLandscape: boolean): string {
  const continued = isFirst
    ? section
    : section.replace(/<w:(titlePg|type)( [^>]*)?\/>| w:start="\d+"(?=[^>]*\/>)/g, '');
  if (!isLandscape) return continued;
  const [size] = elementsOf(Buffer.from(section))('pgSz');
  const [short, long] = [size['w:w'], size['w:h']].map(Number).sort((a, b) => a - b);
  return continued
    .replace(/<w:pgSz [^>]*\/>/, `<w:pgSz w:w="${long}" w:h="${short}" w:orient="landscape"/>`)
    .replace(/<w:cols [^>]*\/>|<w:cols[ >].*<\/w:cols>/s, '');
}

export function replaceSection({ file, section }: OpenTemplate, replacement: string): void {
  file.edit(BODY, (xml) => xml.replace(section, () => replacement));
}
