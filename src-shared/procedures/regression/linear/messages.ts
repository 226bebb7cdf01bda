import type { Messages } from '@shared/locales/text';

export const messages = {
  'inference.wald': ['Joint Wald test of the predictors: {test}.', '自变量的联合 Wald 检验：{test}。'],
  regression: ['Linear Regression', '线性回归'],
  'regression.help': [
    'Least squares, all at once or stepwise, with checks for collinear inputs and influential cases.',
    '最小二乘回归（含逐步回归），附共线性诊断和强影响点诊断。',
  ],
  'regression.methods': [
    '{target} was regressed on {inputs} by ordinary least squares ({@draper1998}).',
    '以 {target} 为因变量、{inputs} 为自变量，用普通最小二乘法建立线性回归模型（{@draper1998}）。',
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
    'After a first fit, {count} training {count|case|cases} with {rule} {count|was|were} removed and the model was refitted.',
    '初次拟合后，剔除 {rule} 的 {count} 个训练样本并重新拟合。',
  ],
  'regression.droppedRows': [
    'The {rows|case removed was row|cases removed were rows} {rows}.',
    '被剔除样本的行号为 {rows}。',
  ],
  'regression.anova': ['ANOVA', '方差分析'],
  'regression.explained': ['Regression', '回归'],
  'regression.collinearity': ['Collinearity', '共线性统计'],
  'regression.influential': ['Casewise diagnostics', '强影响点诊断'],
  'regression.influentialNote': [
    '{count} {count|case has|cases have} a Cook’s distance above {cook}, a leverage above {leverage} or a covariance ratio more than {covratio} from 1; at most {most} are listed. Leverage is not centred.',
    '共 {count} 个样本的库克距离大于 {cook}、杠杆值大于 {leverage} 或协方差比率偏离 1 超过 {covratio}，最多列出 {most} 个。杠杆值未作中心化。',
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
    'The model accounted for {r2} of the variance in {name} (adjusted, {adjusted}; F({df1}, {df2}) = {f}, {p}).',
    '模型解释了 {name} 总变异的 {r2}（调整后为 {adjusted}；F({df1}, {df2}) = {f}，{p}）。',
  ],
  'regression.absorbed': [
    'The {count} categories of {name} entered as fixed effects (α), which are not listed; the constant is their average.',
    '{name} 的 {count} 个类别作为固定效应（α）纳入，不逐一列出；常量为其平均水平。',
  ],
  'regression.ofWhich': ['Of which {name}, given the other predictors', '其中 {name}（控制其他自变量）'],
  'regression.readingWald': [
    'The model accounted for {r2} of the variance in {name} (adjusted, {adjusted}; {test}).',
    '模型解释了 {name} 总变异的 {r2}（调整后为 {adjusted}；{test}）。',
  ],
  'regression.withTrend': [
    'The model accounted for {r2} of the variance in {name}, including any trend that the variables share.',
    '模型解释了 {name} 总变异的 {r2}，其中包含各变量共同的趋势。',
  ],
  'regression.category.higher': [
    '{name} was {size} higher where {variable} was {level} than where it was {reference} (95% CI {low} to {high}, {p}).',
    '{variable} 为 {level} 时，{name} 比为 {reference} 时平均高 {size}（95% 置信区间 {low}～{high}，{p}）。',
  ],
  'regression.category.lower': [
    '{name} was {size} lower where {variable} was {level} than where it was {reference} (95% CI {low} to {high}, {p}).',
    '{variable} 为 {level} 时，{name} 比为 {reference} 时平均低 {size}（95% 置信区间 {low}～{high}，{p}）。',
  ],
  'regression.dropRule.cook': ['a Cook’s distance above 4/n', '库克距离大于 4/n'],
  'regression.dropRule.leverage': ['a leverage above 2k/n', '杠杆值大于 2k/n'],
  'regression.dropRule.covratio': ['a covariance ratio more than 3k/n from 1', '协方差比率偏离 1 超过 3k/n'],
  'regression.dropRule.redundant': [
    'a concordance of at least {likeness} with an earlier case',
    '与此前某样本的一致性不低于 {likeness}',
  ],
  'regression.collinear': [
    '{names} had a variance inflation factor above 10, so {names|its coefficient is|their separate coefficients are} imprecise.',
    '{names} 的方差膨胀因子大于 10，存在多重共线性，其系数估计不稳定。',
  ],
  'regression.number.higher': [
    'Each increase of {step} in {term} was associated with an increase of {size} in {name} (95% CI {low} to {high}, {p}).',
    '{term} 每增加 {step}，{name} 平均高 {size}（95% 置信区间 {low}～{high}，{p}）。',
  ],
  'regression.number.lower': [
    'Each increase of {step} in {term} was associated with a decrease of {size} in {name} (95% CI {low} to {high}, {p}).',
    '{term} 每增加 {step}，{name} 平均低 {size}（95% 置信区间 {low}～{high}，{p}）。',
  ],
  'regression.noneDropped': [
    'Cases with {rule} were to be removed, but the training set had none.',
    '原拟剔除 {rule} 的样本，训练集中没有此类样本。',
  ],
} as const satisfies Messages;
