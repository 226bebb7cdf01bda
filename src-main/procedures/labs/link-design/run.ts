import type { linkDesign } from '@shared/procedures/labs/link-design/declaration';
import type { Procedure } from '../../procedure';
import { present } from './present';
import { searchDesign } from './search';

export const run: Procedure<typeof linkDesign> = (table, options, context) =>
  present(searchDesign(table, options, context), options);
