import { chartStyleSchema, PRESETS } from '../charts/style';
import { message, type Text } from '../locales/text';
import type { Block } from '../output/blocks';
import type { Result } from '../output/result';
import { z } from '../validation';
import { bodySchema, decimalsSchema as decimals, inlinesSchema, isWithinLimits } from './content';
import { askedParts, isTransform, mainParts, mainProse } from './main-parts';

export const REPORTED_KINDS = ['result', 'chart'] as const;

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
  .object({
    order: z.array(z.string()),
    parts: z.record(z.string(), partEditSchema),
    decimals,
    /** All but its reference material starts in the report, as it did in format 1. */
    whole: z.boolean(),
  })
  .partial();

export const reportSettingsSchema = z
  .object({
    title: z.union([z.string().max(500), inlinesSchema]),
    preset: z.enum(PRESETS),
    /** Adds the results' other tables and figures at the end. */
    appendix: z.boolean(),
    numberHeadings: z.boolean(),
    body: bodySchema,
    /** Of the results and charts that `body` does not hold. */
    order: z.array(z.int()),
    /** Those that are left out as a whole. */
    hidden: z.array(z.int()),
  })
  .partial();

/** The project's one report. */
export const storedReportSchema = reportSettingsSchema.refine(isWithinLimits);

/** What dialogs and switches set. The title is as it now reads. */
export const reportChoicesSchema = reportSettingsSchema
  .omit({ body: true })
  .extend({ title: z.string().max(2000).optional() });

export type ReportChoices = z.infer<typeof reportChoicesSchema>;
export type PartEdit = z.infer<typeof partEditSchema>;
export type Presentation = z.infer<typeof presentationSchema>;
export type StoredReport = z.infer<typeof storedReportSchema>;

/** The write-up's paragraphs and the user's own. */
export interface ProseBlock {
  type: 'prose';
  id: string;
  kind: 'warnings' | 'reading' | 'methods' | 'references' | 'own';
  sentences: Result['methods'] | string[];
}

export interface Part {
  block: Block | ProseBlock;
  edit: PartEdit;
  /** Left out of the report, by the user or as `isUsual` has it. */
  hidden: boolean;
  /** It goes into the report unless the user says otherwise. */
  isUsual: boolean;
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

export const isFolded = (block: Part['block']): boolean => 'folded' in block && block.folded === true;

/** A result's warnings, verdict, reading, other blocks and methods, with the user's own text, as the user has arranged them. */
export function partsOf(result: Result, { order, parts = {}, decimals: all, whole }: Presentation = {}): Part[] {
  const { blocks, warnings, reading, methods, references = [] } = result;
  const prose = (kind: ProseBlock['kind'], id: string, sentences: ProseBlock['sentences']): ProseBlock[] =>
    sentences.length > 0 ? [{ type: 'prose', id, kind, sentences }] : [];
  const firstTitled = blocks.findIndex(({ type }) => type !== 'note');
  const opening = firstTitled < 0 ? blocks.length : firstTitled;
  const natural = [
    ...prose('warnings', ':warnings', warnings),
    ...blocks.slice(0, opening),
    ...prose('reading', ':reading', reading),
    ...blocks.slice(opening),
    ...prose('methods', ':methods', methods),
    ...prose('references', ':references', references),
    ...Object.entries(parts).flatMap(([id, { text }]) => (text === undefined ? [] : prose('own', id, [text]))),
  ];
  const { tables, figure } = mainParts(result);
  const usual = new Set(isTransform(result) ? [] : [...tables, figure, ...askedParts(result), ...mainProse(result)]);
  return inOrder(natural, ({ id }) => id, order).map((block) => {
    const edit = { ...parts[block.id], decimals: parts[block.id]?.decimals ?? all };
    const isUsual = whole ? !isFolded(block) : usual.has(block.id) || edit.text !== undefined;
    return { block, edit, isUsual, hidden: edit.hidden ?? !isUsual };
  });
}

/** A table, figure or equation for the appendix, unless the user has taken it out. */
export function isDiagnostic(result: Result, { block, edit }: Part): boolean {
  return 'title' in block && !isFolded(block) && !edit.hidden && !isTransform(result);
}

export function titleOfPart({ block, edit }: Part): Text {
  if (block.type === 'note') return block.text;
  if (block.type !== 'prose') return (block.type === 'chart' ? edit.style?.title : edit.title) || block.title;
  return block.kind === 'own' ? edit.text || message('output.text') : message(`output.${block.kind}`);
}

/** A tick that only says what is usual is not stored, so that a part which is taken out again returns to the appendix. */
export function withTick(presentation: Presentation, { block, isUsual }: Part, hidden: boolean): Presentation {
  return withEdit(presentation, block.id, { hidden: hidden === isUsual ? hidden : undefined });
}

export function withEdit(presentation: Presentation, id: string, changes: PartEdit): Presentation {
  return { ...presentation, parts: { ...presentation.parts, [id]: { ...presentation.parts?.[id], ...changes } } };
}
