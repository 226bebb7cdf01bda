import { modeOfSorted } from '@main/core/statistics/summary';
import { checkMagnitude } from '@main/modelling/magnitude';
import { UserError } from '@shared/errors';
import { statistics, usableValues, type Statistic } from '@shared/formula/statistics';
import { isMissingAt } from '@shared/formula/vector';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { OptionsOf } from '@shared/procedures/declaration';
import { choiceLabel } from '@shared/procedures/option-text';
import type { impute } from '@shared/procedures/transforms/impute/declaration';
import { timeColumn } from '@shared/structure/time-column';
import { lostCodesSentence, withCodesOf } from '@shared/table/missing-codes';
import { ranksOf } from '@shared/table/row-order';
import { caseRows, withoutMissingCodes } from '@shared/table/rows';
import { columnNamed, numberColumn, type Column, type Table } from '@shared/table/table';
import { isCategorical } from '@shared/table/variable';
import { titleOf } from '../../common/tables';
import { titlesOf } from '../../common/variables';
import type { Procedure } from '../../procedure';
import { groupBy, withinUnits } from '../groups';
import { placerFor, type Placer } from '../new-columns';
import { RecordTable, withinGroupsSentence } from '../record';
import { type Filler, type Fills, type Gaps, type Predictor } from './filler';
import { interpolation } from './interpolate';
import { fromNeighbours } from './neighbours';
import { bestPredictors, candidatePredictors } from './predictors';
import { byRegression } from './regression';

type Options = OptionsOf<typeof impute>;

const mode: Statistic = (values) => modeOfSorted(values.toSorted());

function withConstant(statistic: Statistic): Filler {
  return ({ values, known, gaps }, fills) => {
    const value = statistic(usableValues(values, known));
    for (const row of gaps) fills.values[row] = value;
  };
}

function fillerFor(
  method: Options['method'],
  table: Table,
  options: Options,
  predictors: Predictor[],
  source: Column,
): Filler {
  switch (method) {
    case 'interpolate':
      return interpolation(timeColumn(table, options.time));
    case 'regression':
      return byRegression(predictors);
    case 'neighbours':
      return fromNeighbours(predictors, options.neighbours, isCategorical(source) ? mode : statistics.mean);
    default:
      return withConstant(method === 'mode' ? mode : statistics[method]);
  }
}

/** Text is filled as category numbers. */
function fillableValues(column: Column): Float64Array {
  if (column.type !== 'text') return column.values;
  const { ranks, count } = ranksOf(column);
  return Float64Array.from(ranks, (rank) => (rank === count ? NaN : rank));
}

function filledColumn(stored: Column, numbers: Float64Array, fills: Float64Array): Column {
  if (stored.type !== 'text') {
    return { ...stored, values: stored.values.map((value, row) => (Number.isNaN(fills[row]) ? value : fills[row])) };
  }
  const texts = new Map(Array.from(numbers, (rank, row) => [rank, stored.values[row]]));
  return {
    ...stored,
    values: stored.values.map((text, row) => (Number.isNaN(fills[row]) ? text : (texts.get(fills[row]) ?? null))),
  };
}

function intervalColumns(source: Column, { values, margins }: Fills, place: Placer): Column[] {
  if (!margins) return [];
  return Object.entries({ lower95: -1, upper95: 1 }).map(([suffix, sign]) => {
    const ends = values.map((value, row) => value + sign * margins[row]);
    return { ...place(source, suffix, numberColumn('', ends, { unit: source.unit })), role: 'none' };
  });
}

function gapsIn(values: Float64Array, rows: Int32Array): Gaps {
  const isGap = (row: number): boolean => Number.isNaN(values[row]);
  return { values, known: rows.filter((row) => !isGap(row)), gaps: rows.filter(isGap) };
}

export const run: Procedure<typeof impute> = (table, options) => {
  const { time, inputs } = options;
  const interpolates = options.method === 'interpolate';
  const by = interpolates ? withinUnits(table, options.by) : options.by;
  const cases = caseRows(table);
  const usual = table.columns.filter(
    ({ name, type, role, formula }) =>
      type === 'number' && role === 'input' && !formula && ![...by, ...time].includes(name),
  );
  const sources = (
    options.variables.length > 0 ? options.variables.map((name) => columnNamed(table, name)) : usual
  ).filter((column) => {
    const clean = withoutMissingCodes(column);
    return cases.some((row) => isMissingAt(clean, row));
  });
  const { groups } = groupBy(table, by, 'cases');
  const predicts = options.method === 'regression' || options.method === 'neighbours';
  const candidates = predicts ? candidatePredictors(table, inputs, by) : [];
  const [place, placeBeside] = [placerFor(table, options.replace, true), placerFor(table, false)];
  const record = new RecordTable('filled', 'impute.table', {
    variable: 'variable',
    result: message('transform.result'),
    method: message('impute.method'),
    used: predicts && message('impute.inputs'),
    filled: message('impute.filled'),
    unfilled: message('impute.unfilled'),
  });
  const treated: { title: string; method: Options['method']; used: string[] }[] = [];
  const measures = { filled: 0, unfilled: 0 };
  const lostCodes: Message[] = [];
  const blank = (): Float64Array => new Float64Array(table.rowCount).fill(NaN);

  const columns = sources.flatMap((source) => {
    // A category has no mean and lies on no line.
    const method = isCategorical(source) && options.method !== 'neighbours' ? 'mode' : options.method;
    const all = gapsIn(fillableValues(withoutMissingCodes(source)), cases);
    const others = method === 'mode' ? [] : candidates.filter(({ name }) => name !== source.name);
    const rowsPerFit = method === 'regression' ? all.known.length / groups.length : Infinity;
    // Until the target is known it may be any of the others, and filling from it would leak it into a later model.
    if (others.length > 0 && inputs.length === 0 && !table.columns.some(({ role }) => role === 'target')) {
      throw new UserError('impute.unknownTarget', { name: source.name });
    }
    const predictors = inputs.length > 0 ? others : bestPredictors(others, all, rowsPerFit);
    if (predicts && method !== 'mode' && predictors.length === 0 && all.known.length > 1) {
      throw new UserError('impute.noPredictors', { name: source.name });
    }
    if (!isCategorical(source) && source.type === 'number') checkMagnitude({ name: source.name, values: all.values });
    const fill = fillerFor(method, table, options, predictors, source);
    const fills: Fills = { values: blank(), margins: method === 'regression' ? blank() : undefined };
    for (const rows of groups) {
      const gaps = gapsIn(all.values, rows);
      if (gaps.gaps.length > 0 && gaps.known.length > 0) fill(gaps, fills);
    }

    const placed = place(
      source,
      'filled',
      withCodesOf(filledColumn(withoutMissingCodes(source), all.values, fills.values), [source]),
    );
    // What was filled in from other columns carries something of them.
    const column =
      predictors.length > 0
        ? { ...placed, sources: [...(placed.sources ?? []), ...predictors.map(({ name }) => name)] }
        : placed;
    lostCodes.push(...lostCodesSentence(column, [source]));
    const unfilled = all.gaps.filter((row) => Number.isNaN(fills.values[row])).length;
    const filled = all.gaps.length - unfilled;
    measures.filled += filled;
    measures.unfilled += unfilled;
    const [title, used] = [
      titleOf(source),
      titlesOf(
        table,
        predictors.map(({ name }) => name),
      ),
    ];
    treated.push({ title, method, used });
    record.add(() => ({
      variable: title,
      result: column.name,
      method: choiceLabel('impute.method', method),
      used: used.join(', '),
      filled,
      unfilled,
    }));
    return [column, ...intervalColumns(source, fills, placeBeside)];
  });
  return {
    blocks: record.blocks(),
    methods: [
      ...[...Map.groupBy(treated, ({ method, used }) => String([method, used])).values()].map((own) =>
        message(`impute.methods.${own[0].method}`, {
          names: own.map(({ title }) => title),
          inputs: own[0].used.length > 0 ? own[0].used : message('writeUp.none'),
          neighbours: options.neighbours,
          time: time.length > 0 ? titlesOf(table, time) : message('impute.rowOrder'),
        }),
      ),
      ...withinGroupsSentence(table, by),
    ],
    reading: [
      sources.length > 0
        ? message('impute.reading', { count: measures.filled, names: columns.map(({ name }) => name) })
        : message('impute.complete'),
    ],
    measures,
    warnings: [
      ...sentenceIf(measures.unfilled > 0, interpolates ? 'impute.ends' : 'impute.tooLittle', {
        count: measures.unfilled,
      }),
      ...lostCodes,
    ],
    change: { columns },
  };
};
