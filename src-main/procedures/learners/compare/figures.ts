// The table of every measure, and the figures that set the models' test predictions side by side.
import { columnOf } from '@main/core/algebra/matrix';
import { correlation } from '@main/core/statistics/correlations';
import { Ordered } from '@main/core/statistics/order-statistics';
import { summarise } from '@main/core/statistics/summary';
import { categoryLabels } from '@main/modelling/model';
import { figuresOf } from '@main/modelling/report/classification-report';
import { MOST_POINTS, prefixed, subsetName } from '@main/modelling/report/findings';
import { outcomesOf, type Outcomes } from '@main/modelling/scoring/evaluation';
import { regressionScores } from '@main/modelling/scoring/regression-scores';
import { indices, pick, thinned } from '@shared/arrays/indices';
import { extent, sequence } from '@shared/arrays/numbers';
import { message, sentenceIf, type Message, type Text } from '@shared/locales/text';
import type { TableBlock } from '@shared/output/blocks';
import type { ChartBlock, Series } from '@shared/output/chart';
import { formatNumber, type NumberFormat } from '@shared/output/format-number';
import { keyedTable, labelled } from '@shared/output/tables';
import { titleOf, variableTitle } from '@shared/table/variable';
import type { Contestant } from '../leaderboard';

const MOST = { samples: 60, lines: 4, outliers: 100, trainingRows: 20_000, panelsAcross: 3 };
const CORRELATIONS = [0, 0.2, 0.4, 0.6, 0.8, 0.9, 0.95, 0.99];
const ARC_STEPS = 60;

const measure = (label: Text, format: NumberFormat = 'number'): { label: Text; format: NumberFormat } => ({
  label,
  format,
});
const MEASURES = {
  regression: {
    rmse: measure(message('score.rmse')),
    mae: measure(message('score.mae')),
    mape: measure(message('score.mape'), 'percent'),
    r: measure(message('score.r'), 'score'),
    r2: measure(message('score.r2'), 'score'),
  },
  classification: {
    accuracy: measure(message('score.accuracy'), 'percent'),
    balancedAccuracy: measure(message('score.balancedAccuracy'), 'percent'),
    sensitivity: measure(message('score.sensitivity'), 'percent'),
    specificity: measure(message('score.specificity'), 'percent'),
    ppv: measure(message('score.ppv'), 'percent'),
    f1: measure('F1', 'score'),
    kappa: measure(message('score.kappa'), 'score'),
    auc: measure('AUC', 'score'),
    logLoss: measure(message('score.logLoss')),
  },
};

/** Every measure of every model, on its training rows and on the test rows. */
export function measuresParts(places: Contestant[]): { table: TableBlock; measures: Record<string, number> } {
  const [{ study }] = places;
  const { task, targets } = study.frame;
  const training = thinned(study.final.split.train, MOST.trainingRows);
  const sides = places.map(({ study: own, outcomes }) => ({
    train: outcomesOf(own.frame, own.final.chosen.model, training),
    ...(outcomes && { test: outcomes }),
  }));
  const scoresOf = (outcomes: Outcomes, target: number): Record<string, number> =>
    task === 'classification'
      ? figuresOf(outcomes, study.positive)
      : { ...regressionScores(columnOf(outcomes.observed, target), columnOf(outcomes.predicted, target)) };
  const rows = targets.flatMap((field, target) =>
    places.flatMap(({ id, name }, place) =>
      Object.entries(sides[place]).map(([subset, outcomes], side) => {
        const scores = scoresOf(outcomes, target);
        return {
          named: id.startsWith(':')
            ? {}
            : prefixed(subset, scores, `.${id}${targets.length > 1 ? `.${field.name}` : ''}`),
          target: place + side === 0 ? variableTitle(field) : '',
          name: side === 0 ? name : '',
          subset: subsetName(study, subset as 'train' | 'test'),
          figures: Object.keys(MEASURES[task]).map((figure) => scores[figure]),
        };
      }),
    ),
  );
  const columns = {
    target: targets.length > 1 && message('role.target'),
    name: message('learner'),
    subset: labelled(''),
    figures: Object.values(MEASURES[task]),
  };
  const notes = [
    ...sentenceIf(task === 'classification', 'compare.ratesNote'),
    ...sentenceIf(training.length < study.final.split.train.length, 'compare.trainingSample', {
      count: training.length,
    }),
  ];
  return {
    table: keyedTable('all-measures', 'compare.measures', columns, rows, { notes }),
    measures: Object.assign({}, ...rows.map(({ named }) => named)) as Record<string, number>,
  };
}

/** One model's test predictions of the first target, or its classes. */
interface Trace {
  name: Text;
  predicted: Float64Array;
}

function bySample(
  traces: Trace[],
  observed: Float64Array,
  rows: Int32Array,
  y: ChartBlock['y'],
  name: string,
): ChartBlock {
  const firsts = [...new Map(Array.from(rows, (row, at) => [row, at])).entries()].sort(([a], [b]) => a - b);
  const shown = thinned(
    Int32Array.from(firsts, ([, at]) => at),
    MOST.samples,
  );
  if (y.names) shown.set([...shown].sort((a, b) => observed[a] - observed[b]));
  const x = Array.from(shown, (_, place) => place + 1);
  const drawn = traces.slice(0, y.names ? 1 : MOST.lines);
  return {
    type: 'chart',
    id: 'by-sample',
    title: message('compare.bySample', { name }),
    x: { title: message('compare.sample') },
    y,
    series: [
      { mark: 'line-points', name: message('compare.observed'), x, y: [...pick(observed, shown)] },
      ...drawn.map(({ name: own, predicted }): Series => ({
        mark: y.names ? 'points' : 'line',
        dashed: true,
        name: own,
        x,
        y: [...pick(predicted, shown)],
      })),
    ],
    notes: [
      ...sentenceIf(shown.length < firsts.length, 'compare.someSamples', { count: shown.length }),
      ...sentenceIf(y.names !== undefined, 'compare.classOrder'),
      ...sentenceIf(drawn.length < traces.length, 'compare.someModels', { count: drawn.length }),
    ],
  };
}

function fitPanels(traces: Trace[], observed: Float64Array, name: string): ChartBlock {
  const shown = thinned(indices(observed.length), Math.floor(MOST_POINTS / traces.length));
  const x = [...pick(observed, shown)];
  const { min, max } = extent(x);
  return {
    type: 'chart',
    id: 'fit-panels',
    title: message('compare.panels'),
    x: { title: message('findings.observedOf', { name }) },
    y: { title: message('findings.predictedOf', { name }) },
    facets: {
      columns: Math.ceil(traces.length / Math.ceil(Math.sqrt(traces.length / MOST.panelsAcross))),
      titles: traces.map(({ name: own, predicted }) =>
        message('compare.panel', { name: own, r2: formatNumber(regressionScores(observed, predicted).r2, 'score') }),
      ),
    },
    series: traces.flatMap(({ predicted }, facet): Series[] => [
      { mark: 'points', facet, colour: 0, x, y: [...pick(predicted, shown)] },
      { mark: 'line', facet, colour: 2, dashed: true, x: [min, max], y: [min, max] },
    ]),
    large: traces.length > MOST.panelsAcross,
    notes: [
      message('compare.panelsNote'),
      ...sentenceIf(shown.length < observed.length, 'compare.someSamples', { count: shown.length }),
    ],
  };
}

function errorBoxes(names: Text[], errors: Float64Array[], title: Message): ChartBlock {
  const boxes = errors.map((values) => new Ordered({ values: values.filter(Number.isFinite) }).box());
  const outliers = boxes.map(({ below, above }) => [
    ...below.subarray(0, MOST.outliers),
    ...above.subarray(-MOST.outliers),
  ]);
  return {
    type: 'chart',
    id: 'error-boxes',
    title: message('compare.boxes'),
    x: { title: '', scale: 'category' },
    y: { title },
    series: [{ mark: 'box', x: names, boxes: boxes.map(({ box }) => box), outliers }],
    guides: [{ along: 'y', at: 0 }],
  };
}

/** Each model lies at its standard deviation from the origin, at the angle whose cosine is its correlation. */
function taylorDiagram(traces: Trace[], observed: Float64Array): ChartBlock {
  const spread = summarise(observed).sd;
  const models = traces.map(({ name, predicted }) => {
    const [ratio, r] = [summarise(predicted).sd / spread || 0, correlation(observed, predicted) || 0];
    return { name, x: ratio * r, y: ratio * Math.sqrt(Math.max(0, 1 - r * r)) };
  });
  const reach = Math.ceil(4 * Math.max(1.05, ...models.map(({ x, y }) => Math.hypot(x, y)))) / 4;
  const left = models.some(({ x }) => x < 0) ? -reach : 0;
  const arc = (centre: number, radius: number): { x: number[]; y: number[] } => {
    const angles = [...sequence(2 * ARC_STEPS + 1, (step) => (Math.PI * step) / (2 * ARC_STEPS))];
    const points = angles
      .map((angle) => [centre + radius * Math.cos(angle), radius * Math.sin(angle)])
      .filter(([x, y]) => x >= left - 1e-9 && Math.hypot(x, y) <= reach + 1e-9);
    return { x: points.map(([x]) => x), y: points.map(([, y]) => y) };
  };
  const rays = [...CORRELATIONS, ...(left < 0 ? [-0.4, -0.8] : [])].map((r) => ({
    r,
    x: reach * r,
    y: reach * Math.sqrt(1 - r * r),
  }));
  const frame = [
    ...[0.5, 1, reach].map((radius) => arc(0, radius)),
    ...rays.map(({ x, y }) => ({ x: [0, x], y: [0, y] })),
  ];
  const title = message('compare.spread');
  return {
    type: 'chart',
    id: 'taylor',
    title: message('compare.taylor'),
    x: { title, range: [left * 1.12, reach * 1.12] },
    y: { title, range: [0, reach * 1.12] },
    equalScales: true,
    large: true,
    series: [
      ...frame.map((own): Series => ({ mark: 'line', faint: true, ...own })),
      ...[0.25, 0.5, 0.75, 1].map((radius): Series => ({ mark: 'line', faint: true, dashed: true, ...arc(1, radius) })),
      {
        mark: 'points',
        faint: true,
        x: rays.map(({ x }) => x),
        y: rays.map(({ y }) => y),
        labels: rays.map(({ r }) => `R = ${r}`),
      },
      ...[{ name: message('compare.observed'), x: 1, y: 0 }, ...models].map(({ name, x, y }, colour): Series => ({
        mark: 'points',
        name,
        colour,
        x: [x],
        y: [y],
      })),
    ],
    notes: [message('compare.taylorNote')],
  };
}

/** For models that were tested, best first. */
export function comparisonFigures(places: Contestant[]): ChartBlock[] {
  const [{ study, outcomes: first }] = places;
  const { model } = study.final.chosen;
  const [target] = model.targets;
  const observed = columnOf(first!.observed, 0);
  const names = places.map(({ name }) => name);
  if (model.task === 'classification') {
    const classes = categoryLabels(model.targets[0]);
    const traces = places.map(({ name, outcomes }) => ({ name, predicted: Float64Array.from(outcomes!.classes) }));
    const doubts = places.map(({ outcomes }) =>
      observed.map((truth, at) => 1 - columnOf(outcomes!.predicted, truth)[at]),
    );
    const y: ChartBlock['y'] = { title: variableTitle(target), names: classes, range: [-0.5, classes.length - 0.5] };
    return [
      bySample(traces, observed, first!.rows, y, titleOf(target)),
      errorBoxes(names, doubts, message('compare.doubt')),
    ];
  }
  const traces = places.map(({ name, outcomes }) => ({ name, predicted: columnOf(outcomes!.predicted, 0) }));
  const errors = traces.map(({ predicted }) => observed.map((value, at) => value - predicted[at]));
  return [
    bySample(traces, observed, first!.rows, { title: variableTitle(target) }, titleOf(target)),
    fitPanels(traces, observed, variableTitle(target)),
    errorBoxes(names, errors, message('findings.errorAxis')),
    taylorDiagram(traces, observed),
  ];
}
