import { MOST_BINS } from '@main/core/trees/histogram-grower';
import type { BoostingDetails } from '@main/modelling/learners/boosting';
import { asKind, kindOf } from '@main/modelling/predictors';
import { tuningMethod } from '@main/modelling/report/write-up';
import type { Study } from '@main/modelling/study';
import { message, sentenceIf } from '@shared/locales/text';
import type { ChartBlock } from '@shared/output/chart';
import { percentText, settingText } from '@shared/output/format-number';
import { boostingOptions, type boosting } from '@shared/procedures/learners/boosting/declaration';
import { runLearner, type OwnParts } from '../../common/run-learner';
import type { Procedure } from '../../procedure';
import { modelTable, withPlainScaling } from '../parts';

const SHOWN = ['learningRate', 'depth', 'smallestLeaf', 'subsample', 'penalty'] as const;

function curveChart({ frame, final }: Study<BoostingDetails>): ChartBlock {
  const { curve, bestTrees } = final.chosen.details;
  const line = { mark: curve.length > 1 ? 'line' : 'points', x: curve.map(({ trees }) => trees) } as const;
  return {
    type: 'chart',
    id: 'training',
    title: message('boosting.curve'),
    x: { title: message('tuned.trees') },
    y: { title: message(frame.task === 'regression' ? 'boosting.scaledError' : 'boosting.brier') },
    series: [
      { ...line, name: message('subset.train'), y: curve.map(({ error }) => error) },
      { ...line, name: message('boosting.heldOut'), y: curve.map(({ validationError }) => validationError) },
    ],
    guides: bestTrees === undefined ? [] : [{ along: 'x', at: bestTrees }],
  };
}

function ownParts(study: Study<BoostingDetails>, wanted: number | null): OwnParts {
  const { model, details } = study.final.chosen;
  const { bestTrees, mostTrees, tried, cells, shallowest, depth } = details;
  const trees = asKind('boosted', model.predictor).trees.length;
  return {
    blocks: [
      modelTable(study, [
        ...SHOWN.map((name) => [message(boostingOptions[name].label), settingText(details[name])]),
        ...(bestTrees === undefined ? [] : [[message('boosting.bestTrees'), settingText(bestTrees)]]),
      ]),
      curveChart(study),
    ],
    measures: { trees, ...Object.fromEntries(SHOWN.map((name) => [name, details[name]])) },
    methods: [
      message('boosting.design', {
        loss: message(model.task === 'regression' ? 'boosting.squaredError' : 'boosting.crossEntropy'),
        learningRate: settingText(details.learningRate),
        penalty: settingText(details.penalty),
        depth: shallowest < depth ? message('boosting.depths', { min: shallowest, max: depth }) : depth,
        smallestLeaf: details.smallestLeaf,
        subsample: percentText(details.subsample),
        tried,
        cells,
        bins: MOST_BINS,
      }),
      ...sentenceIf(bestTrees !== undefined, 'boosting.stopped', {
        most: mostTrees,
        best: bestTrees ?? 0,
        tuning: tuningMethod(study),
      }),
      ...sentenceIf(trees > (bestTrees ?? Infinity), 'boosting.refitted'),
      message('learners.finalModel', { model: kindOf(model.predictor).describe(model.predictor) }),
    ],
    warnings: sentenceIf(mostTrees < (wanted ?? 0), 'boosting.fewerTrees', { count: mostTrees }),
  };
}

export const run: Procedure<typeof boosting> = (table, options, context) =>
  runLearner('boosting', table, withPlainScaling(options), context, () => ({
    candidates: [options],
    targetScaling: 'zscore',
    present: ({ study }) => ownParts(study, options.trees),
  }));
