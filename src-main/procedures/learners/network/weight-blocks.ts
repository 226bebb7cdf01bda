import type { Network } from '@main/core/network/architecture';
import { garsonShares, oldenWeights } from '@main/core/network/connection-weights';
import { shownOutputs } from '@main/modelling/explanation/scenarios';
import { featureNames, outputNames } from '@main/modelling/feature-names';
import type { Model } from '@main/modelling/model';
import { asKind, kindOf } from '@main/modelling/predictors';
import { isSoftStep } from '@main/modelling/preprocessing/soft-steps';
import type { Study } from '@main/modelling/study';
import { mean } from '@shared/arrays/numbers';
import { message, sentenceIf, type Text } from '@shared/locales/text';
import type { Block, TableBlock } from '@shared/output/blocks';
import { keyedTable, labelled, tableBlock } from '../../common/tables';

const MOST_WEIGHTS_SHOWN = 5000;

function layerTables(model: Model, { layers, direct }: Network): TableBlock[] {
  const inputs = featureNames(model);
  const unitNames = layers.map(({ biases }, layer): Text[] =>
    layer === layers.length - 1 ? outputNames(model) : biases.map((_, unit) => `H(${layer + 1}:${unit + 1})`),
  );
  const linesOf = (sources: Text[], weights: number[][]): { from: Text; to: number[] }[] =>
    sources.map((source, index) => ({ from: source, to: weights.map((row) => row[index]) }));
  return layers.map(({ weights, biases }, layer) => {
    const isLast = layer === layers.length - 1;
    return keyedTable(
      `weights:${layer + 1}`,
      isLast ? message('network.outputWeights') : message('network.hiddenWeights', { layer: layer + 1 }),
      { from: message('network.from'), to: unitNames[layer].map(labelled) },
      [
        { from: message('network.bias'), to: biases },
        ...linesOf(unitNames[layer - 1] ?? inputs, weights),
        ...(isLast && direct ? linesOf(inputs, direct) : []),
      ],
      {
        notes: [
          message('network.weightsNote'),
          ...sentenceIf(asKind('network', model.predictor).members.length > 1, 'network.oneMemberNote'),
        ],
        folded: true,
      },
    );
  });
}

/** The weights of the network, or of the one that counts most in an average. */
export function weightTables(model: Model): Block[] {
  const main = asKind('network', model.predictor).members.reduce((best, member) =>
    member.share > best.share ? member : best,
  );
  const count = kindOf(model.predictor).size({ kind: 'network', members: [main] });
  if (count <= MOST_WEIGHTS_SHOWN) return layerTables(model, main);
  return [{ type: 'note', id: 'weights', tone: 'plain', text: message('network.tooManyToShow', { count }) }];
}

/** Garson's and Olden's readings of the weights, averaged over the members. An input's soft steps count with it. */
export function connectionsTable(study: Study): TableBlock {
  const { model } = study.final.chosen;
  const { members, radial } = asKind('network', model.predictor);
  const outputs = outputNames(model);
  const shown = shownOutputs(study).map(({ column }) => column);
  const readings = members.map((member) => ({
    share: member.share / (1 - (radial?.share ?? 0)),
    garson: garsonShares(member),
    olden: oldenWeights(member),
  }));
  const rows: { name: Text; figures: number[] }[] = [];
  featureNames(model).forEach((name, source) => {
    const figures = new Array<number>(1 + shown.length).fill(0);
    for (const { share, garson, olden } of readings) {
      figures[0] += share * mean(garson.map((row) => row[source]));
      // Softmax ignores what all classes have in common.
      const common = model.task === 'classification' ? mean(olden.map((row) => row[source])) : 0;
      shown.forEach((output, index) => (figures[index + 1] += share * (olden[output][source] - common)));
    }
    if (model.projection || !isSoftStep(model.features, source)) rows.push({ name, figures });
    else figures.forEach((figure, index) => (rows.at(-1)!.figures[index] += figure));
  });
  return tableBlock(
    'connections',
    'modelling.explain.connections',
    [
      message('heading.variable'),
      { label: 'Garson', format: 'percent' },
      ...shown.map((output) => ({ label: outputs[output], group: 'Olden' })),
    ],
    rows.map(({ name, figures }) => [name, ...figures]),
    { notes: [message('explain.connectionsNote'), ...sentenceIf(radial !== undefined, 'network.connectionsOfBp')] },
  );
}
