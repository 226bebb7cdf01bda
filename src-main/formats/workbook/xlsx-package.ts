// The parts of an .xlsx file around its cells (ECMA-376, parts 1 and 2).
import { Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import { Styles } from './xlsx-styles';
import { xmlEscaped } from './xlsx-text';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONSHIPS = `${SCHEMAS}/officeDocument/2006/relationships`;
const EMU_PER_PIXEL = 9525;
const PIECE_LENGTH = 1 << 18;
/** Four times as fast as zlib's default, for a file about a fifth larger. */
const COMPRESSION = { compressionLevel: 2 };

/** At the start of a row, with its size in pixels. */
export interface Picture {
  /** A PNG, or a chart's markup. */
  content: Buffer | string;
  row: number;
  width: number;
  height: number;
}

export interface XlsxContent {
  /** `xml` is what each worksheet element holds, piece by piece. */
  sheets: { name: string; xml: Iterable<string>; isHidden?: boolean; pictures?: Picture[] }[];
  /** These two are read only after the sheets. */
  styles: Styles;
  strings: Map<string, number>;
  title?: string;
}

export const emptyContent = (): XlsxContent => ({ sheets: [], styles: new Styles(), strings: new Map() });

function* stringsXml(strings: Map<string, number>): Generator<string> {
  for (const text of strings.keys()) yield `<si><t xml:space="preserve">${xmlEscaped(text)}</t></si>`;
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
  const lines = targets.map(({ kind, file }, at) => {
    const type = `${kind === 'core-properties' ? `${SCHEMAS}/package/2006/relationships/metadata` : RELATIONSHIPS}/${kind}`;
    return `<Relationship Id="rId${at + 1}" Type="${type}" Target="${file}"/>`;
  });
  return document('Relationships', `xmlns="${SCHEMAS}/package/2006/relationships"`, lines);
}

function contentTypes(parts: [path: string, type: string][]): Iterable<string> {
  const vendor = 'application/vnd.openxmlformats';
  return document('Types', `xmlns="${SCHEMAS}/package/2006/content-types"`, [
    `<Default Extension="rels" ContentType="${vendor}-package.relationships+xml"/>`,
    '<Default Extension="xml" ContentType="application/xml"/><Default Extension="png" ContentType="image/png"/>',
    ...parts.map(([path, type]) => `<Override PartName="/${path}" ContentType="${vendor}-${type}+xml"/>`),
  ]);
}

function pictureXml(id: number, size: string): string[] {
  return [
    `<xdr:pic><xdr:nvPicPr><xdr:cNvPr id="${id}" name="Picture ${id}"/><xdr:cNvPicPr><a:picLocks noChangeAspect="1"/>`,
    `</xdr:cNvPicPr></xdr:nvPicPr><xdr:blipFill><a:blip r:embed="rId${id}"/><a:stretch><a:fillRect/></a:stretch></xdr:blipFill>`,
    `<xdr:spPr><a:xfrm><a:off x="0" y="0"/><a:ext ${size}/></a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom>`,
    '</xdr:spPr></xdr:pic>',
  ];
}

function chartFrameXml(id: number, size: string): string[] {
  const chart = `${SCHEMAS}/drawingml/2006/chart`;
  return [
    `<xdr:graphicFrame macro=""><xdr:nvGraphicFramePr><xdr:cNvPr id="${id}" name="Chart ${id}"/><xdr:cNvGraphicFramePr/>`,
    `</xdr:nvGraphicFramePr><xdr:xfrm><a:off x="0" y="0"/><a:ext ${size}/></xdr:xfrm><a:graphic><a:graphicData uri="${chart}">`,
    `<c:chart xmlns:c="${chart}" r:id="rId${id}"/></a:graphicData></a:graphic></xdr:graphicFrame>`,
  ];
}

/** Part 1, 20.5. */
function drawingXml(pictures: Picture[]): Iterable<string> {
  const anchors = pictures.map(({ content, row, width, height }, at) => {
    const size = `cx="${Math.round(width * EMU_PER_PIXEL)}" cy="${Math.round(height * EMU_PER_PIXEL)}"`;
    return [
      `<xdr:oneCellAnchor><xdr:from><xdr:col>0</xdr:col><xdr:colOff>0</xdr:colOff><xdr:row>${row}</xdr:row>`,
      `<xdr:rowOff>0</xdr:rowOff></xdr:from><xdr:ext ${size}/>`,
      ...(typeof content === 'string' ? chartFrameXml : pictureXml)(at + 1, size),
      '<xdr:clientData/></xdr:oneCellAnchor>',
    ].join('');
  });
  const drawing = `${SCHEMAS}/drawingml/2006`;
  const spaces = `xmlns:xdr="${drawing}/spreadsheetDrawing" xmlns:a="${drawing}/main" xmlns:r="${RELATIONSHIPS}"`;
  return document('xdr:wsDr', spaces, anchors);
}

function propertiesXml(title: string): Iterable<string> {
  const spaces = `xmlns:cp="${SCHEMAS}/package/2006/metadata/core-properties" xmlns:dc="http://purl.org/dc/elements/1.1/"`;
  return document('cp:coreProperties', spaces, [
    `<dc:title>${xmlEscaped(title)}</dc:title><dc:creator>Almanac</dc:creator>`,
  ]);
}

function* withDrawing({ xml, pictures = [] }: XlsxContent['sheets'][number]): Generator<string> {
  yield* xml;
  if (pictures.length > 0) yield `<drawing xmlns:r="${RELATIONSHIPS}" r:id="rId1"/>`;
}

export function xlsxPackage({ sheets, styles, strings, title }: XlsxContent): Readable {
  const parts = [
    ...sheets.map((sheet, at) => ({
      kind: 'worksheet',
      file: `worksheets/sheet${at + 1}.xml`,
      xml: document('worksheet', MAIN, withDrawing(sheet)),
    })),
    { kind: 'styles', file: 'styles.xml', xml: document('styleSheet', MAIN, styles.xml()) },
    { kind: 'sharedStrings', file: 'sharedStrings.xml', xml: document('sst', MAIN, stringsXml(strings)) },
  ];
  const sheetList = sheets.map(
    ({ name, isHidden }, at) =>
      `<sheet name="${xmlEscaped(name)}" sheetId="${at + 1}"${isHidden ? ' state="veryHidden"' : ''} r:id="rId${at + 1}"/>`,
  );
  const workbook = document('workbook', `${MAIN} xmlns:r="${RELATIONSHIPS}"`, [
    `<bookViews><workbookView/></bookViews><sheets>${sheetList.join('')}</sheets>`,
  ]);
  const drawings = sheets.flatMap(({ pictures = [] }, at) => {
    const files = pictures.map(({ content }, place) =>
      typeof content === 'string'
        ? { kind: 'chart', file: `charts/sheet${at + 1}chart${place + 1}.xml`, content }
        : { kind: 'image', file: `media/sheet${at + 1}image${place + 1}.png`, content },
    );
    return pictures.length > 0 ? { pictures, files, number: at + 1 } : [];
  });
  const charts = drawings.flatMap(({ files }) => files.filter(({ kind }) => kind === 'chart'));
  const properties = title === undefined ? [] : [{ kind: 'core-properties', file: 'docProps/core.xml', title }];

  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  const fail = (error: Error): void => void output.destroy(error);
  const add = (path: string, xml: Iterable<string>): void =>
    zip.addReadStream(Readable.from(xml).on('error', fail), path, COMPRESSION);
  add(
    '[Content_Types].xml',
    contentTypes([
      ['xl/workbook.xml', 'officedocument.spreadsheetml.sheet.main'],
      ...parts.map(({ kind, file }): [string, string] => [`xl/${file}`, `officedocument.spreadsheetml.${kind}`]),
      ...drawings.map(({ number }): [string, string] => [`xl/drawings/drawing${number}.xml`, 'officedocument.drawing']),
      ...charts.map(({ file }): [string, string] => [`xl/${file}`, 'officedocument.drawingml.chart']),
      ...properties.map(({ file }): [string, string] => [file, 'package.core-properties']),
    ]),
  );
  add('_rels/.rels', relationships([{ kind: 'officeDocument', file: 'xl/workbook.xml' }, ...properties]));
  add('xl/workbook.xml', workbook);
  add('xl/_rels/workbook.xml.rels', relationships(parts));
  for (const { file, xml } of parts) add(`xl/${file}`, xml);
  for (const own of properties) add(own.file, propertiesXml(own.title));
  for (const { pictures, files, number } of drawings) {
    add(
      `xl/worksheets/_rels/sheet${number}.xml.rels`,
      relationships([{ kind: 'drawing', file: `../drawings/drawing${number}.xml` }]),
    );
    add(`xl/drawings/drawing${number}.xml`, drawingXml(pictures));
    add(
      `xl/drawings/_rels/drawing${number}.xml.rels`,
      relationships(files.map(({ kind, file }) => ({ kind, file: `../${file}` }))),
    );
    for (const { kind, file, content } of files)
      zip.addBuffer(Buffer.from(content), `xl/${file}`, { compress: kind === 'chart' });
  }
  zip.on('error', fail).end();
  return output;
}
