import { createRandom } from '@main/core/random';
import type { JobContext } from '@shared/jobs/context';
import { message, type Message } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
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
    .map(({ test }, input) => [inputs[input].name, test, test / full] as const)
    .sort((a, b) => b[1] - a[1]);
  return [
    {
      type: 'table',
      id: 'drop-one',
      title: message('modelling.explain.drop-one'),
      columns: [{ label: message('explain.without') }, errorColumn(study), { label: message('explain.ratio') }],
      rows: [[message('explain.allInputs'), full, 1], ...ranked.map((row) => [...row])],
      notes: [message('explain.dropOneNote'), judgedNote(findings)],
    },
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
      notes: [message('explain.learningNote')],
    },
    {
      type: 'table',
      id: 'learning-curve',
      title,
      columns: [
        { label: message('explain.trainingShare'), format: 'percent' },
        { label: message('explain.trainingRows') },
        ...subsets.map((subset) => ({ label: subsetName(study, subset), group: column.label, format: column.format })),
      ],
      rows: errors.map(({ rows, train, test }, index) => [shares[index], rows, train, test]),
    },
  ];
}
