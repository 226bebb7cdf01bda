import type { Messages } from '@shared/locales/text';

export const messages = {
  'inference.wald': ['Joint Wald test of the predictors: {test}.', '自变量的联合 Wald 检验：{test}。'],
  regression: ['Linear Regression', '线性回归'],
  'regression.help': [
    'Least squares, stepwise, ridge or lasso, with checks for collinear inputs and influential cases.',
    '最小二乘回归、逐步回归、岭回归和 Lasso，附共线性诊断和强影响点诊断。',
  ],
  'regression.methods': [
    '{target} was regressed on {inputs}.',
    '以 {target} 为因变量、{inputs} 为自变量建立线性回归模型。',
  ],
  'regression.byLeastSquares': [
    'The coefficients were estimated by ordinary least squares ({@draper1998}).',
    '回归系数用普通最小二乘法估计（{@draper1998}）。',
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
  'learner.penalised': ['Penalised regression', '惩罚回归'],
  'penalised.penalty': ['Shrinkage', '系数收缩'],
  'penalised.penalty.help': [
    'Ridge steadies the coefficients of inputs that overlap. The lasso also sets some to zero.',
    '岭回归使共线自变量的系数更稳定；Lasso 还会把部分系数压缩为零。',
  ],
  'penalised.penalty.none': ['None (least squares)', '无（最小二乘）'],
  'penalised.penalty.ridge': ['Ridge', '岭回归'],
  'penalised.penalty.lasso': ['Lasso', 'Lasso 回归'],
  'penalised.ridge': ['Ridge k', '岭参数 k'],
  'penalised.ridge.help': [
    'Added to the diagonal of the inputs’ correlations, as in SPSS. Left empty, cross-validation chooses it.',
    '加在自变量相关矩阵的对角线上，与 SPSS 相同。留空则由交叉验证选定。',
  ],
  'penalised.lasso': ['Lasso λ', 'Lasso 参数 λ'],
  'penalised.lasso.help': [
    'In the units of the target, as in glmnet. Left empty, cross-validation chooses it.',
    '单位与因变量相同，与 glmnet 一致。留空则由交叉验证选定。',
  ],
  'penalised.empty': ['Cross-validated', '交叉验证选定'],
  'penalised.noTerms': [
    'None of the inputs varies, so there is no coefficient to shrink.',
    '各自变量均为常量，没有可收缩的系数。',
  ],
  'penalised.tooManyTerms': [
    'Ridge regression takes at most {ridge} coefficients and the lasso {lasso}, but these inputs need {count}. Use fewer inputs.',
    '岭回归最多估计 {ridge} 个系数，Lasso 最多 {lasso} 个，而当前自变量需要 {count} 个。请减少自变量。',
  ],
  'penalised.coefficients.ridge': ['Ridge coefficients', '岭回归系数'],
  'penalised.coefficients.lasso': ['Lasso coefficients', 'Lasso 回归系数'],
  'penalised.at': [
    '{symbol} = {strength}. B is in the variables’ own units.',
    '{symbol} = {strength}。B 为原始单位下的系数。',
  ],
  'penalised.strength.ridge': ['Ridge parameter k', '岭参数 k'],
  'penalised.strength.lasso': ['Penalty λ', '惩罚参数 λ'],
  'penalised.trace.ridge': ['Ridge trace', '岭迹图'],
  'penalised.trace.lasso': ['Lasso path', 'Lasso 系数路径'],
  'penalised.traceTable': ['Standardised coefficients by penalty', '不同惩罚参数下的标准化系数'],
  'penalised.traceCut': ['Only the {count} largest coefficients are shown.', '仅列出绝对值最大的 {count} 个系数。'],
  'penalised.standardised': ['Standardised coefficient', '标准化系数'],
  'penalised.searchError': ['Cross-validated mean squared error', '交叉验证均方误差'],
  'penalised.terms': ['Coefficients', '系数个数'],
  'penalised.degrees': ['Effective degrees of freedom', '有效自由度'],
  'penalised.nonZero': ['Non-zero coefficients', '非零系数个数'],
  'penalised.methods.ridge': [
    'The coefficients were estimated by ridge regression ({@hoerl1970}), with k added to the diagonal of the predictors’ correlation matrix, and converted to the original units.',
    '回归系数用岭回归估计（{@hoerl1970}）：在自变量相关矩阵的对角线上加 k，求解后换算为原始单位。',
  ],
  'penalised.methods.lasso': [
    'The coefficients were estimated by the lasso ({@tibshirani1996}), which minimised SSE/(2n) + λΣ|b| over the standardised predictors, and converted to the original units.',
    '回归系数用 Lasso 估计（{@tibshirani1996}）：对标准化后的自变量使 SSE/(2n) + λΣ|b| 最小，求解后换算为原始单位。',
  ],
  'penalised.given': [
    'The penalty was set in advance at {symbol} = {strength}.',
    '惩罚参数事先给定，{symbol} = {strength}。',
  ],
  'penalised.searched': [
    'The penalty ({symbol} = {strength}) had the least cross-validated squared error on a logarithmic grid from {low} to {high}; it was chosen anew within each training set.',
    '在 {low} 至 {high} 的对数等距网格上，取交叉验证均方误差最小的惩罚参数（{symbol} = {strength}）；该参数在每个训练集内重新选定。',
  ],
  'penalised.untested': [
    'As penalised estimates are biased, no significance tests were made of them.',
    '惩罚估计是有偏估计，故未对系数作显著性检验。',
  ],
  'penalised.reading': [
    'The equation accounted for {r2} of the variance of {name}.',
    '回归方程解释了 {name} 变异的 {r2}。',
  ],
  'penalised.reading.kept': [
    'Of {all} {all|coefficient|coefficients}, {count} remained non-zero.',
    '{all} 个系数中有 {count} 个不为零。',
  ],
  'penalised.reading.largest': [
    'By absolute size, the standardised coefficients were led by {terms}.',
    '标准化系数按绝对值从大到小依次为 {terms}。',
  ],
} as const satisfies Messages;
