import type { Messages } from '@shared/locales/text';

export const messages = {
  mixture: ['Finite Mixture', '有限混合模型'],
  'mixture.help': [
    'Fit a mixture of normal distributions by EM, to find the subgroups behind a lumpy distribution.',
    '用 EM 算法拟合正态混合分布，找出多峰分布背后的子总体。',
  ],
  'mixture.methods': [
    'A finite mixture of normal distributions was fitted by the EM algorithm ({@dempster1977}).',
    '采用 EM 算法（{@dempster1977}）拟合有限正态混合模型。',
  ],
  'mixture.components': ['Components', '成分个数'],
  'mixture.components.help': ['Leave it empty to choose by BIC.', '留空则按 BIC 选择。'],
  'mixture.covariance': ['Within a component', '成分内部'],
  'mixture.covariance.help': [
    'Correlations need about five cases per variable in each component.',
    '估计相关性时，每个成分的样本数约需达到变量数的 5 倍。',
  ],
  'mixture.covariance.auto': ['Automatic', '自动'],
  'mixture.covariance.full': ['Variables may correlate', '变量可以相关'],
  'mixture.covariance.diagonal': ['Variables are independent', '变量相互独立'],
  'mixture.collapsed': [
    '{count} {count|component|components} cannot be fitted: one always shrinks onto a few cases or equal values. Try fewer, and leave out collinear variables.',
    '无法拟合 {count} 个成分：总有一个成分收缩到少数样本或相同取值上。请减少成分，并去掉共线的变量。',
  ],
  'mixture.table': ['Parameters of the components', '各成分的参数'],
  'mixture.density': ['Fitted distribution of {name}', '{name} 的拟合分布'],
  'mixture.observed': ['Observed', '观测频数'],
  'mixture.fitted': ['Mixture', '混合分布'],
  'mixture.numbered': ['Component {number}', '成分 {number}'],
  'mixture.fit': ['Goodness of fit', '拟合优度'],
  'mixture.fitNote': [
    'Based on {count} cases. A lower BIC indicates a better model.',
    '基于 {count} 个样本。BIC 越小，模型越优。',
  ],
  'mixture.bicChart': ['BIC by number of components', '不同成分个数的 BIC'],
  'mixture.unsettled': [
    'EM was still creeping when it stopped, as happens when components overlap. Try fewer.',
    'EM 算法停止时尚未完全收敛，通常是各成分重叠所致。可减少成分个数。',
  ],
  'mixture.fullMethod': ['Each component had its own covariance matrix.', '各成分有各自的协方差矩阵。'],
  'mixture.diagonalMethod': [
    'Each component had its own diagonal covariance matrix.',
    '各成分有各自的对角协方差矩阵。',
  ],
  'mixture.byBic': [
    'The number of components, {count}, was chosen by BIC among {counts}.',
    '在候选值 {counts} 中，按 BIC 确定成分个数为 {count}。',
  ],
  'mixture.reading': [
    'The model had {count} {count|component|components} (log likelihood {logLikelihood}, BIC {bic}).',
    '模型含 {count} 个成分（对数似然 {logLikelihood}，BIC {bic}）。',
  ],
  'mixture.part': [
    'Component {number} had a weight of {share}, and a mean {name} of {mean} (SD {sd}).',
    '成分 {number} 的权重为 {share}，{name} 的均值为 {mean}（标准差 {sd}）。',
  ],
  'mixture.givenCount': ['The number of components was set to {count}.', '成分个数设定为 {count}。'],
  'mixture.startMethods': [
    'Each mixture was fitted from the best of {starts} starts (random seed {seed}).',
    '每个混合模型从 {starts} 组初值中择优拟合（随机种子 {seed}）。',
  ],
  'mixture.sampleMethods': [
    'The search used a random sample of {count} cases (seed {seed}), and the chosen model was refitted to all cases.',
    '模型搜索基于随机抽取的 {count} 个样本（随机种子 {seed}），选定的模型再用全部样本重新拟合。',
  ],
  'mixture.unconverged': [
    'The algorithm reached its limit of iterations before converging.',
    '算法达到迭代次数上限时尚未收敛。',
  ],
  'mixture.assigned': ['Each case was assigned to its most probable component.', '各样本归入后验概率最大的成分。'],
} as const satisfies Messages;
