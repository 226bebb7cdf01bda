import { createRandom } from '@main/core/random';
import type { JobContext } from '@shared/jobs/context';
import { message, type Message } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import { inPercent, keyedTable } from '@shared/output/tables';
import { titleOf } from '@shared/table/variable';
import { withoutInput } from '../model-frame';
import type { Order } from '../fit-model';
import { colourOf, errorColumn, judgedNote, subsetName, type Findings } from '../report/findings';
import { outcomesOf, pool } from '../scoring/evaluation';
import { lossOf } from '../scoring/losses';
import { fitAll, type Study } from '../study';
import { deal } from '../validation/deal';

export const MOST_REFITS = 2000;
const TRAINING_SHARES = [0.2, 0.4, 0.6, 0.8, 1];
const FEWEST_TRAINING_ROWS = 5;

/** For each variant of the scored rounds' orders, its error on its training and test rows. Nothing if stopped. */
async function refitErrors(
  study: Study,
  variants: ((order: Order) => Order)[],
  label: Message,
  context: JobContext,
): Promise<{ train: number; test: number; rows: number }[] | undefined> {
  const { frame, scored } = study;
  const orders = variants.flatMap((vary) => scored.map(({ order }) => vary({ ...order, essential: false })));
  const fits = await fitAll(study, orders, label, context);
  if (fits.some((fit) => !fit || fit.stopped)) return undefined;
  const loss = lossOf(study);
  return variants.map((_, variant) => {
    const own = scored.map((__, round) => variant * scored.length + round);
    const errorOn = (subset: 'train' | 'test'): number =>
      loss.error(
        pool(
          own.map((index) =>
            outcomesOf(withoutInput(frame, orders[index].without), fits[index]!.model, orders[index].split[subset]),
          ),
        ),
      );
    return { train: errorOn('train'), test: errorOn('test'), rows: orders[own[0]].split.train.length };
  });
}

/** The model is built again without each input in turn. */
export async function dropOneTable(findings: Findings, context: JobContext): Promise<Block[]> {
  const { study, evaluation } = findings;
  const { inputs } = study.frame;
  const variants = inputs.map((_, without) => (order: Order) => ({ ...order, without }));
  const errors = await refitErrors(study, variants, message('modelling.explain.drop-one'), context);
  if (!errors) return [];
  const full = lossOf(study).error(evaluation.model);
  const ranked = errors
    .map(({ test }, input) => ({ name: titleOf(inputs[input]), error: test, ratio: test / full }))
    .sort((a, b) => b.error - a.error);
  return [
    keyedTable(
      'drop-one',
      'modelling.explain.drop-one',
      { name: message('explain.without'), error: errorColumn(study), ratio: message('explain.ratio') },
      [{ name: message('explain.allInputs'), error: full, ratio: 1 }, ...ranked],
      { notes: [message('explain.dropOneNote'), judgedNote(findings)] },
    ),
  ];
}

/** The model is built again from growing shares of its training rows, and scored on the same test rows. */
export async function learningCurve({ study }: Findings, context: JobContext): Promise<Block[]> {
  const random = createRandom(study.options.seed);
  const shares = TRAINING_SHARES.filter(
    (share) => share === 1 || study.scored.every(({ split }) => share * split.train.length >= FEWEST_TRAINING_ROWS),
  );
  const variants = shares.map((share) => (order: Order) => {
    const { train } = order.split;
    const [part] = share < 1 ? deal(train, [share, 1 - share], study.structure, random) : [train];
    return { ...order, split: { ...order.split, train: part } };
  });
  const errors = await refitErrors(study, variants, message('modelling.explain.learning-curve'), context);
  if (!errors) return [];
  const title = message('modelling.explain.learning-curve');
  const column = errorColumn(study);
  const subsets = ['train', 'test'] as const;
  return [
    {
      type: 'chart',
      id: 'learning-curve-chart',
      title,
      x: { title: message('explain.trainingRows') },
      y: { title: column.label },
      series: subsets.map((subset) => ({
        mark: 'line-points',
        name: subsetName(study, subset),
        colour: colourOf(subset),
        x: errors.map(({ rows }) => rows),
        y: errors.map((own) => own[subset]),
      })),
    },
    keyedTable(
      'learning-curve',
      title,
      {
        share: inPercent(message('explain.trainingShare')),
        rows: message('explain.trainingRows'),
        errors: subsets.map((subset) => ({
          label: subsetName(study, subset),
          group: column.label,
          format: column.format,
        })),
      },
      errors.map((own, index) => ({
        share: shares[index],
        rows: own.rows,
        errors: subsets.map((subset) => own[subset]),
      })),
    ),
  ];
}
