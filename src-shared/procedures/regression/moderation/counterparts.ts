import { counterpart, SPSS, type Counterpart } from '@shared/help/counterpart';

export const counterparts: Counterpart[] = [counterpart('', SPSS.regression('PROCESS (model 1)', 'PROCESS（模型 1）'))];
