// The parts of an .xlsx file around its cells (ECMA-376, parts 1 and 2).
import { Readable } from 'node:stream';
import { escapeHtml } from '@shared/output/clipboard';
import { ZipFile } from 'yazl';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONSHIPS = `${SCHEMAS}/officeDocument/2006/relationships`;
const FIRST_OWN_FORMAT = 164;
const PIECE_LENGTH = 1 << 18;
/** Four times as fast as zlib's default, for a file about a fifth larger. */
const COMPRESSION = { compressionLevel: 2 };

/** The index of the bold style. Those of the number formats follow it. */
export const BOLD = 1;

export interface XlsxContent {
  /** What each worksheet element holds, piece by piece. */
  sheets: [name: string, xml: Iterable<string>, isHidden?: boolean][];
  numberFormats: string[];
  /** The shared strings, which are read only after the sheets. */
  strings: Map<string, number>;
}

/** XML cannot hold most control characters, so the format spells them as _xHHHH_ (22.9.2.19). */
function textElement(text: string): string {
  const spelt = text
    .toWellFormed()
    .replace(
      /_(?=x[\da-f]{4}_)|(?![\t\n])[\p{Cc}\uFFFE\uFFFF]/giu,
      (sign) => `_x${sign.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`,
    );
  return `<si><t xml:space="preserve">${escapeHtml(spelt)}</t></si>`;
}

function* stringsXml(strings: Map<string, number>): Generator<string> {
  for (const text of strings.keys()) yield textElement(text);
}

function stylesXml(formats: string[]): string[] {
  const list = (tag: string, items: string[]): string =>
    items.length > 0 ? `<${tag} count="${items.length}">${items.join('')}</${tag}>` : '';
  const style = (format: number, font: number, more = ''): string =>
    `<xf numFmtId="${format}" fontId="${font}" fillId="0" borderId="0"${more}/>`;
  const numberFormats = formats.map((code, at) => `<numFmt numFmtId="${FIRST_OWN_FORMAT + at}" formatCode="${code}"/>`);
  const fonts = ['', '<b/>'].map((weight) => `<font>${weight}<sz val="11"/><name val="Calibri"/></font>`);
  const fills = ['none', 'gray125'].map((pattern) => `<fill><patternFill patternType="${pattern}"/></fill>`);
  return [
    list('numFmts', numberFormats),
    list('fonts', fonts),
    list('fills', fills),
    list('borders', ['<border><left/><right/><top/><bottom/><diagonal/></border>']),
    list('cellStyleXfs', [style(0, 0)]),
    list('cellXfs', [
      style(0, 0, ' xfId="0"'),
      style(0, 1, ' xfId="0" applyFont="1"'),
      ...formats.map((_, at) => style(FIRST_OWN_FORMAT + at, 0, ' xfId="0" applyNumberFormat="1"')),
    ]),
    list('cellStyles', ['<cellStyle name="Normal" xfId="0" builtinId="0"/>']),
  ];
}

/** In long pieces, since each one costs a trip to the compressor. */
function* document(root: string, attributes: string, content: Iterable<string>): Generator<string> {
  let piece = `<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n<${root} ${attributes}>`;
  for (const xml of content) {
    piece += xml;
    if (piece.length < PIECE_LENGTH) continue;
    yield piece;
    piece = '';
  }
  yield `${piece}</${root}>`;
}

function relationships(targets: { kind: string; file: string }[]): Iterable<string> {
  const lines = targets.map(
    ({ kind, file }, at) => `<Relationship Id="rId${at + 1}" Type="${RELATIONSHIPS}/${kind}" Target="${file}"/>`,
  );
  return document('Relationships', `xmlns="${SCHEMAS}/package/2006/relationships"`, lines);
}

function contentTypes(parts: { kind: string; file: string }[]): Iterable<string> {
  const type = 'application/vnd.openxmlformats';
  return document('Types', `xmlns="${SCHEMAS}/package/2006/content-types"`, [
    `<Default Extension="rels" ContentType="${type}-package.relationships+xml"/>`,
    '<Default Extension="xml" ContentType="application/xml"/>',
    ...parts.map(
      ({ kind, file }) =>
        `<Override PartName="/xl/${file}" ContentType="${type}-officedocument.spreadsheetml.${kind}+xml"/>`,
    ),
  ]);
}

export function xlsxPackage({ sheets, numberFormats, strings }: XlsxContent): Readable {
  const parts = [
    ...sheets.map(([, xml], at) => ({
      kind: 'worksheet',
      file: `worksheets/sheet${at + 1}.xml`,
      xml: document('worksheet', MAIN, xml),
    })),
    { kind: 'styles', file: 'styles.xml', xml: document('styleSheet', MAIN, stylesXml(numberFormats)) },
    { kind: 'sharedStrings', file: 'sharedStrings.xml', xml: document('sst', MAIN, stringsXml(strings)) },
  ];
  const sheetList = sheets.map(
    ([name, , isHidden], at) =>
      `<sheet name="${name}" sheetId="${at + 1}"${isHidden ? ' state="veryHidden"' : ''} r:id="rId${at + 1}"/>`,
  );
  const workbook = document('workbook', `${MAIN} xmlns:r="${RELATIONSHIPS}"`, [
    `<bookViews><workbookView/></bookViews><sheets>${sheetList.join('')}</sheets>`,
  ]);

  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  const fail = (error: Error): void => void output.destroy(error);
  const add = (path: string, xml: Iterable<string>): void =>
    zip.addReadStream(Readable.from(xml).on('error', fail), path, COMPRESSION);
  add('[Content_Types].xml', contentTypes([{ kind: 'sheet.main', file: 'workbook.xml' }, ...parts]));
  add('_rels/.rels', relationships([{ kind: 'officeDocument', file: 'xl/workbook.xml' }]));
  add('xl/workbook.xml', workbook);
  add('xl/_rels/workbook.xml.rels', relationships(parts));
  for (const { file, xml } of parts) add(`xl/${file}`, xml);
  zip.on('error', fail).end();
  return output;
}
