import { chartStyleSchema, PRESETS } from '../charts/style';
import type { Block } from '../output/blocks';
import type { Result } from '../output/result';
import { z } from '../validation';

export const REPORTED_KINDS = ['result', 'chart'] as const;
const MOST_DECIMALS = 10;
const decimals = z.int().min(0).max(MOST_DECIMALS);

const partEditSchema = z
  .object({
    title: z.string().max(500),
    hidden: z.boolean(),
    decimals,
    style: chartStyleSchema,
    /** Makes the part a paragraph of the user's own. */
    text: z.string().max(20_000),
  })
  .partial();

/** How the user has arranged a result. It refers to blocks by id, so it outlasts a rerun. */
export const presentationSchema = z
  .object({ order: z.array(z.string()), parts: z.record(z.string(), partEditSchema), decimals })
  .partial();

/** The project's one report: which results and charts it holds, in what order, and how it looks. */
export const storedReportSchema = z
  .object({ title: z.string().max(500), order: z.array(z.int()), hidden: z.array(z.int()), preset: z.enum(PRESETS) })
  .partial();

export type PartEdit = z.infer<typeof partEditSchema>;
export type Presentation = z.infer<typeof presentationSchema>;
export type StoredReport = z.infer<typeof storedReportSchema>;

/** The write-up's paragraphs and the user's own. */
export interface ProseBlock {
  type: 'prose';
  id: string;
  kind: 'reading' | 'methods' | 'references' | 'own';
  sentences: Result['methods'] | string[];
}

export interface Part {
  block: Block | ProseBlock;
  edit: PartEdit;
  /** Left out of the report, as reference material is until it is asked for. */
  hidden: boolean;
}

/** Entries that `order` does not know, being new, follow the one that they came after. */
function inOrder<T, Id>(entries: T[], idOf: (entry: T) => Id, order: Id[] = []): T[] {
  const places = new Map(order.map((id, place) => [id, place]));
  let last = -1;
  const placed = entries.map((entry) => ({ entry, place: (last = places.get(idOf(entry)) ?? last) }));
  return placed.toSorted((a, b) => a.place - b.place).map(({ entry }) => entry);
}

/** The results and charts among a project's items, hidden ones too, in the report's order. */
export function reportItems<T extends { id: number; kind: string }>(items: T[], { order = [] }: StoredReport): T[] {
  const listed = items.filter(({ kind }) => REPORTED_KINDS.some((reported) => reported === kind));
  // New work goes at the end.
  return inOrder(listed, ({ id }) => id, [...new Set([...order, ...listed.map(({ id }) => id)])]);
}

export function moved<Id>(ids: Id[], id: Id, to: number): Id[] {
  return ids.filter((other) => other !== id).toSpliced(Math.max(0, to), 0, id);
}

/** A result's verdict, reading, other blocks and methods, with the user's own text, as the user has arranged them. */
export function partsOf(
  { blocks, reading, methods, references = [] }: Result,
  { order, parts = {}, decimals: all }: Presentation = {},
): Part[] {
  const prose = (kind: ProseBlock['kind'], id: string, sentences: ProseBlock['sentences']): ProseBlock[] =>
    sentences.length > 0 ? [{ type: 'prose', id, kind, sentences }] : [];
  const firstTitled = blocks.findIndex(({ type }) => type !== 'note');
  const opening = firstTitled < 0 ? blocks.length : firstTitled;
  const natural = [
    ...blocks.slice(0, opening),
    ...prose('reading', ':reading', reading),
    ...blocks.slice(opening),
    ...prose('methods', ':methods', methods),
    ...prose('references', ':references', references),
    ...Object.entries(parts).flatMap(([id, { text }]) => (text === undefined ? [] : prose('own', id, [text]))),
  ];
  return inOrder(natural, ({ id }) => id, order).map((block) => {
    const edit = { ...parts[block.id], decimals: parts[block.id]?.decimals ?? all };
    return { block, edit, hidden: edit.hidden ?? ('folded' in block && block.folded === true) };
  });
}

export function withEdit(presentation: Presentation, id: string, changes: PartEdit): Presentation {
  return { ...presentation, parts: { ...presentation.parts, [id]: { ...presentation.parts?.[id], ...changes } } };
}
