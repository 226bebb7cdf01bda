import { FIGURE_FORMATS, type Figure } from '../charts/figure';
import { chartAddressSchema, storedChartSchema, type ChartAddress, type StoredChart } from '../charts/stored-chart';
import { chartStyleSchema, PRESETS } from '../charts/style';
import { LANGUAGES, type Text } from '../locales/text';
import type { Filter } from '../project/edits';
import { REPORT_FORMATS } from '../report/document';
import { presentationSchema, reportChoicesSchema, type ReportChoices } from '../report/presentation';
import { DPI_LIMITS } from '../report/printer';
import { z } from '../validation';
import { answers } from './request';

const id = z.int();
const jobId = z.string();
const language = z.enum(LANGUAGES);
const pointSchema = z.tuple([z.int().min(0), z.int().min(0)]);

/** A series of a chart, and a point of it. */
export type PointAddress = z.infer<typeof pointSchema>;

/** Those that write files resolve to the path, unless the user backs out. */
export const chartRequests = {
  'chart.read': answers<StoredChart>()(z.object({ id })),
  'chart.figure': answers<Figure>()(storedChartSchema),
  /** Adds the chart, or replaces the one with that id. */
  'chart.keep': answers<number>()(z.object({ id: id.optional(), chart: storedChartSchema })),
  'chart.list': answers<{ address: ChartAddress; title: Text; owner: Text }[]>()(z.undefined()),
  /** Resolves to a filter that shows the rows behind the points. */
  'chart.select': answers<{ datasetId: number; filter: Filter; count: number }>()(
    z.object({ address: chartAddressSchema, points: z.array(pointSchema) }),
  ),
  /** With no address, every chart of the report, numbered. */
  'chart.export': answers<string | undefined>()(
    z.object({
      jobId,
      address: chartAddressSchema.optional(),
      format: z.enum(FIGURE_FORMATS),
      dpi: z.int().min(DPI_LIMITS.min).max(DPI_LIMITS.max),
      style: chartStyleSchema,
      language,
    }),
  ),
  'chart.exportData': answers<string | undefined>()(z.object({ jobId, address: chartAddressSchema })),
  'result.present': answers()(z.object({ id, presentation: presentationSchema })),
  'report.read': answers<ReportChoices>()(z.undefined()),
  'report.change': answers()(reportChoicesSchema),
  /** Asks for a Word file and keeps it, or else removes the one that is kept. */
  'report.template': answers()(z.object({ jobId, choose: z.boolean() })),
  /** With an id, that result or chart alone. */
  'report.export': answers<string | undefined>()(
    z.object({
      jobId,
      id: id.optional(),
      format: z.enum(REPORT_FORMATS),
      language,
      title: z.string(),
      preset: z.enum(PRESETS).optional(),
      nativeCharts: z.boolean().optional(),
    }),
  ),
};
