import { counterpart, SPSS, type Counterpart } from '@shared/help/counterpart';

export const counterparts: Counterpart[] = [
  counterpart('ecdf', SPSS.survival('Kaplan-Meier', 'Kaplan-Meier'), { method: 'km' }),
  counterpart('coxphfit fitcox', SPSS.survival('Cox Regression', 'Cox 回归'), { method: 'cox' }),
];
