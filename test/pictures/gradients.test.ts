import { Engine, initialWeights } from '@main/core/convolution/engine';
import { LANES } from '@main/core/convolution/stage';
import { withKernels } from '@main/core/kernels/kernels';
import { createRandom, normal } from '@main/core/random';
import { graphOf, weightCount } from '@shared/pictures/graph';
import { LAYER_KINDS, layersOfDesign, layersText, readLayers, usualLayer } from '@shared/pictures/layers';
import { expect, test } from 'vitest';

const STEP = 1e-7;
const everyKind = LAYER_KINDS.map((kind) => layersText([usualLayer(kind)]).replace(/ (16|64)\b/, ' 5'));

// A convolution goes first, so that what each layer passes back is checked too.
test.each([...everyKind, 'conv 3 4', 'conv 2 11', 'maxpool 3, relu', 'residual 4', 'dense 6, batchnorm'])(
  'the gradient through "%s" matches finite differences',
  (layer) => {
    const graph = graphOf(readLayers(`conv 4 3, ${layer}`), { width: 7, height: 5, channels: 3 }, 3);
    withKernels(64, (kernels) => {
      const random = createRandom(1);
      const engine = new Engine(kernels, graph);
      const { weights, maps } = engine;
      weights.set(initialWeights(graph, random).map((weight) => weight + 0.2 * normal(random)));
      maps[0].values.set(maps[0].values.map(() => normal(random)));
      const classes = Array.from({ length: LANES }, (_, lane) => lane % 3);
      const lossAt = (at: number, change: number) => {
        weights[at] += change;
        engine.forward(createRandom(2));
        const loss = engine.backward(classes, 1);
        weights[at] -= change;
        return loss;
      };
      lossAt(0, 0);
      const gradient = [...engine.gradient];
      for (const { start, count } of graph.nodes) {
        for (let at = start + count - 1; at >= start; at -= Math.ceil(count / 12)) {
          const slope = (lossAt(at, STEP) - lossAt(at, -STEP)) / (2 * STEP);
          expect(Math.abs(slope - gradient[at]) / (1 + Math.abs(slope)), `weight ${at}`).toBeLessThan(1e-4);
        }
      }
      expect(Math.hypot(...gradient.slice(0, 100))).toBeGreaterThan(0.01);
    });
  },
);

test('a convolution is the plain sum over its window, and a deformable one starts as the same', () => {
  const outputOf = (kind: string) =>
    withKernels(64, (kernels) => {
      const graph = graphOf(readLayers(`${kind} 1 3`), { width: 3, height: 2, channels: 1 }, 2);
      const engine = new Engine(kernels, graph);
      const { node } = graph.layers[0];
      engine.weights.set([1, 2, 3, 4, 5, 6, 7, 8, 9, 100], graph.nodes[node].start);
      [1, 2, 3, 4, 5, 6].forEach((value, at) => (engine.maps[0].values[at * LANES] = value));
      engine.forward();
      return [...engine.maps[node].values].filter((_, at) => at % LANES === 0);
    });
  expect(outputOf('conv')).toEqual([194, 254, 206, 158, 191, 158]);
  expect(outputOf('deformconv')).toEqual(outputOf('conv'));
});

test('the presets have their usual sizes', () => {
  const graphFor = (preset, side: number, channels: number) =>
    graphOf(layersOfDesign({ preset, layers: '', deformable: [] }), { width: side, height: side, channels }, 10);
  expect(weightCount(graphFor('lenet5', 28, 1))).toBe(61_706);
  const convolutions = graphFor('vgg16', 32, 3).layers.filter(({ spec }) => spec?.kind === 'conv');
  expect(convolutions.reduce((sum, { weights }) => sum + weights, 0)).toBe(14_714_688);
});
