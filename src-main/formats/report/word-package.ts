// A Word file as its parts, and the relationships between them (ECMA-376, part 2).
import { posix } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import { unzip } from '../workbook/unzip';
import { elementsOf, xmlText } from '../workbook/xml';

const TYPES = '[Content_Types].xml';

const relationshipsOf = (part: string): string =>
  posix.join(posix.dirname(part), '_rels', `${posix.basename(part)}.rels`);

export class WordPackage {
  private readonly parts: Map<string, Buffer>;

  constructor(bytes: Buffer) {
    this.parts = new Map(unzip(bytes));
  }

  text(part: string): string {
    return xmlText(this.parts.get(part));
  }

  /** Does nothing if there is no such part. */
  edit(part: string, change: (xml: string) => string): void {
    if (this.parts.has(part)) this.parts.set(part, Buffer.from(change(this.text(part))));
  }

  /** Removes the part's relationships for which `isUnused` holds, and then every part that nothing leads to. */
  prune(part: string, isUnused: (id: string, kind: string) => boolean): void {
    this.edit(relationshipsOf(part), (xml) =>
      xml.replace(/<Relationship [^>]*\/>/g, (element) => {
        const [{ Id = '', Type = '' }] = elementsOf(Buffer.from(element))('Relationship');
        return isUnused(Id, posix.basename(Type)) ? '' : element;
      }),
    );
    // The empty name stands for the package itself.
    const reached = new Set(['']);
    for (const source of reached) {
      for (const { Target = '', TargetMode } of elementsOf(this.parts.get(relationshipsOf(source)))('Relationship')) {
        const target = posix.resolve('/', posix.dirname(source), Target).slice(1);
        if (TargetMode !== 'External') reached.add(this.parts.has(target) ? target : decodeURI(target));
      }
    }
    const kept = new Set([TYPES, ...reached, ...[...reached].map(relationshipsOf)]);
    for (const name of this.parts.keys()) if (!kept.has(name)) this.parts.delete(name);
    this.edit(TYPES, (xml) =>
      xml.replace(/<Override [^>]*PartName="\/([^"]*)"[^>]*\/>/g, (element, name: string) =>
        kept.has(name) ? element : '',
      ),
    );
  }

  /** A .dotx differs from a .docx only in this. */
  makeDocument(): void {
    this.edit(TYPES, (xml) => xml.replace('.template.main+xml', '.document.main+xml'));
  }

  get isDocument(): boolean {
    return this.text(TYPES).includes('wordprocessingml.document.main+xml');
  }

  bytes(): Promise<Buffer> {
    const zip = new ZipFile();
    for (const [name, content] of this.parts) zip.addBuffer(content, name);
    zip.end();
    return buffer(zip.outputStream);
  }
}
