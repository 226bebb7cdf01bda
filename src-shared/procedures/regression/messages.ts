import type { Messages } from '../../locales/text';
import { equationMessages } from './equation-messages';

export const messages = {
  ...equationMessages,
  'inference.errors': ['Standard errors', '标准误差'],
  'inference.errors.help': [
    'Automatic clusters them by the dataset’s unit, or by the group if you name one. Independent rows get classical errors, or robust ones if unequal variances would make those too small.',
    '自动：按数据集的个体聚类；若指定了分组变量，则按该变量聚类。各行相互独立时使用普通标准误差；若异方差会使其偏小，则改用稳健标准误差。',
  ],
  'inference.errors.auto': ['Automatic', '自动'],
  'inference.errors.classical': ['Classical, as in SPSS', '普通标准误差（同 SPSS）'],
  'inference.errors.robust': ['Robust to unequal variances (HC3)', '异方差稳健标准误差（HC3）'],
  'inference.errors.clustered': ['Clustered by unit or group', '聚类稳健标准误差'],
  'inference.trend': ['Trend over time', '时间趋势'],
  'inference.trend.help': [
    'Variables that both grow or drift seem related even when they are not. With automatic standard errors, such variables are tested net of the trend. The equation is the same either way.',
    '同时增长或漂移的变量即使无关也会显得相关。标准误差为“自动”时，对这类变量在剔除趋势后作检验。无论如何选择，回归方程不变。',
  ],
  'inference.trend.auto': ['Test net of it where it would mislead', '可能造成误导时剔除趋势后检验'],
  'inference.trend.remove': ['Always test net of it', '总是剔除趋势后检验'],
  'inference.trend.keep': ['Keep it in', '保留趋势'],
  'inference.noClusters': [
    'Clustered errors need several rows for each unit. Set the dataset’s unit (--unit), or choose a variable to keep together (--group).',
    '聚类稳健标准误差要求每个个体有多行数据。请设定数据集的个体（--unit），或指定分组变量（--group）。',
  ],
  'inference.robust': [
    'Heteroskedasticity-robust standard errors (HC3; {@mackinnon1985}) were used.',
    '采用异方差稳健标准误差（HC3；{@mackinnon1985}）。',
  ],
  'inference.uneven': [
    'Heteroskedasticity-robust standard errors (HC3; {@mackinnon1985}) were used, because unequal variances would make the classical ones too small.',
    '由于异方差会使普通标准误差偏小，故采用异方差稳健标准误差（HC3；{@mackinnon1985}）。',
  ],
  'inference.clustered': [
    'Standard errors were clustered by {names} ({count} clusters); where few clusters determined an estimate, its degrees of freedom were reduced by Satterthwaite’s approximation.',
    '标准误差按 {names} 聚类（共 {count} 个聚类）；估计值主要取决于少数聚类时，用 Satterthwaite 近似降低自由度。',
  ],
  'inference.f': ['F({df1}, {df2}) = {f}, {p}', 'F({df1}, {df2}) = {f}，{p}'],
  'inference.bonferroni': ['{p}, by Bonferroni’s bound on the separate tests', '对各单项检验作 Bonferroni 校正，{p}'],
  'inference.untested': [
    '{names} {names|was|were} based on too few independent cases to be tested.',
    '{names} 所依据的独立样本太少，未作检验。',
  ],
  'inference.netTitle': ['Coefficients net of the trend', '剔除趋势后的回归系数'],
  'inference.net.lags': [
    'Coefficients were tested net of the trend, by controlling for time and for the previous values of the outcome and the predictors, with robust (HC3) standard errors.',
    '各系数在剔除趋势后检验：控制时间趋势以及因变量和自变量的上期值，采用异方差稳健标准误差（HC3）。',
  ],
  'inference.net.changes': [
    'Coefficients were tested net of the trend, by a regression in first differences with robust (HC3) standard errors.',
    '各系数在剔除趋势后检验：对一阶差分作回归，采用异方差稳健标准误差（HC3）。',
  ],
  'inference.net.periods': [
    'Coefficients were tested net of the common trend, with period fixed effects and standard errors clustered by unit.',
    '各系数在剔除共同趋势后检验：加入时期固定效应，标准误差按个体聚类。',
  ],
  'inference.netCases': ['N = {count}.', 'N = {count}。'],
  'inference.seeNet': [
    'These coefficients include the trend that the variables share. Tests are given with the coefficients net of the trend.',
    '这些系数包含各变量共同的趋势，显著性检验见“剔除趋势后的回归系数”表。',
  ],
  'inference.trendKept': [
    'The variables trend or drift over time, and as you chose, the tests keep that in. They can show an effect that is only the trend (--trend remove).',
    '各变量随时间存在趋势或漂移；按您的设置，检验中保留了趋势，显著的结果可能只是趋势所致（--trend remove）。',
  ],
  'inference.netRelated': [
    'Net of the trend, the predictors were jointly associated with {name} ({test}).',
    '剔除趋势后，自变量整体与 {name} 显著相关（{test}）。',
  ],
  'inference.netUnrelated': [
    'Net of the trend, the predictors were not significantly associated with {name} ({test}).',
    '剔除趋势后，自变量整体与 {name} 的关系不显著（{test}）。',
  ],
  'inference.netUnknown': [
    'In these data, an association with {name} could not be separated from the trend.',
    '现有数据无法将自变量与 {name} 的关系同时间趋势区分开。',
  ],
  'inference.netUntested': [
    '{names} could not be separated from the trend, and {names|was|were} not tested.',
    '{names} 无法与趋势区分，未作检验。',
  ],
  'classical.method': ['Choice of inputs', '变量选择方法'],
  'classical.method.help': [
    'Use every input, or let significance tests add and remove them one at a time.',
    '使用全部自变量，或按显著性检验逐个引入和剔除。',
  ],
  'classical.method.enter': ['Enter all', '全部输入'],
  'classical.method.stepwise': ['Stepwise', '逐步法'],
  'classical.method.forward': ['Forward', '向前法'],
  'classical.method.backward': ['Backward', '向后法'],
  'classical.pEnter': ['p to enter', '引入概率'],
  'classical.pEnter.help': ['An input is added if its p value is below this.', 'p 值小于此值的自变量被引入。'],
  'classical.pRemove': ['p to remove', '剔除概率'],
  'classical.pRemove.help': ['An input is removed if its p value is above this.', 'p 值大于此值的自变量被剔除。'],
  'classical.levelsCross': ['The p to enter must not exceed the p to remove.', '引入概率不能大于剔除概率。'],
  'classical.missing': ['Rows with missing inputs', '自变量有缺失的行'],
  'classical.missing.help': [
    'SPSS leaves them out. Either way they get a prediction, unless every input is missing.',
    'SPSS 的做法是排除。无论哪种方式，只要并非全部自变量缺失，这些行都会得到预测值。',
  ],
  'classical.missing.listwise': ['Leave them out of the fit', '不参与拟合'],
  'classical.missing.impute': ['Fill in the training median or commonest category', '用训练样本的中位数或众数填补'],
  'classical.tolerance': ['Least tolerance', '最小容差'],
  'classical.tolerance.help': [
    'An input is collinear, and left out, if the others leave less than this share of its variance unexplained. With 0, only an exact combination of the others is; 0.1 keeps each new VIF below 10.',
    '某自变量不能被其他自变量解释的方差比例低于此值时，视为共线并排除。取 0 时只排除完全共线的变量；取 0.1 即要求引入时的 VIF 小于 10。',
  ],
  'classical.listwise': [
    '{count} {count|row|rows} with a missing input {count|was|were} left out of the fit.',
    '{count} 行因自变量缺失而未参与拟合。',
  ],
  'classical.tooFewComplete': [
    'Only {count} {count|row has|rows have} every input; “{name}” has the most gaps. Leave it out, or have missing inputs filled in (--missing impute).',
    '自变量齐全的只有 {count} 行，其中“{name}”缺失最多。请去掉该变量，或选择填补缺失值（--missing impute）。',
  ],
  'classical.collinear': [
    '{name} is collinear: it is a linear combination of {names}. It was left out of the model.',
    '{name} 存在共线性：它是 {names} 的线性组合，已从模型中排除。',
  ],
  'classical.constant': [
    '{name} is constant in the fitted rows, and was left out.',
    '{name} 在参与拟合的行中为常量，已排除。',
  ],
  'classical.collinearLeftOut': ['{names} {names|was|were} excluded as collinear.', '{names} 因共线而被排除。'],
  'classical.tooFewToEnter': [
    'There are too few rows to fit every input, so inputs were chosen stepwise.',
    '行数太少，无法同时拟合全部自变量，已改用逐步法选择。',
  ],
  'classical.raisedBar': [
    'Because the predictors outnumbered the cases, the entry threshold was divided by their number.',
    '由于自变量个数多于样本数，引入水准除以自变量个数。',
  ],
  'classical.tooManyLevels': [
    '“{name}” has {count} categories, and this model can have at most {max} coefficients. Merge its categories, or leave it out.',
    '“{name}”有 {count} 个类别，而此模型最多支持 {max} 个系数。请合并其类别，或去掉该变量。',
  ],
  'classical.constantWithin': [
    '{name} does not vary within the categories of {names}, so it is collinear with them and was left out.',
    '{name} 在 {names} 的各类别内部没有变化，与之共线，已排除。',
  ],
  'classical.parted': [
    'For validation, the {rows} weighted records were expanded to {count}, which left the estimates unchanged.',
    '为进行验证，将 {rows} 条加权记录展开为 {count} 条，参数估计不受影响。',
  ],
  'classical.noTerms': ['No input qualified, so the model is only a constant.', '没有自变量符合条件，模型只含常量。'],
  'classical.byF': [
    'Predictors were selected by partial F tests ({method}; entry at p < {pEnter}, removal at p > {pRemove}), and {count} remained. The selection was repeated within each training set.',
    '用{method}按偏 F 检验筛选自变量（引入水准 {pEnter}，剔除水准 {pRemove}），保留 {count} 个；筛选在每个训练集内重新进行。',
  ],
  'classical.byWilks': [
    'Predictors were selected by F tests of Wilks’s Λ ({method}; entry at p < {pEnter}, removal at p > {pRemove}), and {count} remained. The selection was repeated within each training set.',
    '用{method}按 Wilks Λ 的 F 检验筛选自变量（引入水准 {pEnter}，剔除水准 {pRemove}），保留 {count} 个；筛选在每个训练集内重新进行。',
  ],
  'classical.steps': ['Variables entered and removed', '引入和剔除的变量'],
  'classical.choiceHolds': [
    'Because {count} of {candidates} predictors were selected for their fit, the separate tests overstate the evidence. The model as a whole remained significant after a Bonferroni correction for the selection ({p}).',
    '模型按拟合效果从 {candidates} 个自变量中选出 {count} 个，故各变量的检验会夸大显著性。对筛选作 Bonferroni 校正后，模型整体仍然显著（{p}）。',
  ],
  'classical.choiceMayBeChance': [
    'Because {count} of {candidates} predictors were selected for their fit, the tests in the tables overstate the evidence. After a Bonferroni correction for the selection, the model was not significant ({p}).',
    '模型按拟合效果从 {candidates} 个自变量中选出 {count} 个，故表中的检验会夸大显著性。对筛选作 Bonferroni 校正后，模型整体不显著（{p}）。',
  ],
  'classical.stepsNote': [
    'After a selection, the p values of the chosen inputs are too small.',
    '经过筛选后，入选变量的 p 值会偏小。',
  ],
  'classical.summary': ['Model summary', '模型摘要'],
  'classical.coefficients': ['Coefficients', '回归系数'],
  'classical.constantTerm': ['(Constant)', '（常量）'],
  'classical.equation': ['Equation', '方程'],
  'classical.unclear': [
    '{names} {names|was|were} not significantly associated with the outcome (p ≥ 0.05).',
    '{names} 与因变量的关联无统计学意义（p ≥ 0.05）。',
  ],
  'classical.classification': ['Classification of the fitted cases', '回代分类结果'],
  'classical.classificationNote': [
    'The model was fitted to these cases, so the accuracy is optimistic.',
    '这些样本参与了拟合，故准确率偏高。',
  ],
  'classical.observed': ['Observed', '实际类别'],
  'learner.least-squares': ['Linear regression', '线性回归'],
  'classical.tooManyTerms': [
    'This model can have at most {max} coefficients. Choose fewer inputs, or reduce them first.',
    '此模型最多支持 {max} 个系数。请减少自变量，或先降维。',
  ],
  'classical.isMissing': ['{name} is missing', '{name} 缺失'],
  'classical.predicted': ['Predicted', '预测类别'],
  'inference.netEffects': [
    'The following estimates are net of the trend and of any other predictors.',
    '以下估计均已剔除趋势并控制其他自变量。',
  ],
  'inference.netWald': [
    'Joint test of the predictors, net of the trend: {test}.',
    '剔除趋势后自变量的联合检验：{test}。',
  ],
  'classical.adjusted': [
    'The following estimates are adjusted for the other predictors.',
    '以下估计均已控制其他自变量。',
  ],
  'classical.oneUnit': ['one unit', '一个单位'],
  'classical.points': ['{size} percentage {count|point|points}', '{size} 个百分点'],
  'classical.references': ['Reference {references|category|categories}: {references}.', '参照类别：{references}。'],
  'classical.otherLevels': ['the remaining categories', '其余类别'],
  'classical.alsoPositive': [
    '{names} also had {names|a significant positive coefficient|significant positive coefficients} (p < 0.05).',
    '{names} 的系数亦显著为正（p < 0.05）。',
  ],
  'classical.alsoNegative': [
    '{names} also had {names|a significant negative coefficient|significant negative coefficients} (p < 0.05).',
    '{names} 的系数亦显著为负（p < 0.05）。',
  ],
  'classical.levelsDiffer': [
    'Of the {total} other categories of {variable}, {count} differed significantly from {reference} (Bonferroni-adjusted p < 0.05).',
    '{variable} 的其他 {total} 个类别中，有 {count} 个与 {reference} 差异显著（Bonferroni 校正后 p < 0.05）。',
  ],
  'classical.levelsAlike': [
    'None of the {total} other categories of {variable} differed significantly from {reference} (Bonferroni-adjusted p ≥ 0.05).',
    '{variable} 的其他 {total} 个类别与 {reference} 的差异均不显著（Bonferroni 校正后 p ≥ 0.05）。',
  ],
  'classical.leastTolerance': [
    'A predictor was admitted only if its tolerance exceeded {tolerance}.',
    '仅引入容差大于 {tolerance} 的自变量。',
  ],
} as const satisfies Messages;
