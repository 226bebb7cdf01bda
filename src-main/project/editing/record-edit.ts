import { isDeepStrictEqual } from 'node:util';
import type { Item } from '@shared/project/items';
import type { EditStep } from '@shared/recipes/edit-steps';
import type { Step } from '@shared/recipes/steps';
import type { Action } from '../action';
import { entryAt, record, referenceTo } from '../journal';

const MOST_MERGED_ROWS = 200;

/** Typing down a column, or into one cell again, is one step, as long as it leaves the rows' keys alone. */
function merged(first: Step, second: EditStep): EditStep | undefined {
  if (first.do !== 'setCells' || second.do !== 'setCells') return undefined;
  const alike = isDeepStrictEqual([first.key, first.columns], [second.key, second.columns]);
  const rows = [...first.rows, ...second.rows];
  if (!alike || rows.length > MOST_MERGED_ROWS || second.columns.some((name) => second.key.includes(name)))
    return undefined;
  const byRow = Map.groupBy(rows, ({ at, nth }) => JSON.stringify([at, nth]));
  return { ...second, rows: [...byRow.values()].map((edits) => ({ ...edits[0], now: edits.at(-1)!.now })) };
}

export function recordEdit(action: Action, dataset: Item, steps: EditStep[]): void {
  const items = [referenceTo(dataset)];
  const journal = action.journal();
  const last = steps.length === 1 && journal.length > 0 ? entryAt(action, journal.at(-1)!) : undefined;
  const step = last?.items[0]?.id === dataset.id ? merged(last.step, steps[0]) : undefined;
  if (step) action.setJournal([...journal.slice(0, -1), action.writeJson({ step, items })]);
  else
    record(
      action,
      steps.map((own) => ({ step: own, items })),
    );
}
