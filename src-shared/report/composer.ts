import { figureNotes, figureOf, figureTitle, markedIf, restyled, type Figure } from '../charts/figure';
import { message, type Text } from '../locales/text';
import { paragraph, translate } from '../locales/translate';
import { showTable } from '../output/table-text';
import {
  arranged,
  chartSource,
  diagnostics,
  headingNumbers,
  lostReference,
  numberedName,
  numbering,
  partsByKey,
  resultSource,
  worksCited,
  type Numbered,
  type Source,
} from './arrange';
import {
  keyOfLive,
  keyOfPart,
  titleInlines,
  type Address,
  type BodyNode,
  type Inline,
  type Live,
  type PartNode,
} from './content';
import type { Element, ReportDocument, ReportSettings, Run, Section } from './document';
import { aboutLive, markedText } from './live-text';
import { partsOf, type Part } from './presentation';

const partsIn = (nodes: BodyNode[]): PartNode[] => nodes.filter((node) => node.type === 'part');

function paragraphOf(text: string, lead?: string): Element {
  return { kind: 'paragraph', runs: [...(lead ? [{ text: lead, bold: true }] : []), { text }] };
}

/** Turns what the user has arranged into words and numbers, in one language. */
export class Composer {
  private readonly sections: Map<Address['of'], Section>;
  private readonly sources: Source[];
  private readonly body: BodyNode[];
  private readonly appendix: BodyNode[];
  private readonly numbers: Map<PartNode, Numbered | undefined>;
  private readonly cited: Map<string, Numbered>;
  private readonly gaps = new Set<string>();

  constructor(
    sections: Section[],
    private readonly settings: ReportSettings,
  ) {
    const identified = sections.map((section, place) => ({ ...section, id: section.id ?? place }));
    this.sections = new Map(identified.map((section) => [section.id, section]));
    this.sources = identified.map((own) =>
      'result' in own ? resultSource(own, own) : chartSource(own, 'figure' in own),
    );
    this.body = arranged(settings.body ?? [], this.sources);
    this.appendix = settings.appendix ? diagnostics(this.body, this.sources) : [];
    const placed = partsIn([...this.body, ...this.appendix]);
    const { inOrder, byKey } = numbering(placed, this.sources);
    this.numbers = new Map(placed.map((node, place) => [node, inOrder[place]]));
    this.cited = byKey;
  }

  document(): ReportDocument {
    const { language, preset = 'screen', numberHeadings = true } = this.settings;
    const title = this.plain(titleInlines(this.settings));
    const body = this.elementsOf(this.body);
    const headings = body.filter((element) => element.kind === 'heading');
    headingNumbers(numberHeadings ? headings.map(({ level }) => level) : []).forEach((number, place) => {
      if (number) headings[place].text = `${number}  ${headings[place].text}`;
    });
    const under = (heading: Text, elements: Element[]): Element[] =>
      elements.length > 0 ? [{ kind: 'heading', level: 1, text: this.say(heading) }, ...elements] : [];
    const works = worksCited(partsIn(this.body), this.sources, this.say).map((work) => paragraphOf(work));
    const elements = [
      ...body,
      ...under(message('writeUp.references'), works),
      ...under(message('report.appendix'), this.elementsOf(this.appendix)),
    ];
    return { title, language, preset, elements, ...(this.gaps.size > 0 && { gaps: [...this.gaps] }) };
  }

  private readonly say = (text: Text): string => translate(text, this.settings.language);

  private gap(text: Text): Run {
    this.gaps.add(this.say(text));
    return { text: this.say(text), bold: true };
  }

  private liveRun(live: Live): Run {
    const value = this.settings.values?.[keyOfLive(live)] ?? { about: aboutLive(live, undefined) };
    if (value.text === undefined) return this.gap(markedText(value));
    if (value.isStale) this.gaps.add(this.say(markedText({ ...value, text: value.about })));
    return { text: this.say(markedText(value)) };
  }

  private referenceRun(address: Address): Run {
    const cited = this.cited.get(keyOfPart(address));
    if (!cited) return this.gap(lostReference(address, partsByKey(this.sources)));
    const { kind, number } = cited;
    return { text: this.say(numberedName(cited)), ...(kind !== 'equation' && { refersTo: { kind, number } }) };
  }

  private runs(inlines: Inline[]): Run[] {
    return inlines.map((inline) => {
      if (typeof inline === 'string') return { text: inline };
      if ('text' in inline) return inline;
      const { bold, italic, script } = inline;
      return {
        bold,
        italic,
        script,
        ...('live' in inline ? this.liveRun(inline.live) : this.referenceRun(inline.reference)),
      };
    });
  }

  private plain(inlines: Inline[] = []): string {
    return this.runs(inlines)
      .map(({ text }) => text)
      .join('');
  }

  private caution(text: Text): Element {
    return paragraphOf(this.say(text), this.say(message('report.caution')));
  }

  private elementsOf(nodes: BodyNode[]): Element[] {
    return nodes.flatMap((node, place): Element[] => {
      switch (node.type) {
        case 'heading': {
          const text = node.text ? this.plain(node.text) : this.say(this.sections.get(node.of ?? '')?.name ?? '');
          return text.trim() ? [{ kind: 'heading', level: node.level, text }] : [];
        }
        case 'paragraph':
          return node.text.length > 0 ? [{ kind: 'paragraph', runs: this.runs(node.text) }] : [];
        case 'list':
          return node.items.map((item, index) => ({
            kind: 'paragraph',
            runs: this.runs(item),
            marker: node.numbered ? `${index + 1}.` : '•',
          }));
        case 'part': {
          const before = nodes[place - 1] as BodyNode | undefined;
          return this.placed(node, before?.type === 'part' && before.of === node.of);
        }
      }
    });
  }

  /** A result that is out of date says so once for each stretch of its parts. */
  private placed(node: PartNode, continues: boolean): Element[] {
    const section = this.sections.get(node.of)!;
    const caption = this.plain(node.caption).trim();
    const number = this.numbers.get(node)?.number ?? 0;
    if ('undrawn' in section) {
      this.gaps.add(this.say(section.undrawn));
      return [this.caution(section.undrawn)];
    }
    const lost = (): Element[] => [
      { kind: 'paragraph', runs: [this.gap(message('report.gap.part', { name: section.name }))] },
    ];
    if ('figure' in section) return node.part === undefined ? [this.pictured(section.figure, number, caption)] : lost();
    const part = partsOf(section.result, section.presentation).find(({ block }) => block.id === node.part);
    if (!part) return lost();
    const warning = section.isStale && !continues ? [this.caution(message('recipe.stale.banner'))] : [];
    return [...warning, ...this.ofPart(part, number, caption, section.isStale)];
  }

  private pictured(figure: Figure, number: number, caption: string): Element {
    const { language, preset } = this.settings;
    const title = caption || figureTitle(figure, language);
    return {
      kind: 'figure',
      number,
      title,
      figure: restyled(figure, { preset }),
      notes: figureNotes(figure, language, 'paper'),
    };
  }

  private ofPart({ block, edit }: Part, number: number, caption: string, isStale?: boolean): Element[] {
    const { language } = this.settings;
    switch (block.type) {
      case 'prose': {
        if (block.kind === 'warnings') return block.sentences.map((warning) => this.caution(warning));
        const lead = block.kind === 'methods' ? this.say(message('report.methods')) : undefined;
        const paragraphs = paragraph(block.sentences, language)
          .split('\n')
          .filter((line) => line.trim());
        return paragraphs.map((text) => paragraphOf(text, lead));
      }
      case 'note':
        return [paragraphOf(this.say(block.text))];
      case 'table': {
        const title = caption || edit.title || block.title;
        return [{ kind: 'table', number, table: showTable({ ...block, title }, language, edit.decimals) }];
      }
      case 'chart':
        return [this.pictured(markedIf(isStale, figureOf(block, edit.style)), number, caption)];
      case 'equation': {
        const title = caption || edit.title || this.say(block.title);
        return [{ kind: 'equation', number, title, lines: block.lines, notes: (block.notes ?? []).map(this.say) }];
      }
    }
  }
}
