import { LANES } from '@main/core/convolution/stage';
import { DECAY, type TrainingConfig } from '@main/core/convolution/steps';
import type { Training } from '@main/core/convolution/train';
import { indexOfLeast } from '@shared/arrays/numbers';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import { shapeText, weightCount } from '@shared/pictures/graph';
import { LAYER_SETTINGS, type LayerSpec } from '@shared/pictures/layers';

/** Such as "filters 6, size 5". */
export const layerSettings = ({ kind, values }: LayerSpec): Message[] =>
  LAYER_SETTINGS[kind].map(({ name }, at) => message(`cnn.setting.${name}`, { value: values[at] }));

function layerInWords(spec: LayerSpec | undefined): Message {
  const kind = message(`layer.kind.${spec?.kind ?? 'softmax'}`);
  return spec?.values.length ? message('cnn.layer', { kind, settings: layerSettings(spec) }) : kind;
}

function endingSentences({ history, stopped }: Training): Message[] {
  const losses = history.flatMap(({ validation }) => validation ?? []);
  return [
    ...sentenceIf(stopped, history.length > 0 ? 'cnn.stoppedAfter' : 'cnn.stoppedAtOnce', { epochs: history.length }),
    ...(losses.length > 0 ? [message('cnn.bestEpoch', { epoch: indexOfLeast(losses) + 1 })] : []),
  ];
}

export function networkMethods(training: Training, config: TrainingConfig): Message[] {
  const { graph, epochs, shards, learningRate, augmentation } = config;
  const { shift, rotate, zoom, flip = false } = augmentation ?? {};
  return [
    message('cnn.built', {
      shape: shapeText(graph.nodes[0].shape),
      layers: graph.layers.map(({ spec }) => layerInWords(spec)),
      weights: weightCount(graph),
    }),
    message('cnn.trained', { epochs, batch: shards * LANES, rate: String(learningRate), decay: String(DECAY) }),
    ...sentenceIf(!!augmentation, 'cnn.augmented', {
      shift: String(shift),
      rotate: String(rotate),
      zoom: String(zoom),
    }),
    ...sentenceIf(flip, 'cnn.flipped'),
    ...endingSentences(training),
  ];
}
