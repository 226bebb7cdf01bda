import { hash } from 'node:crypto';
import { categoryLabels, type Model } from '@main/modelling/model';
import type { Findings } from '@main/modelling/report/findings';
import { confusionOf } from '@main/modelling/scoring/class-scores';
import { sum } from '@shared/arrays/numbers';
import { SCORE_NAMES, type Scores } from '@shared/output/records';
import { titleOf } from '@shared/table/variable';

/** The user's rows that were tested, each once however often it was, with what was observed in them. */
function testedRows({ study, evaluation }: Findings, sourceRows: Int32Array): Scores['tested'] {
  if (evaluation.judged !== 'test') return undefined;
  const { targets, weights, rowCount } = study.frame;
  const isTested = new Uint8Array(rowCount);
  for (const row of evaluation.model.rows) isTested[row] = 1;
  const width = 1 + targets.length;
  const table = new Float64Array(width * (1 + sourceRows.reduce((last, row) => Math.max(last, row))));
  let count = 0;
  for (let row = 0; row < rowCount; row++) {
    if (!isTested[row]) continue;
    const [at, weight] = [sourceRows[row] * width, weights?.[row] ?? 1];
    count += weight;
    table[at] += weight;
    for (let target = 0; target < targets.length; target++) table[at + 1 + target] = targets[target].values[row];
  }
  const end = width * Math.ceil((table.findLastIndex((value) => value !== 0) + 1) / width);
  return { count, print: hash('sha256', table.subarray(0, end)), isPooled: study.scored.length > 1 };
}

/** A result's measures have these for its test rows only. */
function trainingRates({ study: { positive }, evaluation }: Findings): Record<string, number> {
  const { observed, classes, weights } = evaluation.subsets.train!;
  const counts = confusionOf(observed.values, classes, 2, weights);
  const recall = (own: number): number => counts[own][own] / sum(counts[own]);
  return { sensitivity: recall(positive), specificity: recall(1 - positive) };
}

export function scoreRecord(
  findings: Findings,
  model: Model,
  measures: Record<string, number>,
  sourceRows: Int32Array,
): Scores {
  const { task, targets } = model;
  const labels = model.task === 'classification' ? categoryLabels(model.targets[0]) : [];
  const scoresOn = (subset: string, target: string): Record<string, number> =>
    Object.fromEntries(
      SCORE_NAMES[task].flatMap((score) => {
        const name = subset + score[0].toUpperCase() + score.slice(1) + (targets.length > 1 ? `.${target}` : '');
        return name in measures ? [[score, measures[name]]] : [];
      }),
    );
  return {
    task,
    targets: targets.map((target) => ({
      name: target.name,
      title: titleOf(target),
      unit: target.unit,
      train: { ...scoresOn('train', target.name), ...(labels.length === 2 && trainingRates(findings)) },
      test: scoresOn('test', target.name),
    })),
    positive: labels.length === 2 ? labels[findings.study.positive] : undefined,
    tested: testedRows(findings, sourceRows),
  };
}
