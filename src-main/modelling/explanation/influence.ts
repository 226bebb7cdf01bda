import { pickRows, zeros } from '@main/core/algebra/matrix';
import { ridgeLeverage } from '@main/core/statistics/ridge';
import { indices, thinned } from '@shared/arrays/indices';
import { mean } from '@shared/arrays/numbers';
import { message } from '@shared/locales/text';
import type { Cell, TableBlock } from '@shared/output/blocks';
import { keyedTable } from '@shared/output/tables';
import { titleOf } from '@shared/table/variable';
import { categoryLabels } from '../model';
import { featuresOf } from '../preprocessing/encode';
import { withoutSoftSteps } from '../preprocessing/soft-steps';
import type { Findings } from '../report/findings';
import { outcomesOf } from '../scoring/evaluation';
import { lossOf } from '../scoring/losses';

export const MOST_INFLUENCE_FEATURES = 1000;
const MOST_CELLS = 20_000_000;
const LISTED = 10;

/** Cook's distance from the model's own errors and the rows' leverage among the scaled inputs. */
export function influenceTable({ study, evaluation }: Findings, sourceRows: Int32Array): TableBlock {
  const { frame, final, scored } = study;
  const { model } = final.chosen;
  const encoding = withoutSoftSteps(model);
  const size = encoding.features.length + 1;
  // A flexible model bends towards an odd case, so errors made without the case are used where every row has one.
  const heldOut = scored.length > 1;
  const fitted = thinned(final.split.train, Math.floor(MOST_CELLS / size));
  const outcomes = heldOut
    ? evaluation.model
    : outcomesOf(frame, model, fitted, pickRows(evaluation.predictions, fitted));
  const losses = lossOf(study).smooth(outcomes);
  const places = Int32Array.from(new Map(Array.from(outcomes.rows, (row, place) => [row, place])).values());
  const rows = places.map((place) => outcomes.rows[place]);
  const { leverage } = ridgeLeverage(featuresOf(encoding, frame.inputs, rows), zeros(rows.length, 0), 1);
  const meanLoss = mean(losses);
  const distances = leverage.map((h, i) => (losses[places[i]] * h) / (size * meanLoss * (heldOut ? 1 : (1 - h) ** 2)));
  const shown = (place: number): Cell[] => {
    const observed = outcomes.observed.values[place];
    if (model.task === 'regression') return [observed, outcomes.predicted.values[place]];
    return [observed, outcomes.classes[place]].map((position) => categoryLabels(model.targets[0])[position]);
  };
  const group = titleOf(model.targets[0]);
  const largest = indices(rows.length)
    .sort((a, b) => distances[b] - distances[a])
    .subarray(0, LISTED);
  return keyedTable(
    'influence',
    'modelling.explain.influence',
    {
      row: message('explain.row'),
      outcome: [
        { label: message('findings.observed'), group },
        { label: message('findings.predicted'), group },
      ],
      leverage: message('explain.leverage'),
      cook: message('explain.cook'),
    },
    Array.from(largest, (i) => ({
      row: String(sourceRows[rows[i]] + 1),
      outcome: shown(places[i]),
      leverage: leverage[i],
      cook: distances[i],
    })),
    {
      notes: [
        message('explain.influenceNote', { limit: 4 / rows.length }),
        ...(fitted.length < final.split.train.length ? [message('explain.sampled', { count: fitted.length })] : []),
      ],
    },
  );
}
