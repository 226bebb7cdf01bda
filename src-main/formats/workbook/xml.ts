import { SaxesParser } from 'saxes';
import { damaged } from '../limits';

/** Exporters leave in control characters and the like, which lose nothing. Tags that do not pair up do. */
const BROKEN = /unclosed tag|unexpected close tag|unmatched closing tag|unexpected end/;
const BARE_AMPERSAND = /(<!\[CDATA\[[^]*?(?:\]\]>|$))|&(?!#?\w+;)/g;

export type Attributes = Record<string, string | undefined>;

/** Elements are named without their prefixes. `text` is what lay in one since its last tag. */
interface Visitor {
  open?(name: string, attributes: Attributes): void;
  close?(name: string, text: string): void;
}

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

/** The format allows UTF-8 and UTF-16 (ECMA-376, part 2). */
export function xmlText(part: Buffer = Buffer.alloc(0)): string {
  return new TextDecoder({ 0xff: 'utf-16le', 0xfe: 'utf-16be' }[part[0]]).decode(part);
}

export function walkXml(xml: string, visitor: Visitor): void {
  const parser = new SaxesParser();
  let text = '';
  parser.on('text', (more) => (text += more));
  parser.on('cdata', (more) => (text += more));
  parser.on('opentag', ({ name, attributes }) => {
    text = '';
    visitor.open?.(localName(name), attributes as Attributes);
  });
  parser.on('closetag', ({ name }) => visitor.close?.(localName(name), text));
  parser.on('error', ({ message }) => {
    if (BROKEN.test(message)) throw damaged();
  });
  parser.write(xml.replace(BARE_AMPERSAND, (_, verbatim?: string) => verbatim ?? '&amp;')).close();
}

/** The attributes of every element, by its name. */
export function elementsOf(part?: Buffer): (name: string) => Attributes[] {
  const found: [string, Attributes][] = [];
  walkXml(xmlText(part), { open: (name, attributes) => found.push([name, attributes]) });
  return (wanted) => found.flatMap(([name, attributes]) => (name === wanted ? [attributes] : []));
}
