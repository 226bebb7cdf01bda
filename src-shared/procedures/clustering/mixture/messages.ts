import type { Messages } from '@shared/locales/text';

export const messages = {
  mixture: ['Finite Mixture', '有限混合模型'],
  'mixture.help': [
    'Fit a mixture of normal distributions by EM, to find the subgroups behind a lumpy distribution.',
    '用 EM 算法拟合正态混合分布，找出多峰分布背后的子总体。',
  ],
  'mixture.methods': [
    'A mixture of normal distributions was fitted to {variables} by the EM algorithm, from several starts (random seed {seed}).',
    '用 EM 算法从多个初值出发，对 {variables} 拟合正态混合分布（随机种子 {seed}）。',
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
  'mixture.table': ['Components', '各成分的参数'],
  'mixture.density': ['Fitted distribution of {name}', '{name} 的拟合分布'],
  'mixture.observed': ['Observed', '观测频数'],
  'mixture.fitted': ['Mixture', '混合分布'],
  'mixture.numbered': ['Component {number}', '成分 {number}'],
  'mixture.fit': ['Fit', '拟合优度'],
  'mixture.fitNote': ['On {count} cases. A lower BIC is better.', '基于 {count} 个样本。BIC 越小越好。'],
  'mixture.bicChart': ['BIC by number of components', '不同成分个数的 BIC'],
  'mixture.unsettled': [
    'EM was still creeping when it stopped, as happens when components overlap. Try fewer.',
    'EM 算法停止时尚未完全收敛，通常是各成分重叠所致。可减少成分个数。',
  ],
  'mixture.fullMethod': ['Each component has its own covariance matrix.', '各成分有各自的协方差矩阵。'],
  'mixture.diagonalMethod': [
    'Each component has its own variances, and no correlations.',
    '各成分有各自的方差，变量之间不相关。',
  ],
  'mixture.byBic': [
    'The number of components was chosen by BIC among {counts}, on {count} cases.',
    '基于 {count} 个样本，按 BIC 在 {counts} 中选择成分个数。',
  ],
  'mixture.reading': [
    'The fit has {count} {count|component|components} (log likelihood {logLikelihood}, BIC {bic}).',
    '模型含 {count} 个成分（对数似然 {logLikelihood}，BIC {bic}）。',
  ],
  'mixture.part': [
    'Component {number} holds {share} of the cases, with {name} around {mean} (SD {sd}).',
    '成分 {number} 占 {share}，{name} 的平均值为 {mean}（标准差 {sd}）。',
  ],
} as const satisfies Messages;
