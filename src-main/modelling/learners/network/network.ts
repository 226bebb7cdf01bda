import { isSingleNetwork, network as declaration } from '@shared/procedures/network';
import type { Learner } from '../learner';
import { fitAutomatic } from './automatic';
import type { NetworkDetails, NetworkSettings } from './settings';
import { FEWEST_TO_TUNE, fitSingle } from './single';

const declaredDefaults = Object.entries(declaration.options).flatMap(([name, option]) =>
  'default' in option ? [[name, option.default]] : [],
);

export const network: Learner<NetworkSettings, NetworkDetails> = {
  tags: { tasks: ['regression', 'classification'], severalTargets: true, nonlinear: true },
  defaults: Object.fromEntries(declaredDefaults) as NetworkSettings,
  fit(set, settings, seed, monitor) {
    const isTruthTable = set.classCount > 0 && set.x.rows < FEWEST_TO_TUNE;
    return isSingleNetwork(settings) || isTruthTable
      ? fitSingle(set, settings, seed, monitor)
      : fitAutomatic(set, seed, monitor);
  },
};
