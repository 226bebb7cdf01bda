import type { Messages } from '../text';

export const statisticsRegression = {
  'learner.least-squares': ['Least squares', '最小二乘回归'],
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
  'classical.tooManyTerms': [
    'This model can have at most {max} coefficients. Choose fewer inputs, or reduce them first.',
    '此模型最多支持 {max} 个系数。请减少自变量，或先降维。',
  ],
  'classical.collinear': [
    '{name} is collinear: it is a linear combination of {names}. It was left out of the model.',
    '{name} 存在共线性：它是 {names} 的线性组合，已从模型中排除。',
  ],
  'classical.constant': [
    '{name} is constant in the fitted rows, and was left out.',
    '{name} 在参与拟合的行中为常量，已排除。',
  ],
  'classical.collinearLeftOut': ['{names} {names|was|were} left out as collinear.', '{names} 因共线而被排除。'],
  'classical.tooFewToEnter': [
    'There are too few rows to fit every input, so inputs were chosen stepwise.',
    '行数太少，无法同时拟合全部自变量，已改用逐步法选择。',
  ],
  'classical.raisedBar': [
    'Because the inputs outnumber the rows, the p to enter was divided by the number of inputs.',
    '由于自变量多于样本，引入概率已除以自变量个数。',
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
    'So that validation could hold out cases and not whole rows, the {rows} weighted rows were parted into {count}.',
    '为使验证按单个样本而非整行留出，{rows} 个加权行被拆分为 {count} 行。',
  ],
  'classical.noTerms': ['No input qualified, so the model is only a constant.', '没有自变量符合条件，模型只含常量。'],
  'classical.byF': [
    'Inputs were selected ({method}) by partial F tests, entering below p = {pEnter} and leaving above p = {pRemove}; {count} remained. The selection was repeated within every validation fold.',
    '用{method}按偏 F 检验选择自变量（引入概率 {pEnter}，剔除概率 {pRemove}），保留 {count} 个；每个验证折内均重新选择。',
  ],
  'classical.byWilks': [
    'Inputs were selected ({method}) by F tests of Wilks’s lambda, entering below p = {pEnter} and leaving above p = {pRemove}; {count} remained. The selection was repeated within every validation fold.',
    '用{method}按威尔克 Lambda 的 F 检验选择自变量（引入概率 {pEnter}，剔除概率 {pRemove}），保留 {count} 个；每个验证折内均重新选择。',
  ],
  'classical.steps': ['Variables entered and removed', '引入和剔除的变量'],
  'classical.choiceHolds': [
    'The inputs were picked for their fit, {count} out of {candidates}, so each one’s test overstates the evidence. The model as a whole stands when the choice is allowed for ({p}).',
    '模型按拟合效果从 {candidates} 个自变量中选出 {count} 个，故各变量的检验会夸大证据。校正筛选的影响后，模型整体仍然显著（{p}）。',
  ],
  'classical.choiceMayBeChance': [
    'The inputs were picked for their fit, {count} out of {candidates}, so the tests in the tables overstate the evidence. With the choice allowed for, such a fit may be chance ({p}).',
    '模型按拟合效果从 {candidates} 个自变量中选出 {count} 个，故表中的检验会夸大证据。校正筛选的影响后，这样的拟合可能只是偶然（{p}）。',
  ],
  'classical.stepsNote': [
    'After a selection, the p values of the chosen inputs are too small.',
    '经过筛选后，入选变量的 p 值会偏小。',
  ],
  'classical.summary': ['Model summary', '模型摘要'],
  'classical.coefficients': ['Coefficients', '系数'],
  'classical.constantTerm': ['(Constant)', '（常量）'],
  'classical.isMissing': ['{name} is missing', '{name} 缺失'],
  'classical.equation': ['Equation', '方程'],
  'classical.unclear': [
    '{names} {names|has|have} no clear effect beside the other inputs (p ≥ 0.05).',
    '控制其他自变量后，{names} 的影响不显著（p ≥ 0.05）。',
  ],
  'classical.classification': ['Classification of the fitted cases', '回代分类结果'],
  'classical.classificationNote': [
    'The model was fitted to these cases, so this flatters it.',
    '这些样本参与了拟合，因此结果偏于乐观。',
  ],
  'classical.observed': ['Observed', '实际类别'],
  'classical.predicted': ['Predicted', '预测类别'],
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
