import { columnOf, rowOf, type Matrix } from '@main/core/algebra/matrix';
import { ascendingOrder, countBelow, countUpTo } from '@shared/arrays/ascending';
import { pick } from '@shared/arrays/indices';
import { extent, indexOfGreatest, mean, present, sum } from '@shared/arrays/numbers';
import { message, sentenceIf, type Message, type Text } from '@shared/locales/text';
import type { Block, TableBlock } from '@shared/output/blocks';
import type { ChartBlock, Series } from '@shared/output/chart';
import { formatNumber, percentText } from '@shared/output/format-number';
import { inPercent, keyedTable, labelled } from '@shared/output/tables';
import { isoDate } from '@shared/table/cell-text';
import { titleOf, variableTitle } from '@shared/table/variable';
import type { Field } from '../field';
import { categoryLabels } from '../model';
import type { Findings } from '../report/findings';
import type { Shapley } from './shapley';

const MOST = { charted: 15, steps: 10, dependence: 3, listed: 500, columns: 30, named: 3, classes: 8 };
/** A swarm's points are stacked in this many bins across the chart, and fill this much of their row on each side. */
const SWARM = { bins: 50, reach: 0.38, step: 0.07 };

/** The values of one output, which the charts show. */
interface View {
  fields: Field[];
  rows: Int32Array;
  values: Matrix;
  /** The inputs by their mean absolute value, largest first. */
  ranked: number[];
  axis: Message;
}

const sizesOf = (values: Matrix): number[] =>
  Array.from({ length: values.columns }, (_, input) => mean(columnOf(values, input).map(Math.abs)));

/** Heights that keep near points apart: the middle first, and then above and below in turn. */
function swarmHeights(values: Float64Array, binWidth: number): number[] {
  const counts = new Map<number, number>();
  const places = new Array<number>(values.length).fill(0);
  for (const at of ascendingOrder(values)) {
    const bin = Math.round(values[at] / binWidth);
    const count = counts.get(bin) ?? 0;
    counts.set(bin, count + 1);
    places[at] = Math.ceil(count / 2) * (count % 2 ? 1 : -1);
  }
  const step = Math.min(SWARM.step, SWARM.reach / Math.max(...places.map(Math.abs)));
  return places.map((place) => place * step);
}

function beeswarm({ fields, rows, values, ranked, axis }: View): ChartBlock {
  const shown = ranked.slice(0, MOST.charted);
  const { min, max } = extent(values.values);
  const points = shown.flatMap((input, line) => {
    const own = columnOf(values, input);
    const heights = swarmHeights(own, (max - min) / SWARM.bins || 1);
    const given = pick(fields[input].values, rows);
    const sorted = present(given).toSorted();
    const rankOf = (value: number): number =>
      (countBelow(sorted, value) + countUpTo(sorted, value)) / (2 * sorted.length);
    const isOrdered = (value: number): boolean => !fields[input].categories && !Number.isNaN(value);
    return Array.from(given, (value, at) => ({
      x: own[at],
      y: line + heights[at],
      shade: isOrdered(value) ? rankOf(value) : undefined,
    }));
  });
  const series = [...Map.groupBy(points, ({ shade }) => shade === undefined)].map(([faint, own]): Series => ({
    mark: 'points',
    x: own.map(({ x }) => x),
    y: own.map(({ y }) => y),
    ...(faint ? { faint } : { shades: own.map(({ shade }) => shade!) }),
  }));
  return {
    type: 'chart',
    id: 'shapley-swarm',
    title: message('shapley.swarm'),
    x: { title: axis },
    y: {
      title: '',
      names: shown.map((input) => titleOf(fields[input])),
      range: [-0.6, shown.length - 0.4],
      reversed: true,
    },
    z: { title: message('shapley.percentile'), percent: true, range: [0, 1] },
    series,
    guides: [{ along: 'x', at: 0 }],
    large: shown.length > MOST.steps,
    notes: [
      message('shapley.swarmNote'),
      ...sentenceIf(ranked.length > shown.length, 'explain.topInputs', { count: shown.length }),
    ],
  };
}

function bars({ fields }: View, ranked: number[], outputs: { name?: Text; sizes: number[] }[]): ChartBlock {
  const shown = ranked.slice(0, MOST.charted);
  return {
    type: 'chart',
    id: 'shapley-bars',
    title: message('shapley.bars'),
    x: { title: message('shapley.size') },
    y: { title: '', scale: 'category', reversed: true },
    ...(outputs.length > 1 && { bars: 'stacked' }),
    series: outputs.map(({ name, sizes }) => ({
      mark: 'bars',
      horizontal: true,
      name,
      x: shown.map((input) => sizes[input]),
      y: shown.map((input) => titleOf(fields[input])),
    })),
    notes: sentenceIf(ranked.length > shown.length, 'explain.topInputs', { count: shown.length }),
  };
}

function dependence({ fields, rows, values, axis }: View, input: number): ChartBlock {
  const field = fields[input];
  const labels = field.labels ?? field.categories;
  const given = pick(field.values, rows);
  const order = [...ascendingOrder(given)];
  return {
    type: 'chart',
    id: `shapley-dependence:${field.name}`,
    title: message('shapley.dependence', { name: titleOf(field) }),
    x: { title: variableTitle(field), scale: labels ? 'category' : field.dateUnit ? 'date' : 'linear' },
    y: { title: axis },
    series: [
      {
        mark: 'points',
        x: order.map((at) => labels?.[given[at]] ?? given[at]),
        y: [...pick(columnOf(values, input), order)],
      },
    ],
    guides: [{ along: 'y', at: 0 }],
  };
}

function valueText({ values, categories, labels = categories, dateUnit }: Field, row: number): Text {
  const value = values[row];
  if (Number.isNaN(value)) return message('shapley.missing');
  return labels?.[value] ?? (dateUnit ? isoDate(value) : String(Number(value.toPrecision(6))));
}

/** From the mean prediction to one case's, with the largest steps last. */
function waterfall({ fields, rows, values }: View, at: number, base: number, row: string, outcome: Text): ChartBlock {
  const own = rowOf(values, at);
  const order = [...own.keys()].sort((a, b) => Math.abs(own[b]) - Math.abs(own[a]));
  const rest = order.length > MOST.steps + 1 ? order.splice(MOST.steps) : [];
  const steps = [
    ...order.map((input) => ({
      name: message('learners.setting', { name: titleOf(fields[input]), value: valueText(fields[input], rows[at]) }),
      value: own[input],
    })),
    ...(rest.length > 0
      ? [{ name: message('shapley.others', { count: rest.length }), value: sum(pick(own, rest)) }]
      : []),
  ].map((step, index, all) => ({ ...step, from: base + sum(all.slice(index + 1).map(({ value }) => value)) }));
  const prediction = base + sum(own);
  const { min, max } = extent([prediction, ...steps.map(({ from }) => from)]);
  const room = 0.3 * (max - min) || 1;
  return {
    type: 'chart',
    id: 'shapley-waterfall',
    title: message('shapley.waterfall', { row }),
    x: { title: outcome, range: [min - room, max + room] },
    y: { title: '', scale: 'category', reversed: true, order: steps.map(({ name }) => name) },
    bars: 'stacked',
    series: (['lowers', 'raises'] as const).flatMap((way, place): Series[] => {
      const taken = steps.filter(({ value }) => value >= 0 === (way === 'raises'));
      const [x, bases] = [taken.map(({ value }) => value), taken.map(({ from }) => from)];
      const labels = x.map((value) => (value > 0 ? '+' : '') + formatNumber(value));
      const y = taken.map(({ name }) => name);
      return x.length > 0
        ? [{ mark: 'bars', horizontal: true, name: message(`shapley.${way}`), colour: 2 * place, x, y, bases, labels }]
        : [];
    }),
    guides: [base, prediction].map((value) => ({ along: 'x', at: value })),
    notes: [message('shapley.waterfallNote', { base: formatNumber(base), prediction: formatNumber(prediction) })],
  };
}

function caseTable(
  { fields, rows, values, ranked, axis }: View,
  base: number,
  predictions: Float64Array,
  sourceRows: Int32Array,
): TableBlock {
  const [shown, rest] = [ranked.slice(0, MOST.columns), ranked.slice(MOST.columns)];
  return keyedTable(
    'shapley-values',
    'shapley.cases',
    {
      row: { label: message('whatIf.row'), format: 'integer' },
      base: message('shapley.base'),
      values: shown.map((input) => ({ ...labelled(titleOf(fields[input])), group: axis })),
      rest: rest.length > 0 && { label: message('shapley.others', { count: rest.length }), group: axis },
      prediction: message('whatIf.predicted'),
    },
    Array.from(rows, (row, at) => {
      const own = rowOf(values, at);
      return {
        row: sourceRows[row] + 1,
        base,
        values: pick(own, shown),
        rest: sum(pick(own, rest)),
        prediction: predictions[at],
      };
    }),
    { folded: true },
  );
}

/** `wanted` is the row of the waterfall, which is otherwise the one whose prediction is furthest from the mean. */
export function shapleyParts(
  { study, evaluation }: Findings,
  shapley: Shapley,
  wanted: number | undefined,
  sourceRows: Int32Array,
): { blocks: Block[]; methods: Message[]; reading: Message[] } {
  const { model } = study.final.chosen;
  const { rows, base, predictions, isLogOdds } = shapley;
  const classes = model.task === 'classification' ? categoryLabels(model.targets[0]) : [];
  const sizes = shapley.values.map(sizesOf);
  // Of several classes, the charts follow that of the chosen case, or else the one that the inputs move most.
  const telling = indexOfGreatest(wanted === undefined ? sizes.map(sum) : rowOf(predictions, rows.indexOf(wanted)));
  const output = classes.length > 2 ? telling : classes.length === 2 ? study.positive : 0;
  const scale = isLogOdds ? (classes.length > 2 ? 'shapley.scoreOf' : 'shapley.logOddsOf') : 'explain.probabilityOf';
  const outcome = classes.length > 0 ? message(scale, { name: classes[output] }) : variableTitle(model.targets[0]);
  const rankedBy = (own: number[]): number[] => [...own.keys()].sort((a, b) => own[b] - own[a]);
  const { inputs: fields } = study.frame;
  const view = {
    fields,
    rows,
    values: shapley.values[output],
    ranked: rankedBy(sizes[output]),
    axis: message('shapley.axis', { outcome }),
  };

  const isStacked = classes.length > 2 && classes.length <= MOST.classes;
  const totals = classes.length > 2 ? fields.map((_, input) => sum(sizes.map((own) => own[input]))) : sizes[output];
  const shares = rankedBy(totals).map((input) => ({
    name: titleOf(fields[input]),
    size: totals[input],
    share: totals[input] / (sum(totals) || 1),
  }));
  const answers = columnOf(predictions, output);
  const at =
    wanted === undefined
      ? indexOfGreatest(answers.map((value) => Math.abs(value - base[output])))
      : rows.indexOf(wanted);
  const parts = shares
    .slice(0, MOST.named)
    .map(({ name, share }) => message('writeUp.named', { name, figure: percentText(share) }));
  return {
    blocks: [
      beeswarm(view),
      bars(
        view,
        rankedBy(totals),
        isStacked ? classes.map((name, own) => ({ name, sizes: sizes[own] })) : [{ sizes: totals }],
      ),
      keyedTable(
        'shapley',
        'shapley.table',
        {
          name: message('heading.variable'),
          size: message('shapley.size'),
          share: inPercent(message('shapley.share')),
        },
        shares.slice(0, MOST.listed),
        { notes: sentenceIf(classes.length > 2, 'shapley.overClasses'), folded: shares.length > MOST.charted },
      ),
      ...view.ranked.slice(0, MOST.dependence).map((input) => dependence(view, input)),
      waterfall(view, at, base[output], String(sourceRows[rows[at]] + 1), outcome),
      caseTable(view, base[output], answers, sourceRows),
    ],
    methods: [
      message('shapley.methods', { outcome, count: rows.length, background: shapley.backgroundCount }),
      ...sentenceIf(classes.length > 2, 'shapley.everyClass'),
      message(`shapley.method.${shapley.method}`, { count: shapley.ordersPerCase }),
      ...sentenceIf(wanted !== undefined, 'shapley.chosenCase', { row: String(sourceRows[wanted ?? 0] + 1) }),
    ],
    // A model without skill leans on its inputs too, but that says nothing of the data.
    reading: sentenceIf((evaluation.verdict?.mean.standing ?? 'better') === 'better', 'shapley.reading', { parts }),
  };
}
