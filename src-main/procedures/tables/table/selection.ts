// Which of the data's rows a table is made from.
import { UserError } from '@shared/errors';
import { sentenceIf, type Message } from '@shared/locales/text';
import { isFilled } from '@shared/procedures/declaration';
import { weightsOf } from '@shared/structure/weights';
import { caseRows, rowsWhere } from '@shared/table/rows';
import { ROW_FLAG, type Table } from '@shared/table/table';
import { Timeline, type Span } from './periods';

export interface Selection {
  weights?: Float64Array;
  timeline?: Timeline;
  /** In every period, and in those that are shown. */
  all: { cases: Int32Array; marked: Int32Array };
  cases: Int32Array;
  /** The rows that are marked as totals. */
  marked: Int32Array;
  span?: Span;
  methods: Message[];
}

export function select(table: Table, keys: string[], latest: number | null): Selection {
  const weights = weightsOf(table);
  const selected = caseRows(table);
  const all = {
    cases: weights ? selected.filter((row) => weights[row] > 0) : selected,
    marked: rowsWhere(table.rowCount, (row) => table.rowFlags?.[row] === ROW_FLAG.total),
  };
  const timeline = isFilled(table.structure?.time) && selected.length > 0 ? new Timeline(table, keys) : undefined;
  const start = latest === null ? undefined : timeline?.startOfLatest(all.cases, latest);
  const [cases, marked] = [all.cases, all.marked].map((rows) =>
    start === undefined ? rows : timeline!.since(rows, start),
  );
  if (cases.length === 0) throw new UserError('cases.none');
  const span = timeline?.spanOf(cases);
  const deselected = table.rowFlags?.filter((flags) => flags === ROW_FLAG.deselected).length ?? 0;
  const weightless = selected.length - all.cases.length;
  const methods = [
    ...sentenceIf(deselected > 0, 'cases.deselectedLeftOut', { count: deselected }),
    ...sentenceIf(weightless > 0, 'structure.weightless', { count: weightless }),
    ...sentenceIf(start !== undefined, span?.count === 1 ? 'pivot.methods.period' : 'pivot.methods.periods', {
      ...span,
    }),
  ];
  return { weights, timeline, all, cases, marked, span, methods };
}
