import { indices, pick } from '@shared/arrays/indices';
import { sum } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import { message, sentenceIf } from '@shared/locales/text';
import type { contribution } from '@shared/procedures/transforms/contribution/declaration';
import { groupRows } from '@shared/table/row-order';
import { caseRows } from '@shared/table/rows';
import { numberColumn, type NumericColumn, type Table } from '@shared/table/table';
import { titleOf } from '../../common/tables';
import type { Procedure } from '../../procedure';
import { cleanColumns, cleanNumbers } from '../groups';
import { previousValues, timelineOf, type Timeline } from '../indices';
import { placerFor } from '../new-columns';
import { newColumnsSentence, withinGroupsSentence } from '../record';

/** By row: the whole in its period, and in the one before. */
type Whole = Record<'now' | 'before', Float64Array>;

/** The sum over the units, where every one of them has both periods: a unit that comes or goes is no growth. */
function wholeOfUnits(table: Table, { values }: NumericColumn, by: string[], timeline: Timeline): Whole {
  const previous = previousValues(values, timeline);
  const [now, before] = [0, 1].map(() => new Float64Array(values.length).fill(NaN));
  const cases = new Set(caseRows(table));
  for (const within of groupRows(indices(table.rowCount), cleanColumns(table, by))) {
    let earlierCount = 0;
    for (const rows of groupRows(within, [{ values: timeline.periods }])) {
      const parts = rows.filter((row) => cases.has(row));
      const isSameUnits = parts.length === earlierCount;
      earlierCount = parts.length;
      if (!isSameUnits) continue;
      const [total, earlier] = [values, previous].map((own) => sum(pick(own, parts)));
      for (const row of rows) [now[row], before[row]] = [total, earlier];
    }
  }
  return { now, before };
}

export const run: Procedure<typeof contribution> = (table, { variables, total: named, by }) => {
  const timeline = timelineOf(table, by);
  const [parts, [total]] = [cleanNumbers(table, variables), cleanNumbers(table, named)];
  const units = [...new Set([...parts, ...(total ? [total] : [])].map(({ unit }) => unit).filter(Boolean))];
  if (units.length > 1) throw new UserError('contribution.unlikeUnits', { units });
  const kind = total ? 'total' : parts.length > 1 ? 'sum' : 'units';
  if (kind === 'units' && timeline.units.length === by.length) throw new UserError('contribution.noWhole');
  const summed = total?.values ?? parts[0].values.map((_, row) => sum(parts.map(({ values }) => values[row])));
  const { now, before } =
    kind === 'units'
      ? wholeOfUnits(table, parts[0], by, timeline)
      : { now: summed, before: previousValues(summed, timeline) };
  const place = placerFor(table, false);
  const sources = [...variables, ...named];
  const columns = parts.flatMap((part) => {
    const changes = previousValues(part.values, timeline).map((previous, row) => 100 * (part.values[row] - previous));
    const share = changes.map((change, row) => (now[row] === before[row] ? NaN : change / (now[row] - before[row])));
    const points = changes.map((change, row) => (before[row] > 0 ? change / before[row] : NaN));
    return [
      { ...place(part, 'contribution', numberColumn('', share, { unit: '%', decimals: 1 })), sources },
      { ...place(part, 'points', numberColumn('', points, { decimals: 2 })), sources },
    ];
  });
  const falls = now.some((value, row) => value < before[row]);
  return {
    blocks: [],
    methods: [
      message(`contribution.methods.${kind}`, { name: total ? titleOf(total) : '' }),
      ...withinGroupsSentence(table, kind === 'units' ? by : timeline.units),
    ],
    reading: [newColumnsSentence(columns)],
    warnings: sentenceIf(falls, 'contribution.falls'),
    change: { columns },
  };
};
