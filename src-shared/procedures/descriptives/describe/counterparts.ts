import { counterpart, SPSS, type Counterpart } from '@shared/help/counterpart';

export const counterparts: Counterpart[] = [
  counterpart('mean std median prctile', SPSS.descriptive('Descriptives', '描述')),
];
