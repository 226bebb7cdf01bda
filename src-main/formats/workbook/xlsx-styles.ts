// The styles of an .xlsx file's cells (ECMA-376, 18.8).
import { xmlEscaped } from './xlsx-text';

const FIRST_OWN_FORMAT = 164;

type Side = 'left' | 'right' | 'top' | 'bottom';

/** Colours are AARRGGBB. */
export interface Style {
  format?: string;
  bold?: boolean;
  size?: number;
  fill?: string;
  border?: Partial<Record<Side, 'thin' | 'medium'>> & { colour?: string };
  horizontal?: 'left' | 'center' | 'right';
  vertical?: 'top' | 'center';
  wraps?: boolean;
}

/** The item's place in the list, to which it is added if it is new. */
export function placeIn(list: Map<string, number>, item: string): number {
  return list.get(item) ?? list.set(item, list.size).size - 1;
}

function borderXml(border: Style['border'] = {}): string {
  const colour = border.colour ? `<color rgb="${border.colour}"/>` : '';
  const sides = (['left', 'right', 'top', 'bottom'] as const).map((side) =>
    border[side] ? `<${side} style="${border[side]}">${colour}</${side}>` : `<${side}/>`,
  );
  return `<border>${sides.join('')}<diagonal/></border>`;
}

function alignmentXml({ horizontal, vertical, wraps }: Style): string {
  const settings = Object.entries({ horizontal, vertical, wrapText: wraps && 1 }).filter(([, value]) => value);
  return settings.length > 0 ? `<alignment ${settings.map(([name, value]) => `${name}="${value}"`).join(' ')}/>` : '';
}

export class Styles {
  private readonly formats = new Map<string, number>();
  private readonly fonts = new Map<string, number>();
  /** Excel takes the first two for these, whatever they say. */
  private readonly fills = new Map(
    ['none', 'gray125'].map((pattern, place) => [`<fill><patternFill patternType="${pattern}"/></fill>`, place]),
  );
  private readonly borders = new Map<string, number>();
  private readonly cells = new Map<string, number>();

  constructor() {
    this.indexOf({});
  }

  indexOf(style: Style): number {
    const { format, bold, size = 11, fill, border } = style;
    const solid = `<fill><patternFill patternType="solid"><fgColor rgb="${fill}"/></patternFill></fill>`;
    const ids = [
      ['numFmtId', 'applyNumberFormat', format ? FIRST_OWN_FORMAT + placeIn(this.formats, format) : 0],
      [
        'fontId',
        'applyFont',
        placeIn(this.fonts, `<font>${bold ? '<b/>' : ''}<sz val="${size}"/><name val="Calibri"/></font>`),
      ],
      ['fillId', 'applyFill', fill ? placeIn(this.fills, solid) : 0],
      ['borderId', 'applyBorder', placeIn(this.borders, borderXml(border))],
    ];
    const attributes = ids.map(([name, applies, id]) => `${name}="${id}"${id ? ` ${applies}="1"` : ''}`).join(' ');
    const alignment = alignmentXml(style);
    return placeIn(
      this.cells,
      `<xf ${attributes} xfId="0"${alignment ? ` applyAlignment="1">${alignment}</xf>` : '/>'}`,
    );
  }

  /** A generator, so that it is worked out only after the sheets have asked for their styles. */
  *xml(): Generator<string> {
    const lists = {
      numFmts: [...this.formats].map(
        ([code, place]) => `<numFmt numFmtId="${FIRST_OWN_FORMAT + place}" formatCode="${xmlEscaped(code)}"/>`,
      ),
      fonts: [...this.fonts.keys()],
      fills: [...this.fills.keys()],
      borders: [...this.borders.keys()],
      cellStyleXfs: ['<xf numFmtId="0" fontId="0" fillId="0" borderId="0"/>'],
      cellXfs: [...this.cells.keys()],
      cellStyles: ['<cellStyle name="Normal" xfId="0" builtinId="0"/>'],
    };
    for (const [tag, items] of Object.entries(lists))
      if (items.length > 0) yield `<${tag} count="${items.length}">${items.join('')}</${tag}>`;
  }
}
