import { join } from 'node:path';
import { root } from '../setup/process.mjs';
import { kernelsPlugin } from './kernels-plugin.mjs';

export const alias = {
  '@shared': join(root, 'src-shared'),
  '@main': join(root, 'src-main'),
  '@renderer': join(root, 'src-renderer'),
};

export const nodePlugins = () => [kernelsPlugin()];
