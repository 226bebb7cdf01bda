import { z } from '../validation';
import { chartStyleSchema } from './style';

export const MOST_PANELS = 12;

/** A built chart, or one of a result's. */
export const chartAddressSchema = z.object({ itemId: z.int(), blockId: z.string().optional() });

/** It holds no values: it is drawn afresh from its dataset, or from the charts that are its panels. */
export const storedChartSchema = z.union([
  z.object({ datasetId: z.int(), spec: z.record(z.string(), z.unknown()), style: chartStyleSchema }),
  z.object({
    panels: z.array(chartAddressSchema).min(1).max(MOST_PANELS),
    columns: z.int().min(1).max(4),
    style: chartStyleSchema,
  }),
]);

export type ChartAddress = z.infer<typeof chartAddressSchema>;
export type StoredChart = z.infer<typeof storedChartSchema>;
