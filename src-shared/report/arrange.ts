// A part's tick says whether it is in the report, and the report's body says where.
import { message, type Text } from '../locales/text';
import type { Result } from '../output/result';
import { keyOfPart, type Address, type BodyNode, type PartNode } from './content';
import { isDiagnostic, partsOf, titleOfPart, type Presentation } from './presentation';

export interface SourcePart {
  /** Absent for a built chart. */
  id?: string;
  kind: 'table' | 'figure' | 'equation' | 'text';
  title: Text;
  hidden: boolean;
  isUsual?: boolean;
  isDiagnostic?: boolean;
}

/** A result or a built chart, as far as arranging needs it. */
export interface Source {
  id: number;
  name: Text;
  isResult: boolean;
  parts: SourcePart[];
  /** The works that its Methods cites. */
  references: Text[];
}

const KINDS = { table: 'table', chart: 'figure', equation: 'equation', note: 'text', prose: 'text' } as const;

export function resultSource(
  { id, name }: Pick<Source, 'id' | 'name'>,
  { result, presentation }: { result: Result; presentation?: Presentation },
  isLeftOut = false,
): Source {
  const all = partsOf(result, presentation);
  const works = all.find(({ block }) => block.id === ':references');
  const parts = all
    .filter((part) => part !== works)
    .map((part) => ({
      id: part.block.id,
      kind: KINDS[part.block.type],
      title: titleOfPart(part),
      hidden: isLeftOut || part.hidden,
      isUsual: part.isUsual,
      isDiagnostic: isDiagnostic(result, part),
    }));
  return { id, name, isResult: true, parts, references: works?.edit.hidden ? [] : (result.references ?? []) };
}

/** One that cannot be drawn is a sentence that says why, and takes no number. */
export function chartSource({ id, name }: Pick<Source, 'id' | 'name'>, isDrawn: boolean, hidden = false): Source {
  const parts: SourcePart[] = [{ kind: isDrawn ? 'figure' : 'text', title: name, hidden }];
  return { id, name, isResult: false, parts, references: [] };
}

export function partsByKey(sources: Source[]): Map<string, SourcePart> {
  return new Map(sources.flatMap(({ id, parts }) => parts.map((part) => [keyOfPart({ of: id, part: part.id }), part])));
}

export const isPartOf = (node: BodyNode, id: Address['of']): node is PartNode => node.type === 'part' && node.of === id;
const isBlank = (node: BodyNode): boolean => node.type === 'paragraph' && node.text.length === 0;
const nodeOf = ({ id }: Source, part: SourcePart): PartNode => ({ type: 'part', of: id, part: part.id });
const headingOf = ({ id }: Source, level: 1 | 2): BodyNode => ({ type: 'heading', level, of: id });

/** A newly ticked part follows the one before it in its result, or leads them all. A new result goes at the end. */
function placeMissing(body: BodyNode[], source: Source): void {
  const placeOf = ({ id }: SourcePart): number =>
    body.findLastIndex((node) => isPartOf(node, source.id) && node.part === id);
  const ticked = source.parts.filter(({ hidden }) => !hidden);
  if (ticked.length === 0) return;
  let next = body.findIndex((node) => isPartOf(node, source.id));
  if (next < 0) {
    const heading = body.findIndex((node) => node.type === 'heading' && node.of === source.id);
    next = 1 + (heading < 0 ? body.findLastIndex((node) => !isBlank(node)) : heading);
    if (heading < 0 && source.isResult) body.splice(next++, 0, headingOf(source, 1));
  }
  for (const part of ticked) {
    const place = placeOf(part);
    if (place < 0) body.splice(next++, 0, nodeOf(source, part));
    else next = place + 1;
  }
}

/**
 * The body with exactly the ticked parts in it. What has been deleted from the project goes, but a table or figure that
 * its result no longer has stays, to be shown as a gap.
 */
export function arranged(stored: BodyNode[], sources: Source[]): BodyNode[] {
  const parts = partsByKey(sources);
  const shown = new Set<Address['of']>(
    sources.flatMap((source) => (source.parts.some(({ hidden }) => !hidden) ? source.id : [])),
  );
  const present = new Set<Address['of']>(sources.map(({ id }) => id));
  const body = stored.filter((node) => {
    if (node.type === 'heading') return node.of === undefined || node.text !== undefined || shown.has(node.of);
    if (node.type !== 'part') return true;
    const part = parts.get(keyOfPart(node));
    return part ? !part.hidden : present.has(node.of) && !node.part?.startsWith(':');
  });
  for (const source of sources) placeMissing(body, source);
  return body;
}

/** The tables, figures and equations that the results in the report did not put into its body. */
export function diagnostics(body: BodyNode[], sources: Source[]): BodyNode[] {
  const placed = new Set(body.flatMap((node) => (node.type === 'part' ? keyOfPart(node) : [])));
  return sources
    .filter(({ id }) => body.some((node) => isPartOf(node, id)))
    .flatMap((source) => {
      const rest = source.parts.filter((part) => part.isDiagnostic).map((part) => nodeOf(source, part));
      const spare = rest.filter((node) => !placed.has(keyOfPart(node)));
      return spare.length > 0 ? [headingOf(source, 2), ...spare] : [];
    });
}

/** Those of each Methods that is in the report, once each and in alphabetical order. */
export function worksCited(body: Address[], sources: Source[], say: (text: Text) => string): string[] {
  const citing = sources.filter(({ id }) => body.some(({ of, part }) => of === id && part === ':methods'));
  const works = new Set(citing.flatMap(({ references }) => references.map(say)));
  return [...works].sort((a, b) => a.localeCompare(b, 'en'));
}

export interface Numbered {
  kind: Exclude<SourcePart['kind'], 'text'>;
  number: number;
}

/** For each of the placed parts, in order. A part that is placed twice is cited by its first number. */
export function numbering(
  placed: Address[],
  sources: Source[],
): { inOrder: (Numbered | undefined)[]; byKey: Map<string, Numbered> } {
  const parts = partsByKey(sources);
  const counts = { table: 0, figure: 0, equation: 0 };
  const byKey = new Map<string, Numbered>();
  const inOrder = placed.map(keyOfPart).map((key) => {
    const kind = parts.get(key)?.kind;
    if (!kind || kind === 'text') return undefined;
    const numbered = { kind, number: ++counts[kind] };
    if (!byKey.has(key)) byKey.set(key, numbered);
    return numbered;
  });
  return { inOrder, byKey };
}

/** Such as "Table 2". */
export const numberedName = ({ kind, number }: Numbered): Text =>
  message('report.numbered', { kind: message(`report.${kind}`), number: String(number) });

/** 1, 1.1, 2 and so on. A report of one section has none. */
export function headingNumbers(levels: number[]): string[] {
  if (levels.filter((level) => level === 1).length < 2) return levels.map(() => '');
  let counts: number[] = [];
  return levels.map((level) => {
    counts = Array.from({ length: level }, (_, depth) => (counts[depth] ?? 0) + Number(depth === level - 1));
    return counts[0] === 0 ? '' : counts.filter(Boolean).join('.');
  });
}

/** What a cross-reference says whose table or figure is not in the report. */
export function lostReference(address: Address, parts: Map<string, SourcePart>): Text {
  const title = parts.get(keyOfPart(address))?.title;
  return title === undefined ? message('report.gap.deleted') : message('report.gap.reference', { title });
}
