import { called } from '@shared/help/synonym';

export const synonyms = [
  called(
    'OLS; least squares; multiple regression; regression analysis; VIF; multicollinearity',
    '回归分析; 多元回归; 多元线性回归; 一元线性回归; 最小二乘; 多重共线性; 方差膨胀因子; 影响因素分析',
  ),
  called('stepwise regression', '逐步回归', { method: 'stepwise' }),
  called('ridge regression; ridge trace; STIRPAT', '岭回归; 岭迹图; STIRPAT模型', { penalty: 'ridge' }),
  called('lasso; L1 penalty', 'Lasso回归; 套索回归', { penalty: 'lasso' }),
];
