import { advice, ranked, type GuideEntry } from '@shared/guide/advice';
import { forTables, MODEL_RANKS } from '@shared/guide/table-models';

export const guide: GuideEntry = forTables(({ shape, tested, sizes }) =>
  ranked(MODEL_RANKS.network, [
    advice('network', tested, shape === 'usual' ? 'why.network' : `why.network.${shape}`, sizes),
  ]),
);
