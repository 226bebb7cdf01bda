import { CASE_STATISTICS } from '@main/core/statistics/case-statistics';
import { casesAt, type Cases } from '@main/core/statistics/cases';
import { pick } from '@shared/arrays/indices';
import { sum } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import { statistics, usableValues } from '@shared/formula/statistics';
import { message, sentenceIf } from '@shared/locales/text';
import { choiceLabel } from '@shared/procedures/option-text';
import type { aggregate } from '@shared/procedures/transforms/aggregate/declaration';
import { lineageAmong } from '@shared/structure/lineage';
import { periodsOf } from '@shared/structure/periods';
import { weightsOf } from '@shared/structure/weights';
import { captionOf } from '@shared/table/captions';
import { groupRows } from '@shared/table/row-order';
import { caseRows, takeValues } from '@shared/table/rows';
import { checkTableSize, numberColumn, tableOf, type Column } from '@shared/table/table';
import { DATE_UNITS, titleOf, type DateUnit } from '@shared/table/variable';
import { titlesOf } from '../../common/variables';
import type { Procedure } from '../../procedure';
import { cleanColumns, cleanNumbers } from '../groups';
import { namerAvoiding, withoutFormulas } from '../new-columns';
import { newDatasetSentence } from '../record';

const MONTHS_IN = { year: 12, quarter: 3, month: 1, day: 0 };

const summaries = {
  ...statistics,
  first: (values: Float64Array) => values[0] ?? NaN,
  last: (values: Float64Array) => values.at(-1) ?? NaN,
};

const isEnd = (key: string): boolean => key === 'first' || key === 'last';

const weighted: Partial<Record<keyof typeof summaries, (cases: Cases) => number>> = CASE_STATISTICS;

/** Without the rows that have no time, unless none has. */
function inTimeOrder(rows: Int32Array, ticks: Float64Array): Int32Array {
  const timed = rows.filter((row) => !Number.isNaN(ticks[row]));
  return timed.length > 0 ? timed.sort((a, b) => ticks[a] - ticks[b] || a - b) : rows;
}

/** Dates moved to the start of their period, unless they are already coarser. */
function toPeriods(column: Column, unit: Exclude<DateUnit, 'second'>): Column {
  if (column.type !== 'date' || DATE_UNITS.indexOf(column.dateUnit ?? 'day') <= DATE_UNITS.indexOf(unit)) return column;
  const values = column.values.map((time) => {
    const date = new Date(time);
    if (unit !== 'day') date.setUTCMonth(date.getUTCMonth() - (date.getUTCMonth() % MONTHS_IN[unit]), 1);
    return date.setUTCHours(0, 0, 0, 0);
  });
  return { ...column, values, dateUnit: unit };
}

export const run: Procedure<typeof aggregate> = (table, options) => {
  const { period } = options;
  const keys = cleanColumns(table, options.by).map((key) => (period === 'same' ? key : toPeriods(key, period)));
  const weights = weightsOf(table);
  const selected = caseRows(table);
  const cases = weights ? selected.filter((row) => weights[row] > 0) : selected;
  if (cases.length === 0) throw new UserError('cases.none');
  const groups = groupRows(cases, keys);
  const wanted = [...new Set(options.statistics)];
  checkTableSize(groups.length, keys.length + 1 + options.variables.length * wanted.length);
  const nameOf = namerAvoiding(keys);
  const ticks = wanted.some(isEnd) ? periodsOf(table)?.ticks : undefined;
  const timed = ticks && groups.map((rows) => inTimeOrder(rows, ticks));
  const gappy: string[] = [];
  const names = new Map(options.variables.map((name) => [name, wanted.map((key) => nameOf(`${name}_${key}`))]));
  // A variable's first statistic inherits its sources, and its other statistics list the first as theirs.
  const firsts = new Map([...names].map(([name, [first]]) => [name, first]));
  const summarised = cleanNumbers(table, options.variables).flatMap((variable) => {
    const { name, unit, role, values } = variable;
    const results = wanted.map(() => new Float64Array(groups.length));
    groups.forEach((rows, group) => {
      const usable = usableValues(values, rows);
      const own =
        weights &&
        casesAt(
          { values, weights },
          rows.filter((row) => !Number.isNaN(values[row])),
        );
      const summarise = (key: keyof typeof summaries): number => {
        if (timed && isEnd(key)) return summaries[key](usableValues(values, timed[group]));
        // The median sorts what it is given, and first and last need the rows' order.
        return own && weighted[key] ? weighted[key](own) : summaries[key](key === 'median' ? usable.slice() : usable);
      };
      wanted.forEach((key, index) => (results[index][group] = summarise(key)));
    });
    if (wanted.includes('sum') && cases.some((row) => Number.isNaN(values[row]))) gappy.push(name);
    return wanted.map((key, index) =>
      numberColumn(names.get(name)![index], results[index], {
        role,
        caption: captionOf('derived', { name: titleOf(variable), how: message(`aggregate.statistics.${key}`) }),
        unit: key === 'count' ? '' : unit,
        ...(index === 0 ? lineageAmong(variable, firsts, table.columns) : { sources: [firsts.get(name)!] }),
      }),
    );
  });
  const firstRows = groups.map((rows) => rows[0]);
  const sizes = groups.map((rows) => (weights ? sum(pick(weights, rows)) : rows.length));
  const result = withoutFormulas(
    tableOf([
      ...keys.map((key) => takeValues(key, firstRows)),
      ...summarised,
      numberColumn(nameOf('rows'), sizes, { role: 'none', caption: captionOf('rows') }),
    ]),
  );
  const leftOut = table.rowCount - selected.length;
  const described = wanted.map((key) => choiceLabel('aggregate.statistics', key));
  return {
    blocks: [],
    methods: [
      ...sentenceIf(keys.length > 0, 'aggregate.methods.by', { names: keys.map(titleOf) }),
      ...sentenceIf(period !== 'same' && keys.some(({ type }) => type === 'date'), 'aggregate.methods.period', {
        period: period === 'same' ? '' : message(`aggregate.methods.${period}`),
      }),
      ...sentenceIf(summarised.length > 0, 'aggregate.methods.statistics', {
        names: titlesOf(table, options.variables),
        statistics: described,
      }),
      ...sentenceIf(timed !== undefined, 'aggregate.endsByTime', {
        time: titlesOf(table, table.structure?.time ?? []),
      }),
    ],
    reading: [
      message('aggregate.done', {
        rows: cases.length,
        groups: groups.length,
        statistics: described.length > 0 ? described : message('transform.rows'),
      }),
      ...sentenceIf(leftOut > 0, 'aggregate.leftOut', { count: leftOut }),
      newDatasetSentence(result),
    ],
    warnings: [
      ...sentenceIf(cases.length < selected.length, 'structure.weightless', { count: selected.length - cases.length }),
      ...sentenceIf(gappy.length > 0, 'aggregate.gappySum', { names: gappy }),
    ],
    table: result,
  };
};
