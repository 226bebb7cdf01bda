import { withEngine, type TrainedNetwork } from '@main/core/convolution/classify';
import { feed, type ImageStack } from '@main/core/convolution/feed';
import { LANES, type Maps } from '@main/core/convolution/stage';
import type { Training } from '@main/core/convolution/train';
import { judgedNote, type Assessment } from '@main/modelling/report/findings';
import { agreement, confusionOf } from '@main/modelling/scoring/class-scores';
import { extent } from '@shared/arrays/numbers';
import { message, type Message } from '@shared/locales/text';
import type { Block, TableBlock } from '@shared/output/blocks';
import type { ChartBlock } from '@shared/output/chart';
import { shapeText, weightCount, type Graph } from '@shared/pictures/graph';
import { greyPicture, type Picture } from '@shared/pictures/picture';
import { inPercent, keyedTable } from '../../common/tables';
import { pictureChart } from '../picture-charts';
import { layerSettings } from './write-up';

const MOST_SHOWN = { filters: 32, layers: 4, channels: 7 };

export function layersTable(graph: Graph): TableBlock {
  return keyedTable(
    'layers',
    'cnn.architecture',
    {
      kind: message('layer.kind'),
      settings: message('layer.settings'),
      shape: message('layer.shape'),
      weights: { label: message('layer.weights'), format: 'integer' },
    },
    [
      { kind: message('layer.input'), settings: '', shape: shapeText(graph.nodes[0].shape), weights: '' },
      ...graph.layers.map(({ spec, shape, weights }) => ({
        kind: message(`layer.kind.${spec?.kind ?? 'softmax'}`),
        settings: spec?.values.length ? message('findings.list', { items: layerSettings(spec) }) : '',
        shape: shapeText(shape),
        weights,
      })),
      { kind: message('findings.total'), settings: '', shape: '', weights: weightCount(graph) },
    ],
  );
}

export function lossChart({ history }: Training): ChartBlock {
  const x = history.map((_, epoch) => epoch + 1);
  const subsets = (['train', 'validation'] as const).filter((subset) =>
    history.some((epoch) => epoch[subset] !== undefined),
  );
  return {
    type: 'chart',
    id: 'training',
    title: message('live.curves'),
    x: { title: message('live.epoch') },
    y: { title: message('score.logLoss') },
    series: subsets.map((subset) => ({
      mark: 'line',
      name: message(`subset.${subset}`),
      x,
      y: history.map((epoch) => epoch[subset]!),
    })),
  };
}

const isConvolution = ({ spec }: Graph['layers'][number]): boolean => /conv|residual/.test(spec?.kind ?? '');

/** The first convolution's kernels, each on its own scale with zero as mid-grey. */
export function filtersChart({ graph, weights }: TrainedNetwork): Block[] {
  const node = graph.nodes[graph.layers.find(({ spec }) => spec?.kind.includes('conv'))?.node ?? 0];
  if (node.op !== 'convolve') return [];
  const stride = node.count / node.shape.channels;
  const channels = graph.nodes[node.from].shape.channels === 3 ? 3 : 1;
  const exhibits = Array.from({ length: Math.min(MOST_SHOWN.filters, node.shape.channels) }, (_, filter) => {
    const taps = weights.subarray(node.start + filter * stride).subarray(0, channels * node.size ** 2);
    const largest = Math.max(...taps.map(Math.abs));
    return { picture: { ...greyPicture(taps, node.size, -largest, largest), height: node.size, channels } };
  });
  return [
    pictureChart('filters', message('cnn.filters'), exhibits, exhibits.length > 6 ? 8 : 3, [
      message('cnn.filtersNote'),
    ]),
  ];
}

function mapOf({ width, height, channels, values }: Maps, channel: number): Picture {
  const own = new Float64Array(width * height).map(
    (_, at) => values[((Math.floor(at / width) * channels + channel) * width + (at % width)) * LANES],
  );
  const { min, max } = extent(own);
  return greyPicture(own, width, min, max);
}

/** The outputs of the first few convolutions, and of a spatial transformer, for one picture. */
export function featureMapsChart(network: TrainedNetwork, images: ImageStack, row: number, rowNumber: number): Block[] {
  const layers = network.graph.layers
    .filter((layer) => isConvolution(layer) || layer.spec?.kind === 'transformer')
    .slice(0, MOST_SHOWN.layers);
  if (layers.length === 0) return [];
  const exhibits = withEngine(network, (engine) => {
    feed(engine.maps[0], 0, images, row, network.levels);
    const input = { picture: mapOf(engine.maps[0], 0), caption: [message('layer.input')] };
    engine.forward();
    const maps = layers.flatMap((layer) =>
      Array.from({ length: Math.min(MOST_SHOWN.channels, layer.shape.channels) }, (_, channel) => ({
        picture: mapOf(engine.maps[layer.node], channel),
        caption: [`${network.graph.layers.indexOf(layer) + 1} · ${channel + 1}`],
      })),
    );
    return [input, ...maps];
  });
  return [
    pictureChart('feature-maps', message('cnn.maps'), exhibits, MOST_SHOWN.channels, [
      message('cnn.mapsNote', { row: rowNumber }),
    ]),
  ];
}

export function accuracyOf({ evaluation: { model } }: Assessment): number {
  return agreement(confusionOf(model.observed.values, model.classes, model.predicted.columns)).accuracy;
}

export function comparisonTable(rivals: { name: Message; graph: Graph; findings: Assessment }[]): TableBlock {
  return keyedTable(
    'comparison',
    'cnn.comparison',
    {
      name: message('cnn.model'),
      accuracy: inPercent(message('score.accuracy')),
      weights: { label: message('layer.weights'), format: 'integer' },
    },
    rivals.map(({ name, graph, findings }) => ({ name, accuracy: accuracyOf(findings), weights: weightCount(graph) })),
    { notes: [judgedNote(rivals[0].findings)] },
  );
}
