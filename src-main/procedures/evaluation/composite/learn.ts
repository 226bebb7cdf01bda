import { UserError } from '@shared/errors';
import { message, sentenceIf } from '@shared/locales/text';
import { listIn } from '@shared/procedures/evaluation/composite/lists';
import { captionOf } from '@shared/table/captions';
import { numberColumn, tableOf, type NumericColumn } from '@shared/table/table';
import { keyedTable, labelled, titleOf, under } from '../../common/tables';
import type { Outcome, ProcedureContext } from '../../procedure';
import { shownValue } from '../../transforms/groups';
import { namerAvoiding } from '../../transforms/new-columns';
import { scored } from '../by-period';
import { followedBy, trainOn } from '../network';
import type { Index, Options } from './scoring';

const MOST_LISTED = 200;

/** A network learns the index from the indicators of some regions, and is scored on the others. */
export async function learnIndex(
  own: Outcome,
  index: Index,
  columns: NumericColumn[],
  { holdOut, hidden, seed }: Options,
  context: ProcedureContext,
): Promise<Outcome> {
  const { values, rows, region, time, nameOf, gradeOf, gradeAt } = index;
  const regions = new Set(Array.from(rows, nameOf));
  const held = listIn(holdOut);
  const unknown = held.find((name) => !regions.has(name));
  if (unknown)
    throw new UserError('option.notAChoice', {
      option: message('composite.holdOut'),
      value: unknown,
      values: [...regions],
    });
  const free = namerAvoiding([...columns, ...(region ? [region] : [])]);
  const target = numberColumn(free('index'), values, { caption: captionOf('index') });
  const partition = numberColumn(
    free('held_out'),
    values.map((_, row) => (held.includes(nameOf(row)) ? -1 : 1)),
    { caption: captionOf('heldOut') },
  );
  const isGrouped = region && regions.size >= 3 && regions.size < rows.length;
  const validation = held.length > 0 ? { partition: [partition.name] } : isGrouped ? { group: [region.name] } : {};
  const learnt = await trainOn(
    tableOf([...columns, target, partition, ...(region ? [region] : [])]),
    {
      target: [target.name],
      inputs: columns.map(({ name }) => name),
      task: 'regression',
      targetTransform: 'none',
      hidden,
      seed,
      ...validation,
    },
    context,
  );
  const [predicted] = learnt.savedColumns as NumericColumn[];
  const heldRows = [...rows.filter((row) => partition.values[row] < 0).subarray(0, MOST_LISTED)];
  const graded = [scored(message('composite.index')), message('composite.grade')];
  const scores = keyedTable(
    'held-out',
    'composite.heldOut',
    {
      name: labelled(region ? titleOf(region) : ''),
      period: !!time && labelled(titleOf(time)),
      computed: under('composite.computed', ...graded),
      predicted: under('composite.byNetwork', ...graded),
    },
    heldRows.map((row) => ({
      name: nameOf(row),
      period: time ? shownValue(time, row) : '',
      computed: [values[row], gradeAt(row)],
      predicted: [predicted.values[row], gradeOf(predicted.values[row])],
    })),
  );
  return followedBy(
    {
      ...own,
      blocks: [...own.blocks, ...(heldRows.length > 0 ? [scores] : [])],
      savedColumns: [...own.savedColumns!, predicted],
      methods: [
        ...own.methods,
        message('composite.methods.network'),
        ...sentenceIf(held.length > 0, 'composite.methods.heldOut', { names: held }),
      ],
      reading: [...own.reading, message('composite.imitates')],
    },
    { ...learnt, warnings: learnt.warnings?.filter(({ key }) => key !== 'check.exactlyLinear') },
  );
}
