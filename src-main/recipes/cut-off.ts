import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import type { Source } from '@shared/import/options';
import { isMissing, type Table } from '@shared/table/table';

const TAIL_BYTES = 1 << 18;

/** Only the ASCII of these is looked at, so the encoding does not matter. The last is empty after a line end. */
async function lastLines(path: string): Promise<string[]> {
  const { size } = await stat(path);
  const tail = await text(createReadStream(path, { start: Math.max(0, size - TAIL_BYTES) }));
  const lines = tail.replaceAll('\0', '').split(/\r\n?|\n/);
  return lines.slice(-2).map((line) => line.replace(/"[^"]*"/g, '"'));
}

/** It stops among its figures, with fewer fields than the line above. A footnote ends in words. */
function stopsShort(line: string, above: string): boolean {
  const separator = ['\t', ';', ','].find((own) => above.includes(own));
  if (!separator) return false;
  const fields = line.split(separator);
  return fields.length > 1 && fields.length < above.split(separator).length && /^-?[\d.]*$/.test(fields.at(-1)!);
}

/** Whether a text file, of those that `table` was read from, ends in the middle of a row. */
export async function isCutOff(files: Source[], { columns, rowCount }: Table): Promise<boolean> {
  const lacksLastValue = columns.at(-1)!.values.findIndex(isMissing) === rowCount - 1;
  for (const path of files) {
    if (typeof path !== 'string' || !/\.(csv|tsv|txt|dat)$/i.test(path)) continue;
    const [line, above = ''] = (await lastLines(path)).toReversed();
    if (stopsShort(line, above) || (lacksLastValue && path === files.at(-1) && /[^,;\t]$/.test(line))) return true;
  }
  return false;
}
