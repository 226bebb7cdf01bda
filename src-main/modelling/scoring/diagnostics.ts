import { correlation } from '@main/core/statistics/correlations';
import { pick, thinned } from '@shared/arrays/indices';
import { message, type Message } from '@shared/locales/text';
import type { Responses } from '../model-frame';
import { distinctCount, type Field } from '../field';
import type { Experiment } from '../study';
import { learningRows } from '../validation/plan';
import type { Evaluation } from './evaluation';
import { lossOf } from './losses';

const SAMPLE = 2000;
const FEWEST_TO_SUSPECT = 20;
const NEAR_PERFECT = 0.999;
/** Overfitting is named when the test error exceeds the training error by this factor and this share of the mean's. */
const OVERFIT = { ratio: 2, gap: 0.2 };

/** Whether each value of the input goes with one value of the target, although values repeat or come in runs. */
function determines(input: Field, target: Field, rows: Int32Array): boolean {
  const ordered = rows.toSorted((a, b) => input.values[a] - input.values[b]);
  let changes = 0;
  for (let i = 1; i < ordered.length; i++) {
    if (target.values[ordered[i]] === target.values[ordered[i - 1]]) continue;
    if (input.values[ordered[i]] === input.values[ordered[i - 1]]) return false;
    changes++;
  }
  if (input.categories) return distinctCount(input, rows) <= rows.length / 3;
  return changes > 0 && changes < distinctCount(target, rows);
}

function givesAway(input: Field, target: Field, sample: Int32Array): boolean {
  const rows = sample.filter((row) => !Number.isNaN(input.values[row]));
  if (rows.length < FEWEST_TO_SUSPECT) return false;
  if (input.categories || target.categories) return determines(input, target, rows);
  return Math.abs(correlation(pick(input.values, rows), pick(target.values, rows))) > NEAR_PERFECT;
}

/** 1, 2, 3… or 0, 1, 2… down the rows, perhaps with a few gaps. */
function countsRows({ values, categories }: Field, rows: Int32Array): boolean {
  const [first, last] = [values[rows[0]], values[rows[rows.length - 1]]];
  if (categories || rows.length < FEWEST_TO_SUSPECT || !(first >= 0 && first <= 2 && last < 1.2 * rows.length))
    return false;
  return rows.every((row, i) => Number.isInteger(values[row]) && (i === 0 || values[row] > values[rows[i - 1]]));
}

function suspectInputs({ targets, rows }: Responses, inputs: Field[]): Message[] {
  if (inputs.length < 2) return [];
  const sample = thinned(rows, SAMPLE);
  const warn = (key: 'check.rowNumbers' | 'check.leak', test: (input: Field) => boolean): Message[] => {
    const names = inputs.filter(test).map(({ name }) => name);
    return names.length > 0 ? [message(key, { names })] : [];
  };
  return [
    ...warn('check.rowNumbers', (input) => countsRows(input, rows)),
    ...warn('check.leak', (input) => targets.some((target) => givesAway(input, target, sample))),
  ];
}

function duplicateRows({ frame, plan: { originals }, scored }: Experiment): Message[] {
  const copies = frame.rows.filter((row) => originals[row] !== row).length;
  if (copies === 0 || scored.length === 0) return [];
  const straddling = new Set<number>();
  for (const { split } of scored) {
    const learnt = new Uint8Array(frame.rowCount);
    for (const row of learningRows(split)) learnt[originals[row]] = 1;
    for (const row of split.test) if (learnt[originals[row]]) straddling.add(row);
  }
  return [
    straddling.size > 0
      ? message('check.duplicatesAcross', { count: straddling.size })
      : message('check.duplicatesTogether', { count: copies }),
  ];
}

function fitQuality(
  study: Experiment,
  { subsets: { train, test }, mean, linear }: Evaluation,
  inputCount: number,
): Message[] {
  if (!train || !test) return [];
  const loss = lossOf(study);
  const [trainError, testError, meanError] = [train, test, mean].map((outcomes) => loss.error(outcomes));
  const isExact =
    study.frame.task === 'regression' &&
    inputCount > 1 &&
    test.rows.length >= FEWEST_TO_SUSPECT &&
    linear &&
    loss.error(linear) < 2e-3 * meanError;
  const overfits = testError > OVERFIT.ratio * trainError && testError - trainError > OVERFIT.gap * meanError;
  return [...(overfits ? [message('check.overfit')] : []), ...(isExact ? [message('check.exactlyLinear')] : [])];
}

/** Reasons to distrust the scores. `inputs` are those that are columns. */
export function diagnose(study: Experiment, evaluation: Evaluation, inputs: Field[] = []): Message[] {
  return [
    ...suspectInputs(study.frame, inputs),
    ...duplicateRows(study),
    ...fitQuality(study, evaluation, inputs.length),
  ];
}
