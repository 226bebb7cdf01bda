import { counterpart, SPSS, type Counterpart } from '@shared/help/counterpart';

export const counterparts: Counterpart[] = [
  counterpart('', SPSS.regression('PROCESS (models 4 and 6)', 'PROCESS（模型 4 和 6）')),
];
