import { synonymsById } from '../procedures/generated/synonyms';
import { inMenuOrder } from '../procedures/registry';
import type { Synonym } from './synonym';

export const synonyms: (Synonym & { procedure: string })[] = inMenuOrder(synonymsById).flatMap(([procedure, own]) =>
  own.map((synonym) => ({ ...synonym, procedure })),
);
