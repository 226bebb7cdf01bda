import { isSingleNetwork, network as declaration } from '@shared/procedures/learners/network/declaration';
import { defaultsOf, type Learner } from '../learner';
import { fitAutomatic } from './automatic';
import type { NetworkDetails, NetworkSettings } from './settings';
import { FEWEST_TO_TUNE, fitSingle } from './single';

export const network: Learner<NetworkSettings, NetworkDetails> = {
  // Within a comparison, an ensemble or a forecast it is BP networks alone.
  defaults: { ...defaultsOf(declaration.options), radial: false },
  fit(set, settings, seed, monitor) {
    const isTruthTable = set.classCount > 0 && set.x.rows < FEWEST_TO_TUNE;
    return isSingleNetwork(settings) || isTruthTable
      ? fitSingle(set, settings, seed, monitor)
      : fitAutomatic(set, settings.radial, seed, monitor);
  },
};
