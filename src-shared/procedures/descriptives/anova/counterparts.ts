import { counterpart, SPSS, type Counterpart } from '@shared/help/counterpart';

const linearModel = SPSS.analyze('General Linear Model', '一般线性模型');

export const counterparts: Counterpart[] = [
  counterpart('anova1 multcompare', SPSS.means('One-Way ANOVA', '单因素 ANOVA 检验')),
  counterpart('anova2 anovan aoctool', linearModel('Univariate', '单变量')),
  counterpart('ranova', linearModel('Repeated Measures', '重复测量')),
];
