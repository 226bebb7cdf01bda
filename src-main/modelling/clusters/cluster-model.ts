import { message } from '@shared/locales/text';
import type { ModelSummary } from '@shared/models/summary';
import { LONGEST_SIDE } from '@shared/procedures/clustering/som/declaration';
import { z } from '@shared/validation';
import { MODEL_FORMAT, numberInputSchema, versionSchema } from '../model';
import { checkParts, parseAs, summariseField } from '../model-file';
import { MODEL_LIMITS, numbers, positive, rowsOfNumbers } from '../model-limits';
import { hasShape } from '../predictors/kind';

const side = z.int().min(1).max(LONGEST_SIDE);

const schema = z.object({
  format: z.literal(MODEL_FORMAT),
  version: versionSchema,
  task: z.literal('clustering'),
  method: z.enum(['kmeans', 'som', 'layer', 'art']),
  /** Each is used as (x − centre) / scale. */
  inputs: z
    .array(numberInputSchema.extend({ centre: z.number(), scale: positive }))
    .min(1)
    .max(MODEL_LIMITS.features),
  /** Principal directions. A scaled row, with its gaps at the mean, is replaced by its projection onto them. */
  components: rowsOfNumbers.optional(),
  /** One per cluster, or per unit of a map. A row goes to the nearest, over the values that it has. */
  centres: rowsOfNumbers,
  /** A map's layout, and the cluster of each unit. */
  map: z.object({ rows: side, columns: side, hexagonal: z.boolean(), clusters: z.array(z.int().min(0)) }).optional(),
  /** ART chooses among these instead, on inputs scaled from their range to [0, 1]. */
  resonance: z
    .object({ vigilance: z.number().min(0).max(1), boxes: z.array(z.object({ lows: numbers, highs: numbers })) })
    .optional(),
  /** The commonest known label at each centre. */
  labels: z.array(z.string().nullable()).optional(),
});

export type ClusterModel = z.infer<typeof schema>;

export function parseClusterModel(content: unknown): ClusterModel {
  const model = parseAs(schema, content);
  const { inputs, components = [], centres, map, resonance, labels } = model;
  checkParts({
    inputs:
      new Set(inputs.map(({ name }) => name)).size === inputs.length && inputs.every(({ min, max }) => min <= max),
    components: hasShape(components, components.length, inputs.length),
    centres: hasShape(centres, (labels ?? centres).length, inputs.length),
    map:
      !map ||
      (map.rows * map.columns === centres.length &&
        map.clusters.length === centres.length &&
        Math.max(...map.clusters) < clusterCount(model)),
    resonance:
      !resonance ||
      hasShape(
        resonance.boxes.flatMap(({ lows, highs }) => [lows, highs]),
        2 * centres.length,
        inputs.length,
      ),
  });
  return model;
}

export const clusterCount = ({ map, centres }: ClusterModel): number =>
  map ? new Set(map.clusters).size : centres.length;

export function summariseClusters(model: ClusterModel): ModelSummary {
  const { method, map, inputs } = model;
  const description = message(`model.clusters.${method}`, {
    count: clusterCount(model),
    ...(map && { grid: `${map.columns}×${map.rows}` }),
  });
  const categories = Array.from({ length: clusterCount(model) }, (_, cluster) => String(cluster + 1));
  const target = { name: 'cluster', label: '', unit: '', kind: 'category', categories, typical: '1' } as const;
  return { task: 'clustering', description, inputs: inputs.map(summariseField), targets: [target] };
}
