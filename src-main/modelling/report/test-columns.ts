import { columnOf, placeRows, zeros } from '@main/core/algebra/matrix';
import type { Text } from '@shared/locales/text';
import { captionOf } from '@shared/table/captions';
import { rowsWhere } from '@shared/table/rows';
import { numberColumn, textColumn, type Column } from '@shared/table/table';
import { titleOf } from '@shared/table/variable';
import type { Model } from '../model';
import { ASIDE, classColumns, emptiedAt } from '../prediction-columns';
import type { Outcomes } from '../scoring/evaluation';
import { SUBSETS } from '../validation/plan';
import type { Findings } from './findings';

/** Each test row's prediction by a model that had not seen it, and nothing for other rows. After repeats, the last one. */
export function testedColumns(
  model: Model,
  { rows, predicted }: Outcomes,
  rowCount: number,
  stem: string,
  by?: Text,
): Column[] {
  const all = zeros(rowCount, predicted.columns);
  placeRows(all, rows, predicted);
  const columns =
    model.task === 'classification'
      ? [classColumns(model.targets[0], all)[0]]
      : model.targets.map(({ unit }, target) => numberColumn('', columnOf(all, target).slice(), { ...ASIDE, unit }));
  const tested = new Set(rows);
  return emptiedAt(
    columns.map((column, index) => {
      const target = model.targets[index];
      const caption = captionOf(by ? 'testedBy' : 'tested', { name: titleOf(target), ...(by && { learner: by }) });
      return { ...column, name: columns.length > 1 ? `${stem}_${target.name}` : stem, caption };
    }),
    rowsWhere(rowCount, (row) => !tested.has(row)),
  );
}

/** Which rows were tests, in which fold, and what was predicted for them then, if the kept model has since learnt from them. */
export function testColumns({ study, evaluation }: Findings): Column[] {
  const { final, scored, frame } = study;
  if (scored.length === 0) return [];
  const subsets = new Array<string | null>(frame.rowCount).fill(null);
  const folds = new Float64Array(frame.rowCount).fill(NaN);
  for (const subset of SUBSETS) for (const row of final.split[subset]) subsets[row] = subset;
  scored.forEach(({ split }, fold) => {
    for (const row of split.test) [subsets[row], folds[row]] = ['test', fold + 1];
  });
  const details = { ...ASIDE, level: 'nominal' } as const;
  return [
    textColumn('subset', subsets, { ...details, caption: captionOf('subset') }),
    ...(scored.length > 1 ? [numberColumn('test_fold', folds, { ...details, caption: captionOf('test_fold') })] : []),
    ...(final.split.test.length > 0
      ? []
      : testedColumns(final.chosen.model, evaluation.model, frame.rowCount, 'tested')),
  ];
}
