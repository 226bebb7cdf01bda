import type { pendulum } from '@shared/procedures/labs/pendulum/declaration';
import type { Procedure } from '../../procedure';
import { runExperiment } from './experiment';
import { present } from './present';

export const run: Procedure<typeof pendulum> = (_table, options) => present(runExperiment(options), options);
