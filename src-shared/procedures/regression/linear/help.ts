import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Explain or predict a number with an equation whose coefficients you can report. It is the safest model for few rows. For classes use {logistic}, for curved effects {network}, and for the future of a series {forecast}.',
    '用一个可以报告系数的方程来解释或预测数值，样本少时最为稳妥。因变量是类别请用{logistic}；关系非线性请用{network}；预测序列的未来值请用{forecast}。',
  ],
  method: [
    'Least squares on the complete rows, with all inputs or with those that partial F tests select. A category is compared with its first level. Interactions, squares, logs and lags can be added as terms, with no new variable. An input that the others determine is named and left out. Errors are clustered when a unit has several rows, and robust when unequal variances call for it. Variables that trend together are tested net of the trend.',
    '在无缺失的行上作最小二乘估计，可纳入全部自变量，也可按偏 F 检验逐步筛选。分类变量以第一个类别为参照。可直接添加交互项、平方项、对数项和滞后项，无需新建变量。可由其他自变量线性表示的变量会被指出并剔除。同一个体有多行时采用聚类稳健标准误差，存在异方差时采用稳健标准误差；具有共同趋势的变量在剔除趋势后检验。',
  ],
  reading: [
    'B is the change in the target for one unit of an input, the others held fixed. R² is the share of variance explained. A VIF above about 10 means that inputs overlap and their separate coefficients are unstable; ridge or the lasso then shrinks them, and the trace shows where they settle. Stepwise selection makes p values look better than they are.',
    'B 表示其他变量不变时，自变量每增加一个单位因变量的变化量；R² 是方差的解释比例。VIF 大于 10 左右说明存在多重共线性，单个系数不稳定，可改用岭回归或 Lasso 收缩系数，并由岭迹图观察系数何时趋于稳定。逐步筛选后的 p 值会偏乐观。',
  ],
};
