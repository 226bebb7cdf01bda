import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Condense many correlated indicators into a few, or find the dimensions of a questionnaire. For a ranking with cost indicators use {composite}. To feed a model, condense the inputs in that model’s own wizard, so that its test rows stay unseen.',
    '用于把众多相关指标浓缩为少数几个，或探索问卷的维度。含逆向指标的排名请用{composite}。若为建模降维，请在该模型的向导中设置，以免测试集信息泄漏。',
  ],
  method: [
    'Principal components or principal axes are extracted from the correlation matrix, by default those with eigenvalues above 1, or above their average if there are far more variables than rows. Varimax and promax use Kaiser normalisation. Scores are regression scores, and the composite weights them by each factor’s variance.',
    '从相关矩阵中提取主成分或主轴因子，默认保留特征值大于 1 者；变量远多于样本时，保留大于平均值者。最大方差和 Promax 旋转均作 Kaiser 正态化。因子得分按回归法估计，综合得分按各因子的方差贡献加权。',
  ],
  reading: [
    'A KMO of 0.6 or more and a significant Bartlett test mean that the data suits the method. Cumulative variance says how much is kept. Name each factor from its largest loadings, and check that a high score is a good thing before you use the composite ranking.',
    'KMO 不低于 0.6 且 Bartlett 检验显著，说明数据适合作因子分析。累计方差贡献率表示保留了多少信息。根据载荷最大的变量为因子命名；使用综合排名前，请确认各因子都是得分越高越好。',
  ],
};
