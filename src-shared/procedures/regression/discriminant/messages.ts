import type { Messages } from '@shared/locales/text';

export const messages = {
  discriminant: ['Discriminant Analysis', '判别分析'],
  'discriminant.help': [
    'Tell classes apart by Fisher’s linear functions, by the best single ratio, or by Altman’s Z-score.',
    '用 Fisher 线性判别函数、最佳单一指标或 Altman Z 值判别类别。',
  ],
  'discriminant.methods': ['A discriminant analysis was based on {inputs}.', '根据 {inputs} 作判别分析。'],
  'discriminant.method': ['Method', '方法'],
  'discriminant.method.help': [
    'Altman’s score has fixed weights for five financial ratios, and needs no target.',
    'Altman Z 值对五个财务比率使用固定权重，可不指定因变量。',
  ],
  'discriminant.method.fisher': ['Fisher’s linear discriminant', 'Fisher 线性判别'],
  'discriminant.method.stepwise': ['Stepwise linear discriminant', '逐步判别'],
  'discriminant.method.single': ['Best single-variable cut-off', '最佳单变量判别'],
  'discriminant.method.altman': ['Altman’s Z-score', 'Altman Z 值模型'],
  'discriminant.priors': ['Prior probabilities', '先验概率'],
  'discriminant.priors.help': [
    'How likely each class is before the inputs are seen. SPSS starts from equal priors.',
    '不考虑自变量时各类别的概率。SPSS 默认各组相等。',
  ],
  'discriminant.priors.sizes': ['From the group sizes', '按各组样本量'],
  'discriminant.priors.equal': ['All equal', '各组相等'],
  'discriminant.needsTarget': [
    'Choose the variable that gives the classes (--target).',
    '请选择表示类别的因变量（--target）。',
  ],
  'discriminant.needsRatios': [
    'Altman’s score takes five numeric ratios as they are, in this order: working capital / assets, retained earnings / assets, EBIT / assets, market value of equity / liabilities, sales / assets.',
    'Altman Z 值依次使用五个未经变换的数值比率：营运资金/总资产、留存收益/总资产、息税前利润/总资产、股权市值/总负债、销售收入/总资产。',
  ],
  'discriminant.percentages': [
    '“{name}” is too large for a share of total assets. Check the order of the ratios, and give 12% as 0.12.',
    '“{name}”作为占总资产的比例过大。请检查各比率的顺序，并将 12% 写作 0.12。',
  ],
  'discriminant.unscored': [
    '{count} {count|row lacks|rows lack} a ratio, and so a Z-score.',
    '{count} 行因比率缺失而没有 Z 值。',
  ],
  'discriminant.zones': ['Zones', 'Z 值区间'],
  'discriminant.zone.distress': ['Distress (Z < 1.81)', '危机区（Z < 1.81）'],
  'discriminant.zone.grey': ['Grey (1.81 to 2.99)', '灰色区（1.81～2.99）'],
  'discriminant.zone.safe': ['Safe (Z > 2.99)', '安全区（Z > 2.99）'],
  'discriminant.altmanMethod': [
    'Z-scores were computed with the original weights and zones ({@altman1968}), which were estimated on listed American manufacturers.',
    'Z 值的权重和区间采用原模型（{@altman1968}），系由美国制造业上市公司估计得到。',
  ],
  'discriminant.altmanRule': [
    'A score below 2.675 was classed as “{label}”, the class with the lower mean score.',
    'Z 值低于 2.675 时判为平均 Z 值较低的一类，即“{label}”。',
  ],
  'discriminant.zoneReading': [
    '{distress} {distress|case was|cases were} in the distress zone, {grey} in the grey zone and {safe} in the safe zone.',
    '处于危机区的样本有 {distress} 个，灰色区 {grey} 个，安全区 {safe} 个。',
  ],
  'discriminant.noCutoff': [
    'No input varies among the training rows, so there is no cut-off to find.',
    '各自变量在训练样本中均无变化，无法确定截断值。',
  ],
  'discriminant.cutoffs': ['The best cut-off of each variable', '各变量的最佳截断值'],
  'discriminant.calledIf': ['Classed as “{label}” if', '判为“{label}”的条件'],
  'discriminant.cutoffsNote': [
    'On the fitted cases, weighted by the priors. The model uses the first.',
    '基于拟合样本，按先验概率加权。模型使用第一行的规则。',
  ],
  'discriminant.bestCutoff': [
    'The best single predictor was {name}: classifying a case as “{label}” when it was {rule} gave an accuracy of {accuracy} in the fitted cases.',
    '最佳单变量为 {name}：取值{rule} 时判为“{label}”，回代准确率为 {accuracy}。',
  ],
  'discriminant.means': ['Class means and tests of their equality', '各类别均值及其相等性检验'],
  'discriminant.eigenvalues': ['Eigenvalues', '特征值'],
  'discriminant.coefficients': ['Canonical discriminant functions', '典则判别函数'],
  'discriminant.raw': ['Unstandardised', '未标准化系数'],
  'discriminant.standardised': ['Standardised', '标准化系数'],
  'discriminant.structure': ['Structure', '结构矩阵'],
  'discriminant.centroids': ['Functions at the group centroids', '组质心处的函数值'],
  'discriminant.fisher': ['Classification function coefficients', '分类函数系数'],
  'discriminant.fisherNote': [
    'A case is assigned to the class whose function is largest.',
    '样本判入函数值最大的一类。',
  ],
  'discriminant.functionNumber': ['Function {number}', '函数 {number}'],
  'discriminant.singular': [
    'Some combination of the inputs is constant within every class, so it alone decides the class and the tests mean nothing. Was an input made from the target?',
    '自变量的某种组合在每个类别内都是常量，仅凭它即可确定类别，各项检验没有意义。请检查是否有自变量由因变量得出。',
  ],
  'discriminant.reading': [
    'The classes differed significantly on the predictors (Wilks’s Λ = {lambda}, χ²({df}) = {chiSquare}, {p}). The first function correlated most strongly with {names}.',
    '各类别在自变量上差异显著（Wilks Λ = {lambda}，χ²({df}) = {chiSquare}，{p}）。与第一判别函数相关最强的是 {names}。',
  ],
  'discriminant.byIndicators': [
    'Wilks’s test needs independent cases, so p values were obtained from regressions of each class’s indicator on the predictors.',
    'Wilks 检验要求样本相互独立，故 p 值改由各类别的指示变量对自变量的回归得出。',
  ],
  'discriminant.byMeans': [
    'Wilks’s test needs independent cases and equal covariances, so p values were obtained from tests of each predictor’s class means, with a Bonferroni correction.',
    'Wilks 检验要求样本相互独立且协方差相等，故 p 值改由各自变量的类别均值检验得出，并作 Bonferroni 校正。',
  ],
  'discriminant.readingBy': [
    'The classes differed significantly on the predictors (Wilks’s Λ = {lambda}; {test}). The first function correlated most strongly with {names}.',
    '各类别在自变量上差异显著（Wilks Λ = {lambda}；{test}）。与第一判别函数相关最强的是 {names}。',
  ],
  'discriminant.noDifferenceBy': [
    'The classes did not differ significantly on the predictors (Wilks’s Λ = {lambda}; {test}).',
    '各类别在自变量上的差异不显著（Wilks Λ = {lambda}；{test}）。',
  ],
  'discriminant.noDifference': [
    'The classes did not differ significantly on the predictors (Wilks’s Λ = {lambda}, χ²({df}) = {chiSquare}, {p}).',
    '各类别在自变量上的差异不显著（Wilks Λ = {lambda}，χ²({df}) = {chiSquare}，{p}）。',
  ],
  'example.tumours': ['Gene expression', '基因表达数据降维'],
  'example.tumours.help': [
    'Simulated. 600 genes in 60 tumours, reduced by components and an autoencoder.',
    '模拟数据。60 个肿瘤样本的 600 个基因，用主成分和自编码器降维。',
  ],
  'example.tumours.tumour': ['Tumour type', '肿瘤类型'],
  'discriminant.how.fisher': [
    'The classes were separated by linear discriminant functions with a pooled covariance matrix ({@fisher1936}).',
    '采用基于合并协方差矩阵的 Fisher 线性判别函数（{@fisher1936}）。',
  ],
  'discriminant.how.single': [
    'The single predictor and cut-off with the least misclassification were chosen.',
    '选取误判率最小的单个自变量及其截断值。',
  ],
  'discriminant.priorsMethod.sizes': [
    'Prior probabilities were proportional to the class sizes.',
    '先验概率与各类别的样本量成比例。',
  ],
  'discriminant.priorsMethod.equal': ['Prior probabilities were equal.', '各类别的先验概率相等。'],
} as const satisfies Messages;
