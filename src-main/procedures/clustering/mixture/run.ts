import type { mixture } from '@shared/procedures/clustering/mixture/declaration';
import type { Procedure } from '../../procedure';
import { fitMixture } from './fit';
import { present } from './present';

export const run: Procedure<typeof mixture> = (table, options, { sourceRows }) =>
  present(table, fitMixture(table, options), options, sourceRows);
