import { standardOf } from '@main/core/algebra/design';
import { columnsOf } from '@main/core/algebra/matrix';
import { thinned } from '@shared/arrays/indices';
import { dot } from '@shared/arrays/numbers';
import type { ModelFrame } from '../../model-frame';
import type { Encoding } from '../../model';
import { featuresOf } from '../encode';
import { targetColumns } from '../screening';
import { withoutSoftSteps } from '../soft-steps';

const MOST = { inputs: 40, columns: 150, rows: 3000, responses: 10 };

/** An input, and its standardised features. */
export interface Candidate {
  input: number;
  columns: Float64Array[];
}

export interface Search {
  candidates: Candidate[];
  /** The standardised targets, or indicators of the classes. */
  responses: Float64Array[];
  /** How many inputs the candidates were drawn from. */
  inputCount: number;
  /** How many to keep, if the search is not to decide. */
  count: number | null;
  seed: number;
}

export interface Found {
  kept: number[];
  /** By input: how much the criterion worsens without it. */
  scores: Map<number, number>;
  /** The criterion along the way: by generation, or by the number of inputs left. */
  path: { at: number; value: number }[];
}

function standardised(columns: Float64Array[]): Float64Array[] {
  const { centres, scales } = standardOf(columns);
  return columns.map((values, index) => values.map((value) => (value - centres[index]) / scales[index]));
}

/** A search over very many inputs starts from those that correlate best with a target. */
export function prepareSearch(
  encoding: Encoding,
  frame: ModelFrame,
  given: Int32Array,
  count: number | null,
  seed: number,
): Search {
  const rows = thinned(given, MOST.rows);
  const plain = withoutSoftSteps(encoding);
  const columns = standardised(columnsOf(featuresOf(plain, frame.inputs, rows)));
  const targets = targetColumns(frame, rows);
  const responses = standardised(
    targets.slice(frame.task === 'classification' && targets.length === 2 ? 1 : 0, MOST.responses),
  );
  const strengths = columns.map((column) => Math.max(...responses.map((response) => Math.abs(dot(column, response)))));
  const strongest = [...columns.keys()].sort((a, b) => strengths[b] - strengths[a]);
  const limit = Math.max(MOST.inputs, Math.min(2 * (count ?? 0), MOST.columns));
  const groups = [...Map.groupBy(strongest.slice(0, MOST.columns), (column) => plain.features[column].input)].slice(
    0,
    limit,
  );
  const candidates = groups.map(([input, own]) => ({ input, columns: own.map((column) => columns[column]) }));
  return {
    candidates,
    responses,
    inputCount: encoding.inputs.length,
    count: count && Math.min(count, candidates.length),
    seed,
  };
}
