import type { composite } from '@shared/procedures/evaluation/composite/declaration';
import type { Procedure } from '../../procedure';
import { learnIndex } from './learn';
import { present } from './present';
import { scoreIndex } from './scoring';

export const run: Procedure<typeof composite> = (table, options, context) => {
  const scoring = scoreIndex(table, options, context.sourceRows);
  const own = present(scoring, options, context.tables.boundaries);
  return options.learn || options.holdOut.trim()
    ? learnIndex(own, scoring.index, scoring.cases.columns, options, context)
    : own;
};
