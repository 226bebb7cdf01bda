import type { Messages } from '@shared/locales/text';

export const messages = {
  factor: ['Factor Analysis and PCA', '因子分析与主成分分析'],
  'factor.help': [
    'Condense many correlated indicators into a few factors, with rotation, scores and a composite ranking.',
    '将众多相关指标浓缩为少数因子，可旋转，并给出因子得分和综合排名。',
  ],
  'factor.methods': ['A factor analysis of the correlation matrix was performed.', '基于相关系数矩阵进行因子分析。'],
  'factor.group': ['Mark cases by', '样本标记'],
  'factor.group.help': [
    'Optional. Names or colours the cases in the score plots.',
    '可选。在得分图中用于标注样本名称或区分颜色。',
  ],
  'factor.extraction': ['Extraction', '提取方法'],
  'factor.extraction.help': [
    'Principal components summarise all the variance; principal axes model only what the variables share.',
    '主成分法概括全部方差；主轴因子法只解释各变量的公共方差。',
  ],
  'factor.extraction.components': ['Principal components', '主成分法'],
  'factor.extraction.axes': ['Principal axis factoring', '主轴因子法'],
  'factor.rotation': ['Rotation', '旋转方法'],
  'factor.rotation.help': [
    'Rotation makes factors easier to name. Promax lets them correlate.',
    '旋转使因子更易命名。最优斜交法允许因子之间相关。',
  ],
  'factor.rotation.none': ['None', '不旋转'],
  'factor.rotation.varimax': ['Varimax', '最大方差法'],
  'factor.rotation.promax': ['Promax (power 4)', '最优斜交法（Kappa = 4）'],
  'factor.factors': ['Number of factors', '因子个数'],
  'factor.factors.help': ['Keep exactly this many.', '固定提取这么多个因子。'],
  'factor.cumulative': ['Or cumulative variance (%)', '或累计方差贡献率（%）'],
  'factor.cumulative.help': [
    'Keep as many as it takes to reach this, such as 85.',
    '提取到累计方差贡献率达到此值为止，如 85。',
  ],
  'factor.eigenvalue': ['Or eigenvalues above', '或特征值大于'],
  'factor.eigenvalue.help': ['With all three empty, the limit is 1.', '三项均留空时，取特征值大于 1 的因子。'],
  'factor.unused': ['Not used', '不使用'],
  'factor.twoRules': [
    'Choose the factors in one way: by number, by cumulative variance or by eigenvalue.',
    '因子个数、累计方差贡献率和特征值三种规则只能选一种。',
  ],
  'factor.hideBelow': ['Hide loadings below', '隐藏小于此值的载荷'],
  'factor.hideBelow.help': [
    'Blank the small ones, such as those below 0.4, so that the pattern stands out.',
    '不显示绝对值较小（如小于 0.4）的载荷，使结构更清晰。',
  ],
  'factor.sort': ['Sort loadings by size', '载荷按大小排序'],
  'factor.sort.help': ['List each factor’s variables together.', '将属于同一因子的变量排在一起。'],
  'factor.matrix': ['Correlation matrix', '相关性矩阵'],
  'factor.kmo': ['KMO and Bartlett’s test', 'KMO 和 Bartlett 检验'],
  'factor.bartlett': ['Bartlett’s test of sphericity', 'Bartlett 球形度检验'],
  'factor.communalities': ['Communalities', '公因子方差'],
  'factor.variance': ['Total variance explained', '总方差解释'],
  'factor.initial': ['Initial eigenvalues', '初始特征值'],
  'factor.extractionSums': ['Extraction sums of squares', '提取载荷平方和'],
  'factor.rotationSums': ['Rotation sums of squares', '旋转载荷平方和'],
  'factor.scree': ['Scree plot', '碎石图'],
  'factor.componentMatrix': ['Component matrix', '成分矩阵'],
  'factor.factorMatrix': ['Factor matrix', '因子矩阵'],
  'factor.rotated': ['Rotated loading matrix', '旋转后的载荷矩阵'],
  'factor.pattern': ['Pattern matrix', '模式矩阵'],
  'factor.structure': ['Structure matrix', '结构矩阵'],
  'factor.correlations': ['Factor correlation matrix', '因子相关性矩阵'],
  'factor.transformation': ['Transformation matrix', '转换矩阵'],
  'factor.loadingPlot': ['Loading plot', '载荷图'],
  'factor.scoreCoefficients': ['Score coefficient matrix', '得分系数矩阵'],
  'factor.someVariables': [
    'Only the {count} of the {total} variables with the highest communalities are listed.',
    '仅列出 {total} 个变量中公因子方差最大的 {count} 个。',
  ],
  'factor.hidden': ['Loadings below {limit} in absolute value are not shown.', '绝对值小于 {limit} 的载荷未显示。'],
  'factor.composite': ['Scores and composite ranking', '因子得分与综合排名'],
  'factor.compositeNote': [
    'Composite = {formula}. The ranking presumes that a higher score on every factor is preferable.',
    '综合得分 = {formula}。排名以各因子得分越高越优为前提。',
  ],
  'factor.fewRows': [
    'With {rows} cases for {variables} variables the correlation matrix is singular, so there is no KMO or Bartlett’s test. The factors describe these cases, and may not hold for others.',
    '{variables} 个变量只有 {rows} 个样本，相关矩阵奇异，无法进行 KMO 和 Bartlett 检验。所得因子只描述这些样本，未必适用于其他样本。',
  ],
  'factor.singular': [
    '{names} are collinear, so there is no KMO or Bartlett’s test. Leave out any that is a total or a copy of others.',
    '{names} 存在共线性，无法进行 KMO 和 Bartlett 检验。请去掉其中的合计项或重复项。',
  ],
  'factor.fewer': ['The data supports only {count} {count|factor|factors}.', '数据只能提取 {count} 个因子。'],
  'factor.unsettled': ['The iterations did not settle. Try fewer factors.', '迭代未收敛，请减少因子个数。'],
  'factor.heywood': [
    'A communality is above 1, so this solution is improper. Try fewer factors, or principal components.',
    '有公因子方差大于 1，此解不恰当。请减少因子个数，或改用主成分法。',
  ],
  'factor.byCount': ['The number of factors was fixed at {count}.', '因子个数设定为 {count}。'],
  'factor.byShare': [
    'The {count} {count|factor|factors} needed for the initial eigenvalues to reach {share} of the variance {count|was|were} retained.',
    '按初始特征值的累计方差贡献率达到 {share} 的标准保留 {count} 个因子。',
  ],
  'factor.byEigenvalue': [
    'Retaining eigenvalues above {limit}, and at least one, gave {count} {count|factor|factors}.',
    '按特征值大于 {limit} 的标准（至少保留一个）保留 {count} 个因子。',
  ],
  'factor.discounted': [
    'Since the rows were not independent, Bartlett’s chi-square was divided by their design effect, {inflation}.',
    '各行并不相互独立，故 Bartlett 卡方值已除以设计效应 {inflation}。',
  ],
  'factor.scoreMethod': [
    'Factor scores were estimated by the regression method, and combined with weights proportional to each factor’s variance.',
    '用回归法计算因子得分，并以各因子的方差贡献率为权重求综合得分。',
  ],
  'factor.suits': [
    'The data were suitable for factor analysis (KMO = {kmo}; Bartlett’s χ²({df}) = {chiSquare}, {p}).',
    '数据适合进行因子分析（KMO = {kmo}；Bartlett χ²({df}) = {chiSquare}，{p}）。',
  ],
  'factor.unsuited': [
    'The data did not meet the usual criteria for factor analysis, a KMO of at least 0.6 and a significant Bartlett’s test (KMO = {kmo}; χ²({df}) = {chiSquare}, {p}).',
    '数据未达到因子分析的一般要求，即 KMO 不低于 0.6 且 Bartlett 检验显著（KMO = {kmo}；χ²({df}) = {chiSquare}，{p}）。',
  ],
  'factor.explains': [
    'The {count} retained {count|factor|factors} explained {share} of the variance of the {total} variables.',
    '{count} 个因子共解释了 {total} 个变量 {share} 的方差。',
  ],
  'factor.marked': [
    'The variables that loaded chiefly on {factor} included {names}.',
    '主要载荷于 {factor} 的变量有 {names}。',
  ],
  'factor.adequacyMethods': [
    'Suitability was assessed by the Kaiser-Meyer-Olkin measure ({@kaiser1974}) and Bartlett’s test of sphericity.',
    '以 KMO 值（{@kaiser1974}）和 Bartlett 球形度检验判断数据是否适合因子分析。',
  ],
  'factor.extracted.components': ['Factors were extracted as principal components.', '采用主成分法提取因子。'],
  'factor.extracted.axes': [
    'Factors were extracted by iterated principal axis factoring.',
    '采用迭代主轴因子法提取因子。',
  ],
  'factor.rotated.none': ['No rotation was applied.', '未作因子旋转。'],
  'factor.rotated.varimax': [
    'Varimax rotation with Kaiser normalisation was applied ({@kaiser1958}).',
    '采用凯撒正态化最大方差法进行正交旋转（{@kaiser1958}）。',
  ],
  'factor.rotated.promax': [
    'Promax rotation (power 4) with Kaiser normalisation was applied ({@hendrickson1964}).',
    '采用凯撒正态化最优斜交法（Kappa = 4）进行斜交旋转（{@hendrickson1964}）。',
  ],
  'factor.unconverged': ['The iterations did not converge.', '迭代未收敛。'],
  'factor.sorted': ['Variables are listed by their largest loading.', '各变量按其最大载荷排列。'],
  'factor.noAdequacy': [
    'The correlation matrix was singular, so the KMO measure and Bartlett’s test could not be computed.',
    '相关系数矩阵奇异，无法计算 KMO 值和进行 Bartlett 检验。',
  ],
  'factor.improper': [
    'A communality exceeded 1 (a Heywood case), so the solution is improper.',
    '存在大于 1 的公因子方差（Heywood 情形），该解为不恰当解。',
  ],
} as const satisfies Messages;
