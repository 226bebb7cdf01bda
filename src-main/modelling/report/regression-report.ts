import { columnOf } from '@main/core/algebra/matrix';
import { binCentres, binCounts, roundBins } from '@main/core/statistics/histogram';
import { indices, pick, thinned } from '@shared/arrays/indices';
import { extent, mean } from '@shared/arrays/numbers';
import { message } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import type { ChartBlock } from '@shared/output/chart';
import { keyedTable, labelled } from '@shared/output/tables';
import { titleOf, variableTitle } from '@shared/table/variable';
import type { Outcomes } from '../scoring/evaluation';
import { regressionScores, type RegressionScores } from '../scoring/regression-scores';
import type { Subset } from '../validation/plan';
import {
  caseCount,
  colourOf,
  contenders,
  MOST_POINTS,
  prefixed,
  subsetName,
  subsetsOf,
  type Assessment,
  type TaskReport,
} from './findings';

const FIGURES = ['rmse', 'mae', 'mape', 'r', 'r2'] as const;
const FORMATS = { rmse: 'number', mae: 'number', mape: 'percent', r: 'score', r2: 'score' } as const;
const MOST_CHARTED = { scatter: 8, histogram: 2 };

/** When the final model trained on the scored rows too, charts show each row once: as it was predicted unseen. */
function chartedSubsets({ study, evaluation }: Assessment): [Subset, Outcomes][] {
  const overlaps = evaluation.judged === 'test' && study.final.split.test.length === 0;
  return subsetsOf(evaluation).filter(([subset]) => !overlaps || subset === 'test');
}

function predictedByObserved(findings: Assessment, target: number): ChartBlock {
  const field = findings.study.frame.targets[target];
  const name = variableTitle(field);
  const subsets = chartedSubsets(findings);
  const most = Math.floor(MOST_POINTS / subsets.length);
  return {
    type: 'chart',
    id: `predicted:${field.name}`,
    title: message('findings.predictedByObserved', { name: titleOf(field) }),
    x: { title: message('findings.observedOf', { name }) },
    y: { title: message('findings.predictedOf', { name }) },
    series: subsets.map(([subset, { observed, predicted }]) => {
      const shown = thinned(indices(observed.rows), most);
      const [x, y] = [observed, predicted].map((matrix) => [...pick(columnOf(matrix, target), shown)]);
      return { mark: 'points', name: subsetName(findings.study, subset), colour: colourOf(subset), x, y };
    }),
    guides: [{ along: 'diagonal' }],
    notes: subsets.some(([, { rows }]) => rows.length > most) ? [message('findings.thinned', { count: most })] : [],
  };
}

function errorHistogram(findings: Assessment, target: number): ChartBlock {
  const field = findings.study.frame.targets[target];
  const subsets = chartedSubsets(findings);
  const errors = subsets.map(([, { observed, predicted }]) => {
    const guesses = columnOf(predicted, target);
    return columnOf(observed, target)
      .map((value, i) => value - guesses[i])
      .filter(Number.isFinite);
  });
  const { min, max } = extent(errors.flatMap((own) => (own.length > 0 ? Object.values(extent(own)) : [0])));
  const bins = roundBins(min, max, 20);
  return {
    type: 'chart',
    id: `errors:${field.name}`,
    title: message('findings.errorHistogram', { name: titleOf(field) }),
    x: { title: message('findings.errorAxis') },
    y: { title: message('heading.count') },
    bars: 'histogram',
    series: subsets.map(([subset], index) => ({
      mark: 'bars',
      name: subsetName(findings.study, subset),
      colour: colourOf(subset),
      x: binCentres(bins),
      y: binCounts(errors[index], bins),
    })),
    guides: [{ along: 'x', at: 0 }],
  };
}

export function regressionReport(findings: Assessment): TaskReport {
  const { targets } = findings.study.frame;
  const several = targets.length > 1;
  const rivals = contenders(findings).map(({ outcomes, ...rest }) => ({
    ...rest,
    count: caseCount(findings, outcomes),
    scores: targets.map((_, target) =>
      regressionScores(columnOf(outcomes.observed, target), columnOf(outcomes.predicted, target), outcomes.weights),
    ),
  }));
  const averaged = (scores: RegressionScores[]): object =>
    Object.fromEntries(FIGURES.map((figure) => [figure, mean(scores.map((own) => own[figure]))]));
  const scores = keyedTable(
    'scores',
    'findings.scores',
    {
      target: several && message('role.target'),
      label: labelled(''),
      count: { label: message('findings.n'), format: 'integer' },
      figures: FIGURES.map((figure) => ({ label: message(`score.${figure}`), format: FORMATS[figure] })),
    },
    targets.flatMap((field, target) =>
      rivals.map(({ label, count, prefix, scores: own }, index) => ({
        target: index === 0 ? variableTitle(field) : '',
        label,
        count,
        // The mean differs a little between folds, which would show as a meaningless correlation.
        figures: FIGURES.map((figure) => (prefix === 'mean' && figure === 'r' ? null : own[target][figure])),
      })),
    ),
    { notes: [message('findings.regressionNote')] },
  );
  const charts = (draw: typeof errorHistogram, most: number): Block[] =>
    targets.slice(0, most).map((_, target) => draw(findings, target));
  return {
    scores,
    details: [...charts(predictedByObserved, MOST_CHARTED.scatter), ...charts(errorHistogram, MOST_CHARTED.histogram)],
    measures: Object.assign(
      {},
      ...rivals.flatMap(({ prefix, scores: own }) => [
        prefixed(prefix, averaged(own)),
        ...(several ? own.map((one, target) => prefixed(prefix, one, `.${targets[target].name}`)) : []),
      ]),
    ) as TaskReport['measures'],
  };
}
