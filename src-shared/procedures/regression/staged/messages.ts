import type { Messages } from '@shared/locales/text';

export const messages = {
  staged: ['Staged Model', '分阶段组合模型'],
  'staged.help': [
    'Fit a model to each group of inputs, such as each year’s ratios, and feed their weighted outputs to a BP network.',
    '对每组自变量（如各年度的财务指标）分别建模，再把加权后的输出送入 BP 网络。',
  ],
  'staged.methods': [
    'A two-stage stacked model ({@wolpert1992}) of {target} was built. Within each group of predictors, those with a rank-test p of at most {screen} were kept and a model was fitted ({stageModel}). A BP network with {hidden} tansig hidden units combined the models’ outputs.',
    '对 {target} 建立两阶段堆叠模型（{@wolpert1992}）：在每组自变量中保留秩检验 p 值不超过 {screen} 者，分别建立{stageModel}模型，再用 BP 网络（tansig 隐含层节点数 {hidden}）组合其输出。',
  ],
  'staged.first': ['Inputs of model 1', '模型 1 的自变量'],
  'staged.first.help': ['Such as the ratios of year t−2.', '如 t−2 年的财务指标。'],
  'staged.second': ['Inputs of model 2', '模型 2 的自变量'],
  'staged.second.help': ['Such as the ratios of year t−3.', '如 t−3 年的财务指标。'],
  'staged.third': ['Inputs of model 3', '模型 3 的自变量'],
  'staged.third.help': ['Optional.', '可选。'],
  'staged.stageModel': ['First-stage model', '第一阶段模型'],
  'staged.stageModel.help': [
    'Regression is logistic for classes and linear for numbers.',
    '回归：因变量为类别时用 Logistic 回归，为数值时用线性回归。',
  ],
  'staged.stageModel.regression': ['Logistic or linear regression', 'Logistic 或线性回归'],
  'staged.stageModel.network': ['BP network', 'BP 神经网络'],
  'staged.screen': ['Screening level', '指标筛选水平'],
  'staged.screen.help': [
    'Keep inputs whose rank test against the target has a p below this. 1 keeps them all.',
    '保留与因变量的秩检验 p 值小于此值的自变量。填 1 则全部保留。',
  ],
  'staged.factors': ['Number of factors', '因子个数'],
  'staged.factors.help': [
    'For each model. Empty keeps eigenvalues above 1; 0 uses the inputs themselves.',
    '每个模型的因子个数。留空则保留大于 1 的特征值；填 0 则直接使用自变量。',
  ],
  'staged.hidden': ['Hidden units', '隐含层节点数'],
  'staged.hidden.help': ['The size of each of the network’s hidden layers.', '网络各隐含层的节点数。'],
  'staged.stage': ['Model {number}', '模型 {number}'],
  'staged.average': ['Weighted average', '加权平均'],
  'staged.whole': ['Staged network', '组合网络'],
  'staged.comparison': ['Comparison with the single models', '与各单一模型的比较'],
  'staged.stages': ['First-stage models', '第一阶段模型'],
  'staged.kept': ['Inputs kept', '保留的自变量'],
  'staged.search': ['Search for the weights', '权重搜索'],
  'staged.searchError': ['Out-of-fold mean squared error', '折外均方误差'],
  'staged.how': [
    'The models’ weights ({weights}) were searched in steps of 0.05, and the network was trained by L-BFGS, both on out-of-fold outputs.',
    '各模型的权重（{weights}）以 0.05 为步长搜索，网络用 L-BFGS 训练，两者均使用折外输出。',
  ],
  'staged.factored': [
    'The models used {counts} varimax-rotated principal components.',
    '各模型分别使用 {counts} 个经最大方差旋转的主成分因子。',
  ],
  'staged.reading': [
    '{measure} was {whole} for the staged network, {singles} for the single models, and {average} for their weighted average.',
    '组合网络的 {measure} 为 {whole}，各单一模型为 {singles}，加权平均为 {average}。',
  ],
  'staged.gains': ['These differences were not tested for significance.', '上述差异未作显著性检验。'],
  'staged.noGain': [
    'The staged network therefore did not improve on the best single model.',
    '组合网络未优于最好的单一模型。',
  ],
  'example.warning': ['Early warning of financial distress', '财务危机预警'],
  'example.warning.help': [
    'Simulated. Matched sampling, screening and factors, then two years’ logistic models into a network.',
    '模拟数据。配对抽样、指标筛选、因子分析，再将两个年度的 Logistic 模型组合进网络。',
  ],
  'example.warning.firm': ['Firm', '公司'],
  'example.warning.industry': ['Industry', '行业'],
  'example.warning.assets': ['Total assets', '总资产'],
  'example.warning.distress': ['Distress', '财务危机'],
  'staged.group': ['Model {number} drew on {names}.', '模型 {number} 的候选自变量为 {names}。'],
} as const satisfies Messages;
