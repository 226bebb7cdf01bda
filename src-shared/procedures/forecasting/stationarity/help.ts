import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Before ARIMA in {forecast}, or a regression of one series on another, find out whether each series wanders or returns to a level. With two to six variables it also tests whether they move together in the long run, and whose past helps to predict which. Put the dependent variable first.',
    '在{forecast}中建立 ARIMA 模型或对时间序列作回归之前，先判断各序列是否平稳。选入 2 至 6 个变量时，还会检验它们是否存在长期均衡关系，以及谁的历史有助于预测谁。请把因变量放在第一位。',
  ],
  method: [
    'The augmented Dickey-Fuller (ADF) test looks for evidence against a unit root, and the KPSS test for evidence against stationarity, in the levels and then the differences. The Engle-Granger test applies ADF to the residuals of the first variable on the others. Granger’s F test gets extra lags when a series is not stationary, as it would otherwise find too much.',
    'ADF 检验的原假设是存在单位根，KPSS 检验的原假设是序列平稳，先检验原序列，再检验差分序列。Engle-Granger 检验对第一个变量关于其余变量的回归残差作 ADF 检验。序列不平稳时，Granger 因果检验会增加额外的滞后项，否则容易误判为显著。',
  ],
  reading: [
    'An ADF t below the 5% critical value rejects the unit root. A series that needs one difference is I(1). Cointegration means something only if all the series are I(1). With fewer than about 25 periods the tests seldom reject anything. Granger causality is about prediction, and does not show a cause.',
    'ADF 的 t 值小于 5% 临界值即拒绝单位根；差分一次后平稳的序列为一阶单整。各序列同为一阶单整时，协整检验才有意义。少于 25 期左右时，这些检验很难拒绝原假设。Granger 因果关系指预测上的先后，并不证明因果。',
  ],
};
