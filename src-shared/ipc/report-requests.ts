import type { Preset } from '../charts/style';
import type { Source } from '../report/arrange';
import { bodySchema, inlinesSchema, liveSchema, type BodyNode, type Inline } from '../report/content';
import type { LiveValue } from '../report/live-text';
import type { ColumnType } from '../table/variable';
import { z } from '../validation';
import { answers } from './request';

/** The report as the editor shows it. */
export interface ReportDraft {
  title: Inline[];
  body: BodyNode[];
  sources: Source[];
  /** By `keyOfLive`. */
  values: Record<string, LiveValue>;
  preset?: Preset;
  appendix: boolean;
  numberHeadings: boolean;
}

/** What a live number can be picked by, in a dataset. */
export interface DataChoices {
  variables: { name: string; title: string; type: ColumnType }[];
  units: { name: string; title: string; values: { value: string; label: string }[] }[];
  periods: string[];
  hasSeasons: boolean;
}

export const reportRequests = {
  'report.draft': answers<ReportDraft>()(z.undefined()),
  /** `known` are the results and charts that the writer has seen, whose absence from the body is therefore meant. */
  'report.write': answers()(z.object({ title: inlinesSchema, body: bodySchema, known: z.array(z.int()) })),
  'report.values': answers<Record<string, LiveValue>>()(z.array(liveSchema).max(20)),
  'report.choices': answers<DataChoices>()(z.object({ datasetId: z.int() })),
};
