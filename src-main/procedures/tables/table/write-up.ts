// A pivot table's title, notes and Methods, from what it came to hold.
import { message, sentenceIf, type Message, type Text } from '@shared/locales/text';
import { comparesPeriods } from '@shared/procedures/tables/table/declaration';
import { isRate } from '@shared/structure/rates';
import { titleOf } from '@shared/table/variable';
import { qualified } from '../finish';
import type { Axis, Group } from './axis';
import { isAveraged, type Measure } from './measures';
import { goesDown, type Options, type Pivot } from './pivot';
import type { Selection } from './selection';

const MOST_IN_TITLE = 3;

const titlesOf = (measures: Measure[]): Text[] =>
  measures.map(({ column, title }) => (column ? titleOf(column) : title));
const keysOf = (...axes: Axis[]): string[] => axes.flatMap(({ keys }) => keys.map(({ column }) => titleOf(column)));
const groupsOf = (axis: Axis): string[] => {
  const own = axis.keys.filter(({ isTime }) => !isTime);
  return (own.length > 0 ? own : axis.keys).map(({ column }) => titleOf(column));
};
const byStatistic = ({ measures }: Pivot): [Measure['statistic'], Measure[]][] => [
  ...Map.groupBy(measures, ({ statistic }) => statistic),
];

export function titleFor({ measures, side, top }: Pivot, { timeline, span }: Selection): Text {
  const values = measures.length > MOST_IN_TITLE ? message('pivot.title.several') : titlesOf(measures);
  const keys = keysOf(side, top);
  const title =
    keys.length > 0 ? message('pivot.title.by', { values, keys }) : message('tables.text', { text: values });
  return span?.count === 1 && !timeline!.isLaidOut ? qualified(title, span.first) : title;
}

function comparisonNotes(pivot: Pivot, options: Options): Message[] {
  const { lag } = options;
  const marked = [...pivot.marked].filter((group) => pivot.side.isLeaf(group));
  const names = new Set(
    marked.map(
      (group) => pivot.labelsOf(pivot.side, group)[pivot.side.keys.findLastIndex(({ isTime }) => !isTime)] ?? '',
    ),
  );
  return [
    ...sentenceIf(comparesPeriods(options), lag === 1 ? 'pivot.note.previous' : 'pivot.note.lagged', { lag }),
    ...sentenceIf(pivot.hasUnlikePeriods, 'pivot.note.unlike'),
    ...sentenceIf(marked.length > 0, 'pivot.note.marked', { names: [...names] }),
  ];
}

const sumsOf = ({ measures, isPlain, hasTotals }: Pivot): Measure[] =>
  measures.filter(({ statistic }) => (!isPlain || hasTotals) && statistic === 'sum');

const gappySums = (pivot: Pivot, cases: Int32Array): Measure[] =>
  sumsOf(pivot).filter(({ values }) => cases.some((row) => Number.isNaN(values[row])));

export function notesFor(pivot: Pivot, { timeline, span, cases }: Selection, options: Options): Message[] {
  const statistics = byStatistic(pivot);
  const isEvident = (pivot.isPlain && options.statistic === 'auto') || !pivot.measures[0].column;
  const gappy = gappySums(pivot, cases);
  return [
    ...(isEvident ? [] : statistics).map(([name, own]) =>
      message(statistics.length > 1 ? 'pivot.note.statistic' : 'pivot.note.cells', {
        statistic: message(statistics.length > 1 ? `pivot.statistic.${name}` : `pivot.methods.${name}`),
        names: titlesOf(own),
      }),
    ),
    ...sentenceIf(span !== undefined && span.count > 1 && !timeline!.isLaidOut && !pivot.isPlain, 'pivot.note.pooled', {
      ...span,
    }),
    ...sentenceIf(pivot.simpleMeans.length > 0, 'pivot.note.simpleMean', { names: titlesOf(pivot.simpleMeans) }),
    ...sentenceIf(gappy.length > 0, 'pivot.note.gappy', { names: titlesOf(gappy) }),
    ...sentenceIf(pivot.hasTotals && pivot.untotalled.length > 0, 'pivot.note.noTotal', {
      names: titlesOf(pivot.untotalled),
    }),
    ...comparisonNotes(pivot, options),
  ];
}

export function methodsFor(pivot: Pivot, { marked }: Selection, options: Options): Message[] {
  const { side, top, measures, rows, columns, compared } = pivot;
  const totalsOf = (axis: Axis, shown: Group[]): Group[] => shown.filter((group) => !axis.isLeaf(group));
  const totals = [totalsOf(side, rows), totalsOf(top, columns)];
  const totalled = [side, top].flatMap((axis, at) =>
    keysOf(axis).slice(Math.min(...totals[at].map(({ depth }) => depth))),
  );
  const { order, show } = options;
  return [
    ...sentenceIf(marked.length > 0 && pivot.marked.size === 0, 'cases.totalsLeftOut', { count: marked.length }),
    ...sentenceIf(keysOf(side, top).length > 0, 'pivot.methods.by', { keys: keysOf(side, top) }),
    ...byStatistic(pivot).map(([name, own]) =>
      own[0].column
        ? message('pivot.methods.statistic', { names: titlesOf(own), statistic: message(`pivot.methods.${name}`) })
        : message('pivot.methods.counted'),
    ),
    ...sentenceIf(totalled.length > 0, 'pivot.methods.row', { keys: totalled }),
    ...sentenceIf(
      totals.flat().some(({ depth }) => depth > 0),
      'pivot.methods.subtotals',
    ),
    ...show.flatMap((figure) =>
      figure === 'value'
        ? []
        : message(`pivot.methods.${figure}`, { keys: groupsOf(figure === 'row-share' ? top : compared) }),
    ),
    ...sentenceIf(!show.includes('value'), 'pivot.methods.valueless'),
    ...comparisonNotes(pivot, options),
    ...sentenceIf(goesDown(options) && measures.length > 1, 'pivot.methods.down'),
    ...(order === 'data' || side.keys.length === 0
      ? []
      : [message(`pivot.methods.${order}`, { name: titlesOf(measures)[0] })]),
  ];
}

export function warningsFor(pivot: Pivot, { cases }: Selection, { statistic }: Options): Message[] {
  const unclear = pivot.measures.filter((own) => statistic === 'auto' && isAveraged(own) && !isRate(own.column!));
  const gappy = gappySums(pivot, cases);
  const rates = sumsOf(pivot).filter(({ column }) => isRate(column!));
  return [
    ...sentenceIf(gappy.length > 0, 'aggregate.gappySum', { names: titlesOf(gappy) }),
    ...sentenceIf(rates.length > 0, 'pivot.summedRates', { names: titlesOf(rates) }),
    ...sentenceIf(unclear.length > 0, 'pivot.unclearAmounts', { names: titlesOf(unclear) }),
  ];
}
