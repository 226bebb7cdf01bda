// What the user has written and placed in the report. It holds no figure of the data, only where each is found.
import { z } from '../validation';

export const REPORT_LIMITS = { nodes: 5000, characters: 1_000_000, liveNumbers: 2000 };
export const MOST_DECIMALS = 10;
export const MOST_SPELLINGS = 20;
/** In place of an item that has been deleted. */
export const GONE = 0;
export const LATEST = 'latest';
/** `sign` is “rose” or “fell” for a figure that is itself a change, such as a growth rate. */
const SHOWN = ['value', 'period', 'difference', 'percent', 'points', 'direction', 'sign'] as const;
export const STATISTICS = ['sum', 'mean', 'min', 'max', 'count'] as const;

export const decimalsSchema = z.int().min(0).max(MOST_DECIMALS);
const label = z.string().max(2000);
const labels = z.array(label).max(12);
/** An item's id in a project. In a recipe, a step's id or a dataset's name. */
const of = z.union([z.int(), label]);

/** A part of a result, or a built chart. */
export const addressSchema = z.object({ of, part: label.optional() });

const shown = {
  /** A period's label, or `LATEST`. */
  period: label.optional(),
  /** So many periods before that one. */
  back: z.int().min(0).max(100_000).optional(),
  show: z.enum(SHOWN).optional(),
  /** A change is on the same period of the year before, and not on the period before. */
  onYear: z.boolean().optional(),
  /** For after “rose” or “fell”. */
  unsigned: z.boolean().optional(),
  decimals: decimalsSchema.optional(),
};

const cellLabels = { row: labels, column: labels };
const liveCellSchema = z.object({
  of,
  part: label,
  /** Without the period. */
  ...cellLabels,
  /** The same after each renaming of a variable, which a result follows only when it is updated. */
  renamed: z.array(z.object(cellLabels)).max(MOST_SPELLINGS).optional(),
  ...shown,
});
const liveDatumSchema = z.object({
  of,
  /** Absent where only the period is shown. */
  variable: label.optional(),
  where: z
    .array(z.object({ variable: label, value: label }))
    .max(12)
    .optional(),
  /** Without one, exactly one row must fit. */
  statistic: z.enum(STATISTICS).optional(),
  ...shown,
});
export const liveSchema = z.union([liveCellSchema, liveDatumSchema.strict()]);

const style = {
  bold: z.boolean().optional(),
  italic: z.boolean().optional(),
  script: z.enum(['upper', 'lower']).optional(),
};
export const inlinesSchema = z
  .array(
    z.union([
      z.string(),
      z.object({ text: z.string(), ...style }),
      z.object({ reference: addressSchema, ...style }),
      z.object({ live: liveSchema, ...style }),
    ]),
  )
  .max(REPORT_LIMITS.nodes);

const nodeSchema = z.discriminatedUnion('type', [
  /** A result's own heading says `of` which. Without `text`, it is that result's name. */
  z.object({
    type: z.literal('heading'),
    level: z.literal([1, 2, 3]),
    of: of.optional(),
    text: inlinesSchema.optional(),
  }),
  z.object({ type: z.literal('paragraph'), text: inlinesSchema }),
  z.object({
    type: z.literal('list'),
    numbered: z.boolean().optional(),
    items: z.array(inlinesSchema).min(1).max(REPORT_LIMITS.nodes),
  }),
  z.object({ type: z.literal('part'), ...addressSchema.shape, caption: inlinesSchema.optional() }),
]);
export const bodySchema = z.array(nodeSchema).max(REPORT_LIMITS.nodes);

export type Address = z.infer<typeof addressSchema>;
export type LiveCell = z.infer<typeof liveCellSchema>;
export type LiveDatum = z.infer<typeof liveDatumSchema>;
export type Live = LiveCell | LiveDatum;
export type Inline = z.infer<typeof inlinesSchema>[number];
export type BodyNode = z.infer<typeof nodeSchema>;
export type PartNode = Extract<BodyNode, { type: 'part' }>;

export interface Content {
  title?: string | Inline[];
  body?: BodyNode[];
}

export const keyOfPart = ({ of: item, part = '' }: Address): string => `${item} ${part}`;
export const keyOfLive = (live: Live): string => JSON.stringify(liveSchema.parse(live));

export const titleInlines = ({ title = [] }: Content): Inline[] => [title].flat().filter(Boolean);

function inlinesIn(content: Content): Inline[] {
  const inNode = (node: BodyNode): Inline[] =>
    node.type === 'list' ? node.items.flat() : ((node.type === 'part' ? node.caption : node.text) ?? []);
  return [...titleInlines(content), ...(content.body ?? []).flatMap(inNode)];
}

export function livesIn(content: Content): Live[] {
  return inlinesIn(content).flatMap((inline) => (typeof inline === 'object' && 'live' in inline ? inline.live : []));
}

export function isWithinLimits(content: Content): boolean {
  const lengthOf = (inline: Inline): number =>
    Math.max(1, typeof inline === 'string' ? inline.length : 'text' in inline ? inline.text.length : 0);
  const characters = inlinesIn(content).reduce((total: number, inline) => total + lengthOf(inline), 0);
  return (
    (content.body ?? []).reduce((count, node) => count + (node.type === 'list' ? node.items.length : 1), 0) <=
      REPORT_LIMITS.nodes &&
    characters <= REPORT_LIMITS.characters &&
    livesIn(content).length <= REPORT_LIMITS.liveNumbers
  );
}

interface Changes {
  /** For placed parts, cross-references and results' own headings. */
  address?: (address: Address) => Address;
  live?: (live: Live) => Live;
}

/** The content with everything that points into the project changed. */
export function repointed<C extends Content>(content: C, { address = (own) => own, live = (own) => own }: Changes): C {
  const inlines = (list: Inline[]): Inline[] =>
    list.map((inline) => {
      if (typeof inline === 'string' || 'text' in inline) return inline;
      return 'live' in inline
        ? { ...inline, live: live(inline.live) }
        : { ...inline, reference: address(inline.reference) };
    });
  const node = (own: BodyNode): BodyNode => {
    switch (own.type) {
      case 'heading':
        return { ...own, ...(own.of !== undefined && address({ of: own.of })), text: own.text && inlines(own.text) };
      case 'paragraph':
        return { ...own, text: inlines(own.text) };
      case 'list':
        return { ...own, items: own.items.map(inlines) };
      case 'part':
        return { ...own, ...address({ of: own.of, part: own.part }), caption: own.caption && inlines(own.caption) };
    }
  };
  const { title, body } = content;
  return { ...content, title: Array.isArray(title) ? inlines(title) : title, body: body?.map(node) };
}
