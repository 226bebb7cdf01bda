// The series that a test of stationarity or trend reads: each variable of each group, along its own periods.
import { present, varies } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import { calendarOf, type Calendar } from '@shared/structure/calendar';
import { timeColumn } from '@shared/structure/time-column';
import type { NumericColumn, Table } from '@shared/table/table';
import { titleOf } from '@shared/table/variable';
import { numericColumns, titlesOf } from '../common/variables';
import { groupBy } from '../transforms/groups';
import { reportRefusals, untimedWarning, type NamedRefusal } from './refusals';
import { orRefusal, tickAt, timelineOf, valuesAlong, type Timeline } from './timeline';
import { periodNamed } from './write-up';

export interface TestedSeries {
  /** For tables, and for measures. */
  name: string;
  key: string;
  group: Int32Array;
  column: NumericColumn;
  timeline: Timeline;
  /** Gaps are NaN. */
  values: Float64Array;
}

export interface Tested extends ReturnType<typeof reportRefusals> {
  calendar: Calendar;
  series: TestedSeries[];
}

export function readTestedSeries(
  table: Table,
  { variables, time, by }: Record<'variables' | 'time' | 'by', string[]>,
  limits: { min: number; max: number },
): Tested {
  const { groups, labelOf } = groupBy(table, by, 'all');
  const calendar = calendarOf(timeColumn(table, time), groups);
  const refused: NamedRefusal[] = [];
  const series = groups.flatMap((group) =>
    numericColumns(table, variables).flatMap((column) => {
      const prefix = by.length > 0 ? [labelOf(group)] : [];
      const name = [...prefix, titleOf(column)].join(' / ');
      const own = orRefusal((): TestedSeries => {
        const timeline = timelineOf(calendar, group, (row) => !Number.isNaN(column.values[row]));
        const values = valuesAlong(timeline, column);
        const count = present(values).length;
        if (count < limits.min) throw new UserError('series.tooFewToTest', { count, ...limits });
        if (count > limits.max) throw new UserError('series.tooManyToTest', { count, ...limits });
        if (!varies(values)) throw new UserError('series.constant');
        return { name, key: [...prefix, column.name].join('.'), group, column, timeline, values };
      });
      if ('problem' in own) refused.push({ name, ...own });
      return 'problem' in own ? [] : own;
    }),
  );
  const { blocks, methods, warnings } = reportRefusals(refused, series.length);
  const [{ timeline, values }] = series;
  const isAlike = series.every((own) => own.timeline.first === timeline.first && own.values.length === values.length);
  const [from, to] = [0, values.length - 1].map((t) => periodNamed(calendar, tickAt(timeline, t)));
  const span: Message[] = isAlike ? [message('series.methods.span', { from, to })] : [];
  return {
    calendar,
    series,
    blocks,
    methods: [
      ...sentenceIf(by.length > 0, 'forecast.methods.by', { names: titlesOf(table, by) }),
      ...span,
      ...untimedWarning(calendar),
      ...methods,
    ],
    warnings: [...untimedWarning(calendar), ...warnings],
  };
}
