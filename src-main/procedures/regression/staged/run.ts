import { columnOf, columnsOf, fromColumns, type Matrix } from '@main/core/algebra/matrix';
import { through } from '@main/core/network/layers';
import type { StagedSettings } from '@main/modelling/learners/classical/staged';
import type { Model } from '@main/modelling/model';
import { columnNames } from '@main/modelling/preprocessing/column-names';
import { encode } from '@main/modelling/preprocessing/encode';
import { decodeTargets } from '@main/modelling/preprocessing/targets';
import { judgedNote } from '@main/modelling/report/findings';
import { areaUnderCurve, separate } from '@main/modelling/scoring/class-scores';
import { outcomesOf, pool, type Outcomes } from '@main/modelling/scoring/evaluation';
import { regressionScores } from '@main/modelling/scoring/regression-scores';
import { mean, sum } from '@shared/arrays/numbers';
import { message, sentenceIf } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import { formatNumber } from '@shared/output/format-number';
import { NO_REDUCTION } from '@shared/procedures/modelling-options';
import type { staged } from '@shared/procedures/regression/staged/declaration';
import { captionOf } from '@shared/table/captions';
import { numberColumn } from '@shared/table/table';
import { runLearner, type OwnParts } from '../../common/run-learner';
import { keyedTable, labelled, measuresOf, numbered, tableBlock, titleOf, type Heading } from '../../common/tables';
import { onRows } from '../../common/variables';
import type { Procedure } from '../../procedure';
import type { FindingsOf } from '../classical';

/** A stage's outputs as predictions: numbers in their own units, or a probability for every class. */
function asPredictions(model: Model, outputs: Matrix): Matrix {
  if (model.task === 'regression') return decodeTargets(model.targets, outputs);
  const own = columnsOf(outputs);
  if (own.length === 1) return fromColumns([own[0].map((chance) => 1 - chance), own[0]]);
  const totals = own[0].map((_, row) => sum(own.map((column) => column[row])) || 1);
  return fromColumns(own.map((column) => column.map((chance, row) => chance / totals[row])));
}

/** Each stage alone, and then their weighted average, on the rows that judge the whole model. */
function rivalsOf({ study, evaluation }: FindingsOf<'staged'>): Outcomes[] {
  const byRound = (study.scored.length > 0 ? study.scored : [study.final]).map(
    ({ split, chosen: { model, details } }) => {
      const rows = split[evaluation.judged];
      const x = encode(model, study.frame.inputs, rows);
      const outputs = details.stages.map(({ layers }) => through(layers, x));
      const average = {
        ...outputs[0],
        values: outputs[0].values.map((_, at) =>
          sum(outputs.map(({ values }, stage) => details.weights[stage] * values[at])),
        ),
      };
      return [...outputs, average].map((own) => outcomesOf(study.frame, model, rows, asPredictions(model, own)));
    },
  );
  return byRound[0].map((_, rival) => pool(byRound.map((own) => own[rival])));
}

function scoresOf({ observed, predicted, classes }: Outcomes): Record<string, number> {
  if (classes.length === 0) {
    const { rmse, r2 } = regressionScores(observed.values, predicted.values);
    return { rmse, r2 };
  }
  const accuracy = mean(observed.values.map((own, at) => Number(own === classes[at])));
  return predicted.columns > 2
    ? { accuracy }
    : { accuracy, auc: areaUnderCurve(separate(observed.values, columnOf(predicted, 1), 1)).auc };
}

function present(findings: FindingsOf<'staged'>): OwnParts {
  const { study, evaluation, model } = findings;
  const { stages, weights, search } = study.final.chosen.details;
  const groups = (study.final.order.settings as StagedSettings).stages!;
  const names = columnNames(model);
  const rivals = rivalsOf(findings);
  const titles = [
    ...stages.map((_, stage) => message('staged.stage', { number: stage + 1 })),
    message('staged.average'),
    message('staged.whole'),
  ];
  const scores = [...rivals, evaluation.model].map(scoresOf);
  const regresses = model.task === 'regression';
  const headings: Heading[] = regresses
    ? [labelled(message('score.rmse')), labelled('R²')]
    : [{ label: message('stat.accuracy'), format: 'percent' }, labelled('AUC')];
  const headline = scores.map((own) => Object.values(own)[0]);
  const shown = headline.map((value) => formatNumber(value, regresses ? 'number' : 'percent'));
  const singles = headline.slice(0, stages.length);
  const gains = regresses ? headline.at(-1)! < Math.min(...singles) : headline.at(-1)! > Math.max(...singles);
  const chart: Block[] =
    stages.length === 2
      ? [
          {
            type: 'chart',
            id: 'weight-search',
            title: message('staged.search'),
            x: { title: 'w₁ = 1 − w₂' },
            y: { title: message('staged.searchError') },
            series: [
              { mark: 'line-points', x: search.map((own) => own.weights[0]), y: search.map(({ error }) => error) },
            ],
            guides: [{ along: 'x', at: weights[0] }],
          },
        ]
      : [];
  return {
    leading: [
      tableBlock(
        'comparison',
        'staged.comparison',
        [labelled(''), ...headings.slice(0, Object.keys(scores[0]).length)],
        scores.map((own, index) => [titles[index], ...Object.values(own)]),
        { notes: [judgedNote(findings)] },
      ),
      keyedTable(
        'stages',
        'staged.stages',
        { name: labelled(''), weight: 'weight', factors: message('staged.factors'), kept: message('staged.kept') },
        stages.map(({ kept, factors }, stage) => ({
          name: titles[stage],
          weight: weights[stage],
          factors,
          kept: message('findings.list', { items: kept.map((column) => names[column].title) }),
        })),
      ),
      ...chart,
    ],
    measures: {
      ...numbered('w', weights),
      ...measuresOf(
        scores.slice(0, -1).map((own, index) => [index < stages.length ? `stage${index + 1}` : 'weighted', own]),
      ),
    },
    methods: [
      ...groups.map((inputs, stage) =>
        message('staged.group', { number: stage + 1, names: inputs.map((input) => titleOf(model.inputs[input])) }),
      ),
      message('staged.how', { weights: weights.map(String) }),
      ...sentenceIf(
        stages.some(({ factors }) => factors > 0),
        'staged.factored',
        { counts: stages.map(({ factors }) => factors) },
      ),
    ],
    reading: [
      message('staged.reading', {
        measure: headings[0].label,
        whole: shown.at(-1)!,
        singles: shown.slice(0, stages.length),
        average: shown.at(-2)!,
      }),
      message(gains ? 'staged.gains' : 'staged.noGain'),
    ],
    savedColumns: rivals
      .slice(0, -1)
      .flatMap(({ rows, predicted }, stage) =>
        evaluation.judged === 'test' && predicted.columns <= 2
          ? [
              numberColumn(
                `out_of_fold${stage + 1}`,
                onRows(columnOf(predicted, regresses ? 0 : study.positive), rows, study.frame.rowCount),
                { role: 'none', caption: captionOf('outOfFold', { number: stage + 1 }) },
              ),
            ]
          : [],
      ),
  };
}

export const run: Procedure<typeof staged> = (table, options, context) => {
  const groups = [options.first, options.second, options.third];
  const shared = {
    ...options,
    ...NO_REDUCTION,
    inputs: groups.flat(),
    scaling: 'auto',
    targetTransform: 'none',
    classWeights: 'none',
  } as const;
  return runLearner('staged', table, shared, context, ({ inputs }) => {
    const stages = groups
      .map((names) => [...inputs.keys()].filter((input) => names.includes(inputs[input].name)))
      .filter(({ length }) => length > 0);
    return { candidates: [{ ...options, stages }], present };
  });
};
