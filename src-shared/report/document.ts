import type { Figure } from '../charts/figure';
import type { Preset } from '../charts/style';
import { message, type Language, type Text } from '../locales/text';
import { translate } from '../locales/translate';
import type { Result } from '../output/result';
import type { ShownTable } from '../output/table-text';
import { Composer } from './composer';
import type { Content } from './content';
import type { LiveValue } from './live-text';
import type { Page } from './page';
import type { Presentation } from './presentation';

export const REPORT_FORMATS = ['docx', 'pdf', 'html', 'xlsx'] as const;
export type ReportFormat = (typeof REPORT_FORMATS)[number];

/** A result or a built chart. `id` is what a body calls it by. */
export type Section = { id?: number; name: Text } & (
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
  /** What could not be found or is out of date. Each is also marked where it stands. */
  gaps?: string[];
}

export interface ReportSettings extends Content {
  language: Language;
  /** For every figure, in place of its own. */
  preset?: Preset;
  appendix?: boolean;
  numberHeadings?: boolean;
  /** Of the live numbers, by `keyOfLive`. */
  values?: Record<string, LiveValue>;
}

export function captionWord(kind: 'table' | 'figure', language: Language): string {
  return translate(message(`report.${kind}`), language);
}

export function figuresOf({ elements }: ReportDocument): ElementOf<'figure'>[] {
  return elements.filter((element) => element.kind === 'figure');
}

/** The sections' ticked parts, where the body has them or else in order. */
export function composeReport(sections: Section[], settings: ReportSettings): ReportDocument {
  return new Composer(sections, settings).document();
}
