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
import { joinIndices, thinned } from '@shared/arrays/indices';
import { mean } from '@shared/arrays/numbers';
import { message, sentenceIf } from '@shared/locales/text';
import { formatNumber } from '@shared/output/format-number';
import type { OptionsOf } from '@shared/procedures/declaration';
import { AUTOMATIC_VALIDATION } from '@shared/procedures/modelling-options';
import type { selectInputs } from '@shared/procedures/reduction/select-inputs/declaration';
import type { Table } from '@shared/table/table';
import { modellingSteps } from '../../common/modelling-steps';
import { keyedTable, labelled, pText, titleOf } from '../../common/tables';
import { columnsNamed } from '../../common/variables';
import type { Outcome, Procedure, ProcedureContext } from '../../procedure';
import { testLosses } from '../error-test';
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
      keyedTable(
        'selection',
        'selection.table',
        { name: 'variable', outcome: message('selection.outcome'), value: score },
        ranked.map(([input, value]) => ({
          name: titleOf(inputs[input]),
          outcome: message(kept.includes(input) ? 'selection.kept' : 'selection.dropped'),
          value,
        })),
        { notes: [message('stat.casesNote', { count: rows.length }), message(`selection.note.${method}`)] },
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
      message(`selection.how.${method}`, { steps: path.length, seed: String(seed) }),
      ...sentenceIf(search.responses[0].length < rows.length, 'selection.sampled', {
        size: search.responses[0].length,
      }),
      ...sentenceIf(count !== null, 'selection.givenCount', { count: kept.length }),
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
  const { splits, structure, scheme } = planValidation(
    table,
    splittable(sample),
    { ...AUTOMATIC_VALIDATION, seed },
    false,
  );
  const folds = splits.filter(({ test }) => test.length > 0);
  const regresses = frame.task === 'regression';
  const lossesWith = async (select: Options['method'] | 'none'): Promise<Float64Array> => {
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
    return observed.values.map((value, i) =>
      regresses ? (value - predicted.values[i]) ** 2 : Number(value !== classes[i]),
    );
  };
  const losses = [await lossesWith(method), await lossesWith('none')];
  const [selectedError, allError] = losses.map((own) => (regresses ? Math.sqrt(mean(own)) : mean(own)));
  const scoredRows = joinIndices(folds.map(({ test }) => test));
  const { standing, p } = testLosses({ structure, scored: folds }, scoredRows, losses[0], losses[1]);
  const format = regresses ? 'number' : 'percent';
  const measure = message(regresses ? 'score.rmse' : 'score.errorRate');
  return {
    blocks: [
      keyedTable(
        'check',
        'selection.checkTable',
        { name: labelled(''), error: { label: measure, format }, p: 'p' },
        [
          { name: message('selection.withSelection'), error: selectedError, p },
          { name: message('selection.withAll'), error: allError, p: '' },
        ],
        { notes: [message('stat.casesNote', { count: scoredRows.length })] },
      ),
    ],
    measures: { selectedError, allError, p },
    methods: [
      message('selection.checkMethod', {
        scheme: message(
          scheme === 'rolling'
            ? 'selection.byRolling'
            : scheme === 'grouped'
              ? 'selection.byGroups'
              : 'selection.byFolds',
          { folds: folds.length },
        ),
        units: CHECK.hidden,
        seed: String(seed),
      }),
    ],
    reading: [
      message(`selection.check.${standing}`, {
        measure: message(regresses ? 'selection.rmse' : 'selection.errorRate'),
        p: pText(p),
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
    methods: [
      message(`selection.candidates.${frame.task}`, { count: frame.rows.length, names: frame.inputs.map(titleOf) }),
      ...sentenceIf(frame.rows.length < table.rowCount, 'selection.withoutTarget'),
      ...parts.flatMap(({ methods }) => methods),
    ],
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
