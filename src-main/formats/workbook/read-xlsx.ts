// How the parts of an .xlsx file find one another (ECMA-376, parts 1 and 2).
import { posix } from 'node:path';
import { damaged } from '../limits';
import { BUILT_IN_DATES } from './date-formats';
import type { Book } from './sheet-grid';
import { readSheet, sharedStrings, type Lookups } from './xlsx-cells';
import { elementsOf, walkXml, xmlText } from './xml';

/** Names of parts ignore case, and some programs write Windows's separator. */
const keyOf = (path: string): string => posix.join('/', path.replaceAll('\\', '/')).toLowerCase();

interface Relationship {
  id?: string;
  kind: string;
  path: string;
}

function relationshipsOf(parts: Map<string, Buffer>, owner: string): Relationship[] {
  const { dir, base } = posix.parse(owner);
  const listed = elementsOf(parts.get(keyOf(`${dir}/_rels/${base}.rels`)))('Relationship');
  return listed.map(({ Id: id, Type: type = '', Target: target = '' }) => {
    // Some programs give the whole path, but without its first slash.
    const paths = target.startsWith('/') ? [keyOf(target)] : [keyOf(`${dir}/${target}`), keyOf(target)];
    return { id, kind: posix.basename(type), path: paths.find((path) => parts.has(path)) ?? paths[0] };
  });
}

/** Each cell style's number format. */
function numberFormats(styles?: Buffer): Lookups['formats'] {
  const codes = new Map([...BUILT_IN_DATES, [9, '0%'], [10, '0.00%']]);
  const ids: number[] = [];
  let list = '';
  walkXml(xmlText(styles), {
    open(name, { numFmtId, formatCode = '' }) {
      if (name === 'numFmts' || name === 'cellXfs') list = name;
      if (name === 'numFmt' && list === 'numFmts') codes.set(Number(numFmtId), formatCode);
      if (name === 'xf' && list === 'cellXfs') ids.push(Number(numFmtId));
    },
    close(name) {
      if (name === list) list = '';
    },
  });
  return ids.map((id) => codes.get(id));
}

/** Nothing if the archive is of another kind. A sheet is read when it is asked for, and with `rows` only that many. */
export function readXlsx(archive: [name: string, content: Buffer][], rows?: number): Book | undefined {
  const parts = new Map(archive.map(([name, content]) => [keyOf(name), content]));
  const main = relationshipsOf(parts, '/').find(({ kind }) => kind === 'officeDocument')?.path ?? '/xl/workbook.xml';
  if (!main.endsWith('.xml') || !parts.has(main)) return undefined;
  const [workbook, related] = [elementsOf(parts.get(main)), relationshipsOf(parts, main)];
  const partOf = (test: (own: Relationship) => boolean, usual: string): Buffer | undefined =>
    parts.get(related.find(test)?.path ?? keyOf(`${posix.dirname(main)}/${usual}.xml`));
  const lookups = {
    strings: sharedStrings(partOf(({ kind }) => kind === 'sharedStrings', 'sharedStrings')),
    formats: numberFormats(partOf(({ kind }) => kind === 'styles', 'styles')),
    date1904: /^(1|true)$/.test(workbook('workbookPr')[0]?.date1904 ?? ''),
  };
  const sheets = workbook('sheet').map(({ name = '', state = 'visible', ...others }, place) => {
    const [, link] = Object.entries(others).find(([attribute]) => attribute.endsWith(':id')) ?? [];
    const part = partOf(({ id }) => id === link, `worksheets/sheet${place + 1}`) ?? Buffer.alloc(0);
    return { name, isHidden: state !== 'visible', read: () => readSheet(part, lookups, rows) };
  });
  if (sheets.length === 0) throw damaged();
  return { sheets, date1904: lookups.date1904 };
}
