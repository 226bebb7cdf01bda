// One epoch of LeNet-5 on MNIST on one thread, beside PyTorch if PYTORCH names a Python that has it.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { levelsOf } from '@main/core/convolution/feed';
import { trainNetwork } from '@main/core/convolution/train';
import { imageStackOf } from '@main/modelling/recognition/samples';
import { indices } from '@shared/arrays/indices';
import { silentContext } from '@shared/jobs/context';
import { message } from '@shared/locales/text';
import { graphOf, secondsPerEpoch } from '@shared/pictures/graph';
import { layersOfDesign } from '@shared/pictures/layers';
import { pictureInCell } from '@shared/pictures/picture';
import { root } from '../support/cli';
import { tableFrom } from '../support/modelling';
import { mnistFolder } from './mnist';
import { report } from './report';

const { columns, rowCount } = await tableFrom(join(mnistFolder(), 'train-images-idx3-ubyte'));
const images = imageStackOf(columns[1].values.map(pictureInCell), { width: 28, height: 28, channels: 1 });
const train = indices(rowCount);
const graph = graphOf(layersOfDesign({ preset: 'lenet5', layers: '', deformable: [] }), images.shape, 10);
const labelled = { images, classes: Int32Array.from(columns[0].values), train, validation: new Int32Array() };
const config = {
  graph,
  levels: levelsOf(images, train),
  shards: 8,
  stepsPerEpoch: Math.ceil(rowCount / 128),
  epochs: 1,
  learningRate: 0.004,
  seed: 1,
};

const before = process.cpuUsage();
await trainNetwork(labelled, config, { fit: 0, name: message('cnn') }, silentContext);
const { user, system } = process.cpuUsage(before);
const seconds = (user + system) / 1e6;
report('Almanac, processor time', seconds, 's');
report('The layer editor’s estimate', secondsPerEpoch(graph, rowCount, 1), 's');
if (process.env.PYTORCH) {
  const printed = execFileSync(process.env.PYTORCH, [join(root, 'test', 'bench', 'lenet.py'), mnistFolder(), '1']);
  const peer = Number(printed.toString().split(' ')[1]);
  report(`Against PyTorch’s ${peer.toFixed(2)} s`, seconds / peer, 'times', { atMost: 1 });
}
