import type { Messages } from '../../locales/text';

export const equationMessages = {
  'equations.target': ['Outcome', '因变量'],
  'equations.target.help': ['The number that is to be explained.', '要解释的数值变量。'],
  'equations.predictor': ['Predictor', '自变量'],
  'equations.predictor.help': ['A number, or a variable with two categories.', '数值变量，或只有两个类别的变量。'],
  'equations.covariates': ['Control variables', '控制变量'],
  'equations.covariates.help': [
    'They are held constant in every equation. Categories are coded for you.',
    '在每个方程中都加以控制。分类变量会自动转为虚拟变量。',
  ],
  'equations.covariates.methods': ['Every equation controlled for {names}.', '各方程均控制了 {names}。'],
  'equations.standardise': ['Standardise the variables', '标准化变量'],
  'equations.standardise.help': [
    'Gives the effects in standard deviations. Variables with two values stay as they are.',
    '以标准差为单位给出效应。只有两个取值的变量保持不变。',
  ],
  'equations.standardised': [
    'Variables with more than two values were standardised.',
    '取值多于两个的变量均经标准化。',
  ],
  'equations.errors': ['Standard errors', '标准误差'],
  'equations.errors.help': [
    'Automatic clusters them by the dataset’s unit. Independent rows get classical errors, or robust ones if unequal variances would make those too small.',
    '自动：按数据集的个体聚类。各行相互独立时使用普通标准误差；若异方差会使其偏小，则改用稳健标准误差。',
  ],
  'equations.errors.auto': ['Automatic', '自动'],
  'equations.errors.classical': ['Classical, as in SPSS', '普通标准误差（同 SPSS）'],
  'equations.errors.robust': ['Robust to unequal variances (HC3)', '异方差稳健标准误差（HC3）'],
  'equations.effects': ['Fixed effects, in a panel', '固定效应（面板数据）'],
  'equations.effects.help': [
    'This applies only where each unit has several rows. Period effects keep a common trend from passing for an effect.',
    '仅适用于每个个体有多行的数据。时期固定效应可避免把共同趋势误当作效应。',
  ],
  'equations.effects.periods': ['Periods', '时期'],
  'equations.effects.two-way': ['Units and periods', '个体和时期'],
  'equations.effects.none': ['None', '无'],
  'equations.effects.methods': ['The equations included fixed effects of {names}.', '各方程均含 {names} 的固定效应。'],
  'equations.change': ['Change', '变化量'],
  'equations.cases': [
    'All equations were fitted by least squares to the same {count} cases.',
    '各方程均以相同的 {count} 个样本、用最小二乘法估计。',
  ],
  'equations.tooFewCases': [
    'Only {count} {count|case has|cases have} all these variables, which is too few for this model.',
    '这些变量齐全的样本只有 {count} 个，不足以估计此模型。',
  ],
  'equations.tooManyTerms': [
    'An equation can have at most {max} coefficients. Choose fewer variables, or merge their categories.',
    '每个方程最多支持 {max} 个系数。请减少变量，或合并其类别。',
  ],
  'equations.manyCategories': [
    '“{name}” has {count} categories, and here it can have only two. Recode it, or set its level to scale if it is a number.',
    '“{name}”有 {count} 个类别，而此处只能有两个。请重新编码；若它是数值，请将其测量水平设为标度。',
  ],
  'equations.withinR2': ['Within R²', '组内 R²'],
  'equations.adjustedWithinR2': ['Adjusted within R²', '调整后组内 R²'],
  'equations.within': [
    'R² was the share explained of the variation that those effects left.',
    'R² 为扣除固定效应后的剩余变异中被解释的比例。',
  ],
  'equations.absorbed': [
    '“{name}” is wholly determined by the fixed effects of {effects}, so it cannot be estimated beside them. Change “Fixed effects, in a panel” (--effects), or leave it out.',
    '“{name}”完全由 {effects} 的固定效应决定，无法与之同时估计。请更改“固定效应（面板数据）”（--effects），或去掉该变量。',
  ],
  'equations.redundant': [
    '“{name}” does not vary, or follows exactly from the other variables or the fixed effects. Leave it out.',
    '“{name}”没有变化，或可由其他变量、固定效应完全确定。请去掉该变量。',
  ],
  'equations.exact': [
    '“{name}” does not vary, or follows exactly from the other variables, so there is nothing to test.',
    '“{name}”没有变化，或可由其他变量完全确定，无法检验。',
  ],
  'equations.trending': [
    '“{name}” and its predictors drift together over time, which would pass for an effect. Analyse their changes from period to period, or use Linear Regression, which tests net of the trend.',
    '“{name}”与其自变量随时间共同漂移，会被误当作效应。请改为分析各期的变化量，或使用可剔除趋势后检验的线性回归。',
  ],
} as const satisfies Messages;
