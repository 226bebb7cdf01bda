import { figureNotes, figureOf, figureTitle, markedIf, restyled, type Figure } from '../charts/figure';
import type { Preset } from '../charts/style';
import { message, type Language, type Text } from '../locales/text';
import { paragraph, translate } from '../locales/translate';
import type { Result } from '../output/result';
import { showTable, type ShownTable } from '../output/table-text';
import type { Page } from './page';
import { partsOf, type Part, type Presentation } from './presentation';

export const REPORT_FORMATS = ['docx', 'pdf', 'html', 'xlsx'] as const;
export type ReportFormat = (typeof REPORT_FORMATS)[number];

export type Section = { name: Text } & (
  { result: Result; presentation?: Presentation; isStale?: boolean } | { figure: Figure } | { undrawn: Text }
);

/** A stretch of a paragraph in one style. */
export interface Run {
  text: string;
  bold?: boolean;
  italic?: boolean;
  script?: 'upper' | 'lower';
  /** The text names this table or figure, as in "Table 2", and links to it. */
  refersTo?: { kind: 'table' | 'figure'; number: number };
}

/** `number` counts each kind from 1 through the whole report. A `marker`, such as • or 2., makes a paragraph a list's item. */
export type Element =
  | { kind: 'heading'; text: string; level: 1 | 2 | 3 }
  | { kind: 'paragraph'; runs: Run[]; marker?: string }
  | { kind: 'table'; number: number; table: ShownTable }
  | { kind: 'figure'; number: number; title: string; figure: Figure; notes: string[] }
  | { kind: 'equation'; number: number; title: string; lines: string[]; notes: string[] };

export type ElementOf<Kind extends Element['kind']> = Extract<Element, { kind: Kind }>;

/** A report in words, which each format only lays out. */
export interface ReportDocument {
  title: string;
  language: Language;
  /** Decides the type and where captions go. */
  preset: Preset;
  elements: Element[];
  /** A template's, in place of A4. */
  page?: Page;
  /** Figures become Word's or Excel's own charts, where those can show them. */
  hasNativeCharts?: boolean;
}

export interface ReportSettings {
  title: string;
  language: Language;
  /** For every figure, in place of its own. */
  preset?: Preset;
}

function paragraphOf(text: string, lead?: string): Element {
  return { kind: 'paragraph', runs: [...(lead ? [{ text: lead, bold: true }] : []), { text }] };
}

export function captionWord(kind: 'table' | 'figure', language: Language): string {
  return translate(message(`report.${kind}`), language);
}

export function figuresOf({ elements }: ReportDocument): ElementOf<'figure'>[] {
  return elements.filter((element) => element.kind === 'figure');
}

export function composeReport(sections: Section[], { title, language, preset }: ReportSettings): ReportDocument {
  const say = (text: Text): string => translate(text, language);
  const counts = { table: 0, figure: 0, equation: 0 };
  const references = new Set<string>();
  const pictured = (figure: Figure): Element => ({
    kind: 'figure',
    number: ++counts.figure,
    title: figureTitle(figure, language),
    figure: restyled(figure, { preset }),
    notes: figureNotes(figure, language),
  });

  function elementsOf({ block, edit }: Part, isStale?: boolean): Element[] {
    switch (block.type) {
      case 'prose': {
        if (block.kind === 'references') {
          for (const work of block.sentences) references.add(say(work));
          return [];
        }
        const lead = block.kind === 'methods' ? say(message('report.methods')) : undefined;
        const paragraphs = paragraph(block.sentences, language)
          .split('\n')
          .filter((line) => line.trim());
        return paragraphs.map((text) => paragraphOf(text, lead));
      }
      case 'note':
        return [paragraphOf(say(block.text))];
      case 'table':
        return [
          {
            kind: 'table',
            number: ++counts.table,
            table: showTable({ ...block, title: edit.title || block.title }, language, edit.decimals),
          },
        ];
      case 'chart':
        return [pictured(markedIf(isStale, figureOf(block, edit.style)))];
      case 'equation': {
        const notes = (block.notes ?? []).map(say);
        return [
          {
            kind: 'equation',
            number: ++counts.equation,
            title: edit.title || say(block.title),
            lines: block.lines,
            notes,
          },
        ];
      }
    }
  }

  let headings = 0;
  const elements = sections.flatMap((section): Element[] => {
    if ('figure' in section) return [pictured(section.figure)];
    const lead = say(message('report.caution'));
    if ('undrawn' in section) return [paragraphOf(say(section.undrawn), lead)];
    return [
      {
        kind: 'heading',
        level: 1,
        text: sections.length > 1 ? `${++headings}  ${say(section.name)}` : say(section.name),
      },
      ...[...(section.isStale ? [message('recipe.stale.banner')] : []), ...section.result.warnings].map((warning) =>
        paragraphOf(say(warning), lead),
      ),
      ...partsOf(section.result, section.presentation)
        .filter(({ hidden }) => !hidden)
        .flatMap((part) => elementsOf(part, section.isStale)),
    ];
  });
  if (references.size > 0) elements.push({ kind: 'heading', level: 1, text: say(message('writeUp.references')) });
  for (const text of [...references].sort((a, b) => a.localeCompare(b, 'en'))) elements.push(paragraphOf(text));
  return { title, language, preset: preset ?? 'screen', elements };
}
