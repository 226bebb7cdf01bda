import { columnOf } from '@main/core/algebra/matrix';
import { firingShares, membership, type SugenoSystem } from '@main/core/fuzzy/sugeno';
import { featureNames, originalValue, outputNames } from '@main/modelling/feature-names';
import type { Model } from '@main/modelling/model';
import { asKind } from '@main/modelling/predictors';
import { encode } from '@main/modelling/preprocessing/encode';
import type { Study } from '@main/modelling/study';
import { thinned } from '@shared/arrays/indices';
import { extent, mean } from '@shared/arrays/numbers';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import { formatNumber } from '@shared/output/format-number';
import type { anfis } from '@shared/procedures/learners/anfis/declaration';
import { runLearner } from '../../common/run-learner';
import { tableBlock } from '../../common/tables';
import type { Procedure } from '../../procedure';
import { epochChart, tunedParts, withPlainScaling } from '../parts';

const SHOWN = { plots: 12, inputs: 30, outputs: 5, points: 60, rows: 2000 };

const setName = (set: number): string => `A${set + 1}`;

/** A rule's function of the inputs in their own units, the constant last. The scaling is linear, so two points give it. */
function inOriginalUnits(model: Model, weights: number[], output: number): number[] {
  const target = model.task === 'regression' ? model.targets[output] : { centre: 0, scale: 1 };
  const origins = weights.slice(0, -1).map((_, column) => originalValue(model, column, 0));
  const slopes = origins.map(
    (origin, column) => (target.scale * weights[column]) / (originalValue(model, column, 1) - origin),
  );
  return [
    ...slopes,
    slopes.reduce(
      (rest, slope, column) => rest - slope * origins[column],
      target.centre + target.scale * weights.at(-1)!,
    ),
  ];
}

function fuzzyBlocks({ frame, final }: Study, model: Model, system: SugenoSystem): Block[] {
  const x = encode(model, frame.inputs, thinned(final.split.train, SHOWN.rows));
  const shares = firingShares(system, x);
  const names = featureNames(model).slice(0, SHOWN.inputs);
  const outputs = outputNames(model).slice(0, SHOWN.outputs);
  // A curve says nothing about an input that is only ever 0 or 1.
  const measured = [...names.keys()].filter((input) => model.projection || model.features[input].kind === 'value');
  const plots = measured.slice(0, SHOWN.plots).map((input): Block => {
    const title = names[input];
    const { min, max } = extent(columnOf(x, input));
    const along = Array.from({ length: SHOWN.points }, (_, step) => min + ((max - min) * step) / (SHOWN.points - 1));
    return {
      type: 'chart',
      id: `membership:${input + 1}`,
      title: message('anfis.memberships', { name: title }),
      x: { title },
      y: { title: message('anfis.membership'), range: [0, 1.05] },
      series: system.sets[input].map((set, index) => ({
        mark: 'line',
        name: setName(index),
        x: along.map((value) => originalValue(model, input, value)),
        y: along.map((value) => membership(set, value)),
      })),
    };
  });
  const then = (name: string, output: number): Message => {
    if (model.task !== 'regression') return message('anfis.thenScore', { name });
    const { transform } = model.targets[output];
    return message('anfis.then', { name: { none: name, sqrt: `√${name}`, log: `ln(${name})` }[transform] });
  };
  const centreOf = (input: number, set: number): number => originalValue(model, input, system.sets[input][set].centre);
  const number = { label: message('tree.rule'), format: 'integer' } as const;
  const rules = tableBlock(
    'rules',
    'tree.rules',
    [
      number,
      { label: message('anfis.firing'), format: 'percent' },
      ...names.map((label) => ({ label, group: message('tree.if') })),
    ],
    system.rules.map((rule, index) => [
      index + 1,
      mean(columnOf(shares, index)),
      ...names.map((_, input) => {
        const centre = centreOf(input, rule[input]);
        return `≈\u00a0${measured.includes(input) ? formatNumber(centre) : Math.abs(centre).toFixed(1)} (${setName(rule[input])})`;
      }),
    ]),
    { notes: [message('anfis.premisesNote'), ...sentenceIf(x.columns > names.length, 'learners.partlyShown')] },
  );
  const consequents = tableBlock(
    'consequents',
    'anfis.consequents',
    [
      number,
      ...outputs.flatMap((name, output) =>
        [...names, message('anfis.constant')].map((label) => ({ label, group: then(name, output) })),
      ),
    ],
    system.consequents.map((functions, index) => [
      index + 1,
      ...outputs.flatMap((_, output) => {
        const weights = inOriginalUnits(model, functions[output], output);
        return [...weights.slice(0, names.length), weights.at(-1)!];
      }),
    ]),
    {
      notes: [
        message('anfis.rulesNote'),
        ...sentenceIf(x.columns > names.length || outputNames(model).length > outputs.length, 'learners.partlyShown'),
      ],
    },
  );
  const sets = tableBlock(
    'fuzzy-sets',
    'anfis.sets',
    [message('heading.variable'), { label: '' }, message('anfis.centre'), message('tuned.width')],
    names.flatMap((name, input) =>
      system.sets[input].map(({ centre, width }, set) => {
        const middle = centreOf(input, set);
        return [name, setName(set), middle, originalValue(model, input, centre + width) - middle];
      }),
    ),
    { folded: true },
  );
  return [rules, consequents, ...plots, sets];
}

export const run: Procedure<typeof anfis> = (table, options, context) =>
  runLearner('anfis', table, withPlainScaling(options), context, () => ({
    candidates: [options],
    targetScaling: 'zscore',
    present({ study, model }) {
      const system = asKind('sugeno', model.predictor);
      const { errors, tuning } = study.final.chosen.details;
      return tunedParts(study, {
        explanations: fuzzyBlocks(study, model, system),
        blocks: errors.length > 1 ? [epochChart(message('live.trainError'), errors, 0)] : [],
        measures: { rules: system.rules.length },
        methods: [
          message(tuning.chosen.sets ? 'anfis.gridMethods' : 'anfis.clusterMethods'),
          ...sentenceIf(tuning.chosen.epochs === 0, 'anfis.unmoved'),
        ],
      });
    },
  }));
