import { columnOf, stackRows, type Matrix } from '@main/core/algebra/matrix';
import { below, createRandom, type Random } from '@main/core/random';
import { NORMAL_975 } from '@main/core/statistics/distributions';
import { summarise } from '@main/core/statistics/summary';
import { indices, joinIndices, runsOf, thinned } from '@shared/arrays/indices';
import { mean } from '@shared/arrays/numbers';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import { percentText } from '@shared/output/format-number';
import { inPercent, keyedTable } from '@shared/output/tables';
import { titleOf } from '@shared/table/variable';
import type { ModelFrame } from '../model-frame';
import type { Model } from '../model';
import { predictEncoded } from '../predict-rows';
import { kindOf } from '../predictors';
import { featuresOf, project } from '../preprocessing/encode';
import { usedInputCount } from '../preprocessing/screening';
import { judgedNote, type Findings } from '../report/findings';
import { outcomesOf } from '../scoring/evaluation';
import { lossOf, type Loss } from '../scoring/losses';

const ROWS = { fewest: 50, most: 2000 };
const MOST_SHUFFLES = 5;
/** In multiplications: about a fifth of a second is spent, and more than some seconds is refused. */
const WORK = { usual: 1e9, most: 3e10 };
/** The fixed cost of each feature in a call to predict, in multiplications. */
const WORK_PER_FEATURE = 1000;
const BATCH = { rows: 1000, cells: 100_000 };
const MOST_CHARTED = 20;
const MOST_LISTED = 500;
const MOST_NAMED = 3;

export interface Importance {
  input: number;
  /** The rise in mean loss when the input is shuffled, and the half-width of its 95% interval, as shares of the loss. */
  rise: number;
  margin: number;
}

/** Each row's loss as it is, and then with each input in turn taken from other rows. */
function shuffledLosses(
  frame: ModelFrame,
  model: Model,
  rows: Int32Array,
  shuffles: number,
  loss: Loss,
  random: Random,
): Float64Array[] {
  const repeated = joinIndices(new Array<Int32Array>(shuffles).fill(rows));
  const own = featuresOf(model, frame.inputs, repeated);
  const donors = featuresOf(
    model,
    frame.inputs,
    repeated.map(() => frame.rows[below(random, frame.rows.length)]),
  );
  const columnsByInput = Map.groupBy(indices(model.features.length), (column) => model.features[column].input);
  const variants = [[], ...columnsByInput.values()];
  // A model answers many rows at once much faster than a few at a time.
  const together = Math.ceil(Math.min(BATCH.rows, BATCH.cells / own.columns) / own.rows);
  const losses = runsOf(variants.length, together).flatMap((run) => {
    const x = stackRows(new Array<Matrix>(run.length).fill(own));
    run.forEach((variant, place) => {
      for (const column of variants[variant]) columnOf(x, column).set(columnOf(donors, column), place * own.rows);
    });
    const asked = joinIndices(new Array<Int32Array>(run.length).fill(repeated));
    const all = loss.smooth(outcomesOf(frame, model, asked, predictEncoded(model, project(x, model.projection))));
    return Array.from(run, (_, place) => {
      const means = new Float64Array(rows.length);
      for (let at = 0; at < own.rows; at++) means[at % rows.length] += all[place * own.rows + at] / shuffles;
      return means;
    });
  });
  const places = new Map([...columnsByInput.keys()].map((input, place) => [input, place + 1]));
  return [losses[0], ...model.inputs.map((_, input) => losses[places.get(input) ?? 0])];
}

/** Permutation importance on the judged rows, largest first; nothing if there are too many inputs to afford it. */
export function permutationImportance({
  study,
  evaluation: { judged, model: outcomes },
}: Findings): Importance[] | undefined {
  const { frame, scored, final } = study;
  const { predictor, features } = final.chosen.model;
  const { size, work = size } = kindOf(predictor);
  const rounds = scored.length > 0 ? scored : [final];
  const inputCount = usedInputCount(final.chosen.model);
  const rowWork = inputCount * work(predictor);
  const fixedWork = Math.min(rounds.length, ROWS.fewest) * inputCount * features.length * WORK_PER_FEATURE;
  if (fixedWork + rowWork * ROWS.fewest > WORK.most) return undefined;
  const wanted = Math.min(outcomes.rows.length, ROWS.most, Math.max(ROWS.fewest, WORK.usual / rowWork));
  const shuffles = Math.min(MOST_SHUFFLES, Math.ceil(Math.min(ROWS.most, WORK.usual / rowWork) / wanted));
  const loss = lossOf(study);
  const random = createRandom(study.options.seed);
  const parts = Array.from(thinned(indices(rounds.length), ROWS.fewest), (index) => rounds[index]).map(
    ({ chosen, split }, _, used) =>
      shuffledLosses(
        frame,
        chosen.model,
        thinned(split[judged], Math.ceil(wanted / used.length)),
        shuffles,
        loss,
        random,
      ),
  );
  const [base, ...shuffled] = parts[0].map((_, index) => parts.flatMap((part) => [...part[index]]));
  const baseLoss = mean(base) || 1;
  return shuffled
    .map((losses, input) => {
      const rise = summarise(losses.map((value, row) => value - base[row]));
      return { input, rise: rise.mean / baseLoss, margin: (NORMAL_975 * rise.seMean) / baseLoss };
    })
    .sort((a, b) => b.rise - a.rise);
}

/** As shares of all the rises together, since a near-perfect model's error can rise a billionfold. */
function sharesOf({ study }: Findings, importances: Importance[]): { name: string; share: number; margin: number }[] {
  const total = importances.reduce((sum, { rise }) => sum + Math.max(0, rise), 0) || Infinity;
  return importances.map(({ input, rise, margin }) => ({
    name: titleOf(study.frame.inputs[input]),
    share: Math.max(0, rise) / total,
    margin: Math.min(1, margin / total),
  }));
}

export function importanceBlocks(findings: Findings, importances: Importance[]): Block[] {
  const shares = sharesOf(findings, importances);
  const loss = message(findings.study.frame.task === 'regression' ? 'explain.squaredError' : 'explain.brier');
  const notesFor = (most: number): Message[] => [
    message('explain.importanceNote', { loss }),
    judgedNote(findings),
    ...sentenceIf(shares.length > most, 'explain.topInputs', { count: most }),
  ];
  const charted = shares.slice(0, MOST_CHARTED);
  return [
    {
      type: 'chart',
      id: 'importance-chart',
      title: message('modelling.explain.importance'),
      x: { title: message('explain.share'), percent: true },
      y: { title: '', scale: 'category', reversed: true },
      series: [
        {
          mark: 'bars',
          horizontal: true,
          x: charted.map(({ share }) => share),
          y: charted.map(({ name }) => name),
          errors: charted.map(({ margin }) => margin),
        },
      ],
      notes: notesFor(MOST_CHARTED),
    },
    keyedTable(
      'importance',
      'modelling.explain.importance',
      {
        name: message('heading.variable'),
        share: inPercent(message('explain.share')),
        margin: inPercent(message('explain.margin')),
        normalised: inPercent(message('explain.normalised')),
      },
      shares.slice(0, MOST_LISTED).map((own) => ({ ...own, normalised: own.share / shares[0].share })),
      { notes: notesFor(MOST_LISTED), folded: shares.length > MOST_CHARTED },
    ),
  ];
}

/** Names the inputs whose importance exceeds its margin. Those of a model without skill reflect chance or a trend. */
export function importanceReading(findings: Findings, importances: Importance[]): Message[] {
  if ((findings.evaluation.verdict?.mean.standing ?? 'better') !== 'better') return [];
  const parts = sharesOf(findings, importances)
    .filter(({ share, margin }) => share > margin)
    .slice(0, MOST_NAMED)
    .map(({ name, share }) => message('writeUp.named', { name, figure: percentText(share) }));
  return [parts.length > 0 ? message('writeUp.importance', { parts }) : message('writeUp.noClearInput')];
}
