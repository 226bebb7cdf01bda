import { readFileSync } from 'node:fs';
import JSZip from 'jszip';

/** The parts of a Word file, by name, and its main part's XML. */
export async function openWord(source: string | Uint8Array) {
  const zip = await JSZip.loadAsync(typeof source === 'string' ? readFileSync(source) : source);
  const part = (name: string) => zip.file(name).async('string');
  const names = Object.keys(zip.files);
  const drawings = await Promise.all(names.filter((name) => name.endsWith('.svg')).map(part));
  return { names, drawings, xml: await part('word/document.xml'), styles: await part('word/styles.xml') };
}
