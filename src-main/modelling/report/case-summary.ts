import { message, type Message } from '@shared/locales/text';
import type { Cell, TableBlock } from '@shared/output/blocks';
import { inPercent, keyedTable, labelled } from '@shared/output/tables';
import { titleOf } from '@shared/table/variable';
import type { Model } from '../model';
import { usedInputCount } from '../preprocessing/screening';
import { withoutSoftSteps } from '../preprocessing/soft-steps';
import type { Study } from '../study';
import { SUBSETS } from '../validation/plan';
import { subsetName, type Assessment } from './findings';
import { exclusionsOf, imputedInputs, unfilledInputs } from './rows-used';

export function caseSummary({ study, evaluation }: Assessment, dropped = 0): TableBlock {
  const { rowCount, rows } = study.frame;
  const counts = SUBSETS.map(
    (subset) =>
      [
        subsetName(study, subset),
        Math.round((evaluation.subsets[subset]?.rows.length ?? 0) / (subset === 'test' ? evaluation.repeats : 1)) -
          (subset === 'train' ? dropped : 0),
      ] as const,
  );
  const excluded = exclusionsOf(study.frame).map(({ reason, count }) => ({
    name: message(`findings.lacking.${reason}`),
    count,
    share: '',
  }));
  return keyedTable(
    'cases',
    'findings.cases',
    {
      name: labelled(''),
      count: { label: message('findings.n'), format: 'integer' },
      share: inPercent(message('findings.share')),
    },
    [
      ...[...counts, [message('findings.dropped'), dropped] as const]
        .filter(([, count]) => count > 0)
        .map(([name, count]) => ({ name, count, share: count / rows.length })),
      { name: message('findings.valid'), count: rows.length, share: 1 },
      ...(excluded.length > 0 ? excluded : [{ name: message('findings.excluded'), count: 0, share: '' }]),
      { name: message('findings.total'), count: rowCount, share: '' },
    ],
  );
}

/** Rows for a learner's information table: the variables and what was done to them. */
export function preprocessingRows(study: Study): Cell[][] {
  const { options, frame, final } = study;
  const unfilled = unfilledInputs(study);
  const model: Model = final.chosen.model;
  const list = (label: Message, items: (string | Message)[]): Cell[][] =>
    items.length > 0 ? [[label, message('findings.list', { items })]] : [];
  const used = usedInputCount(model);
  const { features } = model;
  const plain = withoutSoftSteps(model).features;
  const compressed = plain.flatMap((feature) =>
    feature.kind === 'value' && feature.compress ? [titleOf(model.inputs[feature.input])] : [],
  );
  const transformed = model.targets.flatMap((target) =>
    target.kind === 'number' && target.transform !== 'none' ? [`${target.transform}(${titleOf(target)})`] : [],
  );
  return [
    ...list(message('role.target'), model.targets.map(titleOf)),
    ...list(message('role.inputs'), model.inputs.map(titleOf)),
    [message('modelling.scaling'), message(`modelling.scaling.${options.scaling}`)],
    ...(used < model.inputs.length
      ? [[message('findings.screened'), message('findings.components', { count: used, total: model.inputs.length })]]
      : []),
    ...list(
      message('findings.imputed'),
      imputedInputs(frame)
        .filter((field) => !unfilled.includes(field))
        .map(titleOf),
    ),
    ...list(message('boosting.unfilled'), unfilled.map(titleOf)),
    ...list(message('findings.compressed'), compressed),
    ...list(message('modelling.targetTransform'), transformed),
    ...(features.length > used
      ? [
          [
            message('findings.features'),
            message('findings.featureKinds', {
              count: features.length,
              values: plain.filter(({ kind }) => kind === 'value').length,
              marks: plain.filter(({ kind }) => kind !== 'value').length,
              steps: features.length - plain.length,
            }),
          ],
        ]
      : []),
    ...(model.projection
      ? [
          [
            message(model.projection.method ? `reduction.reduce.${model.projection.method}` : 'modelling.pca'),
            message('findings.components', { count: model.projection.biases.length, total: model.features.length }),
          ],
        ]
      : []),
  ];
}
