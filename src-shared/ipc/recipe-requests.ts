import { REPORT_EXAMPLES } from '../examples/reports';
import { nameMatchSchema, type NameMatch } from '../import/options';
import type { Message } from '../locales/text';
import { keepSchema } from '../project/items';
import { z } from '../validation';
import { answers } from './request';

export interface DatasetSource {
  id: number;
  name: string;
  /** Empty for pasted text. */
  paths: string[];
  matches: NameMatch[];
}

export interface SourceChanges {
  id: number;
  name: string;
  changes: Message[];
  /** Changes that may mean a wrong or damaged file. */
  concerns: Message[];
  /** Names that are no longer found, each with the new names that it may have become, the likeliest first. */
  unmatched: { name: string; candidates: string[] }[];
}

/** What a refresh would do. */
export interface RefreshPreview {
  sources: SourceChanges[];
  /** Edits by hand that would be left out. */
  misfits: Message[];
  /** Charts that could no longer be drawn. */
  broken: Message[];
  warnings: Message[];
  /** Why it cannot be done at all. */
  failure?: Message;
}

export function needsConsent({ sources, misfits, broken }: RefreshPreview): boolean {
  return misfits.length + broken.length > 0 || sources.some(({ concerns }) => concerns.length > 0);
}

export interface ReplaySummary {
  stepCount: number;
  warnings: Message[];
  /** What is left out of date or cannot be drawn, and why. With any, it was no success. */
  problems: Message[];
  /** The last item that it made or changed. */
  lastId?: number;
}

const id = z.int();
const jobId = z.string();
const text = z.string();

const sourceChoiceSchema = z.object({
  id,
  paths: z.array(z.string()).min(1),
  matches: z.array(nameMatchSchema).optional(),
});
export type SourceChoice = z.infer<typeof sourceChoiceSchema>;

/** Those that replay steps resolve to undefined if the user backs out. */
export const recipeRequests = {
  /** The project's recipe, as text. */
  'recipe.read': answers<string>()(z.undefined()),
  /** A wizard's settings as one step: at the end of `text`, or else in a recipe of its own. */
  'recipe.paste': answers<string>()(
    z.object({
      text: text.optional(),
      procedure: z.string(),
      datasetId: id.optional(),
      options: z.record(z.string(), z.unknown()),
      keep: keepSchema,
    }),
  ),
  'recipe.open': answers<string | undefined>()(z.object({ path: z.string().optional() })),
  /** Resolves to the path written. */
  'recipe.save': answers<string | undefined>()(z.object({ text })),
  'recipe.run': answers<ReplaySummary | undefined>()(z.object({ jobId, text })),
  'recipe.runExample': answers<ReplaySummary | undefined>()(z.object({ jobId, example: z.enum(REPORT_EXAMPLES) })),
  'recipe.sources': answers<DatasetSource[]>()(z.undefined()),
  'recipe.previewRefresh': answers<RefreshPreview | undefined>()(
    z.object({ jobId, sources: z.array(sourceChoiceSchema) }),
  ),
  'recipe.dropPreview': answers()(z.undefined()),
  /** Keeps the outcome of the last preview. */
  'recipe.refresh': answers<ReplaySummary>()(z.object({ jobId })),
  /** One item with whatever it follows from, or else all that is out of date. */
  'recipe.update': answers<ReplaySummary | undefined>()(z.object({ jobId, id: id.optional() })),
};
