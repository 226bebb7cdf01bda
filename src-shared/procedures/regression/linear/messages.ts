import type { Messages } from '@shared/locales/text';

export const messages = {
  'inference.wald': ['Wald test of the inputs together: {test}.', '自变量的联合瓦尔德检验：{test}。'],
  regression: ['Linear Regression', '线性回归'],
  'regression.help': [
    'Least squares, all at once or stepwise, with checks for collinear inputs and influential cases.',
    '最小二乘回归（含逐步回归），附共线性诊断和强影响点诊断。',
  ],
  'regression.methods': [
    '{target} was regressed on {inputs} by ordinary least squares.',
    '以 {target} 为因变量、{inputs} 为自变量，用普通最小二乘法建立线性回归模型。',
  ],
  'regression.dropCases': ['Drop cases', '剔除样本'],
  'regression.dropCases.help': [
    'Fit, drop the training cases that break the rule, and fit again. Test cases are never dropped.',
    '先拟合，剔除不符合规则的训练样本后重新拟合。测试样本不会被剔除。',
  ],
  'regression.dropCases.none': ['None', '不剔除'],
  'regression.dropCases.cook': ['Cook’s distance above 4/n', '库克距离大于 4/n'],
  'regression.dropCases.leverage': ['Leverage above 2k/n', '杠杆值大于 2k/n'],
  'regression.dropCases.covratio': ['Covariance ratio more than 3k/n from 1', '协方差比率偏离 1 超过 3k/n'],
  'regression.dropCases.redundant': ['Linearly redundant with an earlier case', '与前面的样本线性冗余'],
  'regression.likeness': ['Likeness that makes a case redundant', '冗余判定的相似度'],
  'regression.likeness.help': [
    'The concordance of two cases’ standardised inputs and target: 1 only if they are the same.',
    '两个样本标准化后的自变量和因变量的一致程度，完全相同时为 1。',
  ],
  'regression.tooManyToCompare': [
    'There are too many rows to compare every pair for redundancy. Drop cases by influence, or use a sample.',
    '行数太多，无法两两比较冗余。请改按影响度剔除，或先抽样。',
  ],
  'regression.tooFewLeft': [
    'This rule would leave too few cases to fit the model.',
    '按此规则剔除后，剩余样本不足以拟合模型。',
  ],
  'regression.droppedMethod': [
    '{count} training {count|case was|cases were} dropped (rule: {rule}) and the model was fitted again.',
    '剔除 {count} 个训练样本（规则：{rule}）后重新拟合。',
  ],
  'regression.droppedRows': ['The rows dropped were {rows}.', '被剔除的行：{rows}。'],
  'regression.anova': ['ANOVA', '方差分析'],
  'regression.explained': ['Regression', '回归'],
  'regression.collinearity': ['Collinearity', '共线性统计'],
  'regression.influential': ['Influential cases', '强影响样本'],
  'regression.influentialNote': [
    '{count} {count|case has|cases have} a Cook’s distance above {cook}, a leverage above {leverage} or a covariance ratio more than {covratio} from 1; at most {most} are listed. SPSS’s centred leverage is this less 1/n.',
    '共 {count} 个样本的库克距离大于 {cook}、杠杆值大于 {leverage} 或协方差比率偏离 1 超过 {covratio}，最多列出 {most} 个。SPSS 的居中杠杆值等于此处杠杆值减 1/n。',
  ],
  'regression.leverageChart': ['Residuals by leverage', '残差-杠杆值图'],
  'regression.inflated': [
    '{names} {names|has|have} a VIF above 10, so the separate coefficients are unreliable. Try stepwise selection or factors.',
    '{names} 的 VIF 大于 10，单个系数不可靠。可改用逐步回归或先做因子分析。',
  ],
  'regression.exact': [
    'The inputs give {name} exactly, so the tests mean nothing. Was it computed from them?',
    '自变量可以精确算出 {name}，各项检验没有意义。请检查它是否由这些自变量计算而来。',
  ],
  'regression.reading': [
    'In the fitted cases the equation explains {r2} of the variance of {name} ({adjusted} adjusted; F({df1}, {df2}) = {f}, {p}).',
    '在拟合样本中，方程解释了 {name} {r2} 的方差（调整后 {adjusted}；F({df1}, {df2}) = {f}，{p}）。',
  ],
  'regression.absorbed': [
    'Each of the {count} categories of {name} has an effect α of its own (fixed effects). They are in the saved model but not listed, and the constant is their average.',
    '{name} 的 {count} 个类别各有其效应 α（固定效应）。这些效应保存在模型中，不逐一列出；常量为其平均水平。',
  ],
  'regression.ofWhich': ['Of which {name}, beside the other inputs', '其中 {name}（控制其他自变量）'],
  'regression.readingWald': [
    'In the fitted cases the equation explains {r2} of the variance of {name} ({adjusted} adjusted; {test}).',
    '在拟合样本中，方程解释了 {name} {r2} 的方差（调整后 {adjusted}；{test}）。',
  ],
  'regression.withTrend': [
    'In the fitted cases the equation explains {r2} of the variance of {name}, but that includes whatever trend the variables share.',
    '在拟合样本中，方程解释了 {name} {r2} 的方差，但其中包含各变量共同的趋势。',
  ],
  'regression.netRaises': [
    'Net of the trend, {name} is {size} higher for each unit of {term} ({p}).',
    '剔除趋势后，{term} 每增加一个单位，{name} 平均增加 {size}（{p}）。',
  ],
  'regression.netLowers': [
    'Net of the trend, {name} is {size} lower for each unit of {term} ({p}).',
    '剔除趋势后，{term} 每增加一个单位，{name} 平均减少 {size}（{p}）。',
  ],
  'regression.category.higher': [
    'Other inputs equal, {name} is {size} higher where {term} than in the reference category ({p}).',
    '其他自变量不变时，{term} 的样本的 {name} 比参照类别平均高 {size}（{p}）。',
  ],
  'regression.category.lower': [
    'Other inputs equal, {name} is {size} lower where {term} than in the reference category ({p}).',
    '其他自变量不变时，{term} 的样本的 {name} 比参照类别平均低 {size}（{p}）。',
  ],
  'regression.netCategory.higher': [
    'Net of the trend, {name} is {size} higher where {term} than in the reference category ({p}).',
    '剔除趋势后，{term} 的样本的 {name} 比参照类别平均高 {size}（{p}）。',
  ],
  'regression.netCategory.lower': [
    'Net of the trend, {name} is {size} lower where {term} than in the reference category ({p}).',
    '剔除趋势后，{term} 的样本的 {name} 比参照类别平均低 {size}（{p}）。',
  ],
  'regression.raises': [
    'Other inputs equal, {name} is {size} higher for each unit of {term} ({p}).',
    '其他自变量不变时，{term} 每增加一个单位，{name} 平均增加 {size}（{p}）。',
  ],
  'regression.lowers': [
    'Other inputs equal, {name} is {size} lower for each unit of {term} ({p}).',
    '其他自变量不变时，{term} 每增加一个单位，{name} 平均减少 {size}（{p}）。',
  ],
} as const satisfies Messages;
