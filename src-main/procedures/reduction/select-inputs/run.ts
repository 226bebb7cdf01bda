import { readModelFrame, type ModelFrame } from '@main/modelling/model-frame';
import type { Order } from '@main/modelling/fit-model';
import { learners } from '@main/modelling/learners/registry';
import { fitEncoding } from '@main/modelling/preprocessing/fit-encoding';
import { prepareSearch } from '@main/modelling/preprocessing/selection/candidates';
import { searches } from '@main/modelling/preprocessing/selection/select';
import { outcomesOf, pool } from '@main/modelling/scoring/evaluation';
import { fitAll } from '@main/modelling/study';
import { planValidation } from '@main/modelling/validation/plan';
import { splittable } from '@main/modelling/validation/structure';
import { thinned } from '@shared/arrays/indices';
import { mean } from '@shared/arrays/numbers';
import { message, sentenceIf } from '@shared/locales/text';
import { formatNumber } from '@shared/output/format-number';
import type { OptionsOf } from '@shared/procedures/declaration';
import { AUTOMATIC_VALIDATION } from '@shared/procedures/modelling-options';
import type { selectInputs } from '@shared/procedures/reduction/select-inputs/declaration';
import type { Table } from '@shared/table/table';
import { modellingSteps } from '../../common/modelling-steps';
import { labelled, tableBlock, titleOf } from '../../common/tables';
import { columnsNamed } from '../../common/variables';
import type { Outcome, Procedure, ProcedureContext } from '../../procedure';
import { roughSetSelection } from './rough-set';

type Options = OptionsOf<typeof selectInputs>;

const CHECK = { mostRows: 1500, hidden: [6] };
const MOST_DRAWN = 20;

function searchedSelection(
  frame: ModelFrame,
  method: keyof typeof searches,
  { count, seed }: Options,
): Outcome & { kept: number[] } {
  const { inputs, rows } = frame;
  const search = prepareSearch(
    fitEncoding(inputs, rows, { scaling: 'auto', compress: true, softSteps: false }),
    frame,
    rows,
    count,
    seed,
  );
  const { kept, scores, path } = searches[method](search);
  const ranked = [...scores].sort(
    ([a, first], [b, second]) => Number(kept.includes(b)) - Number(kept.includes(a)) || second - first,
  );
  const drawn = ranked.slice(0, MOST_DRAWN);
  const score = message(`selection.score.${method}`);
  return {
    kept: ranked.map(([input]) => input).slice(0, kept.length),
    blocks: [
      tableBlock(
        'selection',
        'selection.table',
        ['variable', message('selection.outcome'), labelled(score)],
        ranked.map(([input, value]) => [
          titleOf(inputs[input]),
          message(kept.includes(input) ? 'selection.kept' : 'selection.dropped'),
          value,
        ]),
        { notes: [message(`selection.note.${method}`)] },
      ),
      {
        type: 'chart',
        id: 'scores',
        title: score,
        x: { title: score },
        y: { title: '', scale: 'category', reversed: true },
        series: [
          {
            mark: 'bars',
            horizontal: true,
            x: drawn.map(([, value]) => value),
            y: drawn.map(([input]) => titleOf(inputs[input])),
          },
        ],
      },
      {
        type: 'chart',
        id: 'search',
        title: message('selection.search'),
        x: { title: message(`selection.step.${method}`) },
        y: { title: message(`selection.criterion.${method}`), ...(method === 'newton' && { scale: 'log' }) },
        series: [{ mark: 'line-points', x: path.map(({ at }) => at), y: path.map(({ value }) => value) }],
      },
    ],
    methods: [
      ...sentenceIf(search.candidates.length < inputs.length, 'selection.shortlisted', {
        count: search.candidates.length,
      }),
      message(`selection.how.${method}`),
    ],
    reading: [],
  };
}

/** Cross-validates one small network with and without the selection, which each fold makes afresh. */
async function check(
  table: Table,
  frame: ModelFrame,
  { method, count, bands, seed }: Options,
  context: ProcedureContext,
): Promise<Outcome> {
  const sample = { ...frame, rows: thinned(frame.rows, CHECK.mostRows) };
  const { splits, structure } = planValidation(table, splittable(sample), { ...AUTOMATIC_VALIDATION, seed }, false);
  const folds = splits.filter(({ test }) => test.length > 0);
  const regresses = frame.task === 'regression';
  const errorWith = async (select: Options['method'] | 'none'): Promise<number> => {
    const reduction = { select, selectCount: count, reduce: 'none', reduceTo: null, bands, seed } as const;
    const preparation = {
      scaling: 'auto',
      targetScaling: 'zscore',
      targetTransform: 'none',
      pca: 0,
      balanceClasses: false,
      reshapes: frame.inputs.length > 500,
      reduction,
    } as const;
    const settings = { ...learners.network.defaults, hidden: CHECK.hidden };
    const orders = folds.map((split): Order => ({
      learner: 'network',
      settings,
      preparation,
      split,
      splitSeed: seed,
      seed,
      essential: true,
    }));
    const fits = await fitAll({ frame, structure }, orders, message('stage.training'), context);
    const { observed, predicted, classes } = pool(
      fits.map((fit, fold) => outcomesOf(frame, fit!.model, folds[fold].test)),
    );
    return regresses
      ? Math.sqrt(mean(observed.values.map((value, i) => (value - predicted.values[i]) ** 2)))
      : mean(observed.values.map((value, i) => Number(value !== classes[i])));
  };
  const [selectedError, allError] = [await errorWith(method), await errorWith('none')];
  const format = regresses ? 'number' : 'percent';
  const measure = message(regresses ? 'score.rmse' : 'score.errorRate');
  return {
    blocks: [
      tableBlock(
        'check',
        'selection.checkTable',
        [labelled(''), { label: measure, format }],
        [
          [message('selection.withSelection'), selectedError],
          [message('selection.withAll'), allError],
        ],
      ),
    ],
    measures: { selectedError, allError },
    methods: [message('selection.checkMethod', { folds: folds.length, units: CHECK.hidden })],
    reading: [
      message(selectedError <= allError ? 'selection.helps' : 'selection.hurts', {
        measure,
        selected: formatNumber(selectedError, format),
        all: formatNumber(allError, format),
      }),
    ],
  };
}

export const run: Procedure<typeof selectInputs> = async (table, options, context) => {
  const { frame, warnings } = readModelFrame(table, options);
  const { method } = options;
  const { kept, ...found } =
    method === 'rough-set' ? roughSetSelection(frame, options.bands) : searchedSelection(frame, method, options);
  const parts = [found, ...(options.check ? [await check(table, frame, options, context)] : [])];
  const [target, ...chosen] = columnsNamed(table, [
    ...options.target,
    ...kept.map((input) => frame.inputs[input].name),
  ]);
  return {
    blocks: parts.flatMap(({ blocks }) => blocks),
    measures: Object.assign(
      { selected: kept.length },
      ...parts.map(({ measures }) => measures),
      ...chosen.map(({ name }) => ({ [`${name}.selected`]: 1 })),
    ) as Record<string, number>,
    warnings,
    methods: parts.flatMap(({ methods }) => methods),
    reading: [
      message('selection.reading', { count: kept.length, total: frame.inputs.length, names: chosen.map(titleOf) }),
      ...parts.flatMap(({ reading }) => reading),
    ],
    next: modellingSteps({
      target,
      classCount: frame.targets[0].categories?.length,
      candidates: options.inputs,
      keptCount: kept.length,
      method: { select: method, selectCount: options.count },
    }),
  };
};
