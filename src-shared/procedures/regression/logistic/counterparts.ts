import { counterpart, SPSS, type Counterpart } from '@shared/help/counterpart';

export const counterparts: Counterpart[] = [
  counterpart('fitglm glmfit', SPSS.regression('Binary Logistic', '二元 Logistic')),
  counterpart('fitmnr mnrfit', SPSS.regression('Multinomial Logistic', '多元 Logistic')),
  counterpart('', SPSS.regression('Ordinal', '有序'), { ordinal: true }),
];
