import { pickRows, type Matrix } from '@main/core/algebra/matrix';
import { withGapsAtMean } from '@main/core/clustering/kmeans';
import { quantileOfSorted, sortedPresent, summarise } from '@main/core/statistics/summary';
import { isEmptyRow, scaledRows } from '@main/modelling/clusters/assign';
import type { ClusterModel } from '@main/modelling/clusters/cluster-model';
import { measuredField, withoutFlaws } from '@main/modelling/model-frame';
import { categoryField, type Field } from '@main/modelling/field';
import { MODEL_FORMAT, MODEL_LIMITS, MODEL_VERSION } from '@main/modelling/model';
import { fitProjection } from '@main/modelling/preprocessing/projection';
import { indices } from '@shared/arrays/indices';
import { UserError } from '@shared/errors';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { ClusterRoles } from '@shared/procedures/clustering/common';
import { columnNamed, type Table } from '@shared/table/table';
import { titleOf } from '../common/tables';
import { columnsNamed } from '../common/variables';

const FEWEST_ROWS = 3;

export interface ClusterCases {
  table: Table;
  base: Pick<ClusterModel, 'format' | 'version' | 'task' | 'inputs' | 'components'>;
  fields: Field[];
  /** Every row of the table, scaled. */
  all: Matrix;
  /** The rows that have some value: their places in the table, their scaled values, and those with gaps at the mean. */
  rows: Int32Array;
  x: Matrix;
  filled: Matrix;
  known?: { title: string; labels: string[]; values: Float64Array };
  standardised: boolean;
  /** Single precision is enough only where every variable has the same spread. */
  precision: 32 | 64;
  /** What was clustered, and how it was prepared. */
  methods: Message[];
  warnings: Message[];
}

export function readCases(
  table: Table,
  { variables, label, standardise, pca }: ClusterRoles,
  fillsGaps = false,
): ClusterCases {
  if (pca > 1 && !Number.isInteger(pca)) throw new UserError('modelling.badPca');
  const everyRow = indices(table.rowCount);
  if (table.rowCount < FEWEST_ROWS) throw new UserError('clusters.tooFewRows', { min: FEWEST_ROWS });
  const given = columnsNamed(table, variables).map(measuredField);
  const { inputs: fields, leftOut } = withoutFlaws(given, everyRow);
  if (fields.length > MODEL_LIMITS.features)
    throw new UserError('clusters.tooManyVariables', { max: MODEL_LIMITS.features });
  const inputs = fields.map(({ name, label: title, unit, values }) => {
    const sorted = sortedPresent(values);
    const { mean, sd } = summarise(sorted);
    const range = { min: sorted[0], max: sorted[sorted.length - 1], typical: quantileOfSorted(sorted, 0.5) };
    return {
      name,
      label: title,
      unit,
      kind: 'number' as const,
      ...range,
      centre: mean,
      scale: (standardise && sd) || 1,
    };
  });
  const projection = pca > 0 ? fitProjection(withGapsAtMean(scaledRows({ inputs }, fields)), pca) : undefined;
  const base = {
    format: MODEL_FORMAT,
    version: MODEL_VERSION,
    task: 'clustering',
    inputs,
    ...(projection && { components: projection.weights }),
  } as const;
  const all = scaledRows(base, fields);
  const rows = everyRow.filter((row) => !isEmptyRow(all, row));
  if (rows.length < FEWEST_ROWS) throw new UserError('clusters.tooFewRows', { min: FEWEST_ROWS });
  const x = rows.length < all.rows ? pickRows(all, rows) : all;
  const [named] = label.map((name) => categoryField(columnNamed(table, name)));
  const labels = named?.labels ?? named?.categories ?? [];
  if (labels.length > MODEL_LIMITS.categories)
    throw new UserError('clusters.tooManyLabels', { name: named.name, max: MODEL_LIMITS.categories });
  const isLabelled = labels.length > 0 && rows.some((row) => !Number.isNaN(named.values[row]));
  const filled = withGapsAtMean(x);
  const flat = given.filter((field) => !fields.includes(field)).map(titleOf);
  const emptyRows = sentenceIf(rows.length < all.rows, 'clusters.emptyRows', { count: all.rows - rows.length });
  const hasGaps = fields.some(({ values }) => rows.some((row) => Number.isNaN(values[row])));
  return {
    table,
    base,
    fields,
    all,
    rows,
    x,
    filled,
    known: isLabelled ? { title: titleOf(named), labels, values: named.values } : undefined,
    standardised: standardise,
    precision: standardise ? 32 : 64,
    methods: [
      message('clusters.variables', { count: rows.length, names: fields.map(titleOf) }),
      ...sentenceIf(flat.length > 0, 'stat.flatLeftOut', { names: flat }),
      ...emptyRows,
      message(standardise ? 'clusters.standardised' : 'clusters.unstandardised'),
      ...(projection ? [message('clusters.projected', { count: projection.weights.length })] : []),
      ...sentenceIf(hasGaps, projection || fillsGaps ? 'clusters.gapsAtMean' : 'clusters.gapMethods'),
    ],
    warnings: [...leftOut, ...emptyRows],
  };
}

/** How many different rows there are, counted no further than `most`. */
export function distinctRows({ rows, columns, values }: Matrix, most: number): number {
  const seen = new Set<string>();
  for (let row = 0; row < rows && seen.size < most; row++)
    seen.add(Array.from({ length: columns }, (_, column) => values[column * rows + row]).join());
  return seen.size;
}

export function checkClusterCount({ filled }: ClusterCases, count: number): void {
  const distinct = distinctRows(filled, count);
  if (distinct < count) throw new UserError('clusters.tooMany', { count, distinct });
}
