import { counterpart, SPSS, type Counterpart } from '@shared/help/counterpart';

export const counterparts: Counterpart[] = [
  counterpart('crosstab fishertest', SPSS.descriptive('Crosstabs', '交叉表')),
];
