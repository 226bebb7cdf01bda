import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Find what goes with a figure, when the same regions or firms are observed in several periods. Interactions, lags and squares are added as terms, and a group variable fits east, central and west separately. Set several models side by side with {regressions}. For one period, or to predict, use {linear}.',
    '同一批地区或企业有多期数据时，用于分析某一指标的影响因素。交互项、滞后项和平方项可作为模型项加入；指定分组变量可对东、中、西部分别回归。多个模型可用{regressions}并列成表。只有一期数据或目的是预测时，请用{linear}。',
  ],
  method: [
    'Two-way fixed effects compare each unit with itself over time, net of what each period brought to all. Standard errors are clustered by unit, as in Stata’s xtreg. Logarithms and winsorising come before terms are formed. F tests ask whether the effects are needed, and Hausman’s test whether random effects would do.',
    '双向固定效应在剔除各期共同冲击后，比较每个个体自身随时间的变化。标准误差按个体聚类，与 Stata 的 xtreg 相同。先取对数和缩尾，再构造模型项。F 检验判断是否需要固定效应，Hausman 检验判断能否采用随机效应。',
  ],
  reading: [
    'A coefficient is the change in the target that goes with one unit more of that input, the others being equal; with both in logarithms it is an elasticity. It is an association, and no proof of a cause. An input that never changes within a unit is absorbed by fixed effects. Significance in one group and not in another does not show that they differ: test that with an interaction.',
    '系数表示其他变量不变时，自变量每增加一个单位，因变量相应的变化；两者都取对数时即为弹性。它反映的是关联，不能证明因果。在个体内不随时间变化的变量会被固定效应吸收。一组显著而另一组不显著，并不说明两组有差异，应加入交互项检验。',
  ],
};
