import { evaluateFormula } from '@shared/formula/evaluate';
import { readsSeries } from '@shared/formula/live';
import { numbersOf } from '@shared/formula/vector';
import { message, sentenceIf } from '@shared/locales/text';
import type { select } from '@shared/procedures/transforms/select/declaration';
import { rowsWhere } from '@shared/table/rows';
import { columnNamed, ROW_FLAG } from '@shared/table/table';
import type { Procedure } from '../../procedure';
import { keepRows } from '../leave-out';
import { withoutFormulas } from '../new-columns';

export const run: Procedure<typeof select> = (table, { action, condition, narrow }) => {
  const current = table.rowFlags ?? new Uint8Array(table.rowCount);
  const cleared = current.map((flags) => flags & ~ROW_FLAG.deselected);
  if (action === 'clear')
    return {
      blocks: [],
      methods: [message('selectCases.methods.clear')],
      reading: [message('selectCases.cleared')],
      change: { rowFlags: cleared },
    };

  const rowFlags = narrow ? current : cleared;
  const start = { ...table, rowFlags };
  const holds = numbersOf(
    evaluateFormula(condition, (name) => columnNamed(table, name), { ...start, refusesRepeats: true }),
  );
  const keeps = (row: number): boolean => Boolean(holds[row]) && !(rowFlags[row] & ROW_FLAG.deselected);
  // A growth rate is still true of its year when the year before has been deleted.
  const settled = table.columns.filter(({ formula }) => action === 'delete' && formula && readsSeries(formula));
  const values = withoutFormulas({ ...table, columns: settled }).columns;
  const done = keepRows(action === 'delete' ? table : start, action, keeps, values);
  const count = rowsWhere(table.rowCount, keeps).length;
  const unknown = holds.filter((value) => Number.isNaN(value)).length;
  return {
    ...done,
    blocks: [],
    methods: [
      message(narrow ? 'selectCases.methods.narrowed' : 'selectCases.methods.condition', { condition }),
      message(`selectCases.methods.${action}`),
    ],
    reading: [
      message(narrow ? 'selectCases.narrowed' : 'selectCases.done', { count, condition }),
      ...sentenceIf(unknown > 0, 'selectCases.unknown', { count: unknown }),
      ...done.reading,
      ...sentenceIf(settled.length > 0, 'selectCases.settled', { names: settled.map(({ name }) => name) }),
    ],
    measures: { selected: count },
  };
};
