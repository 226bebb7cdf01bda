import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'See the structure of many numeric variables on one map, and spot cases that fall among another label’s. For a plain division into groups, or with few rows, use {kmeans}.',
    '在一张图上观察多个数值变量的结构，并发现混在其他类别中的可疑样本。只需简单分组或样本较少时，请用{kmeans}。',
  ],
  method: [
    'A grid of units starts on the first two principal components. Each row pulls its nearest unit and that unit’s neighbours towards it, over a narrowing neighbourhood. k-means then groups the units. Known labels are compared with the map but do not train it.',
    '网格神经元从前两个主成分的平面出发，每个样本把最近的神经元及其邻居拉向自己，邻域逐渐缩小，最后用 k 均值对神经元分组。已知类别只用于对照，不参与训练。',
  ],
  reading: [
    'The verdict calls the clusters clear only if the cases thin out between them. In the U-matrix, valleys are clusters and ridges are borders. Hits count each unit’s rows, and component planes that look alike belong to related variables. Quantisation error measures fit, and topographic error how often the map tears neighbours apart; lower is better.',
    '只有类间样本明显稀疏时，结论才称各类分离清晰。U 矩阵中的谷地是类，山脊是类间边界。命中图显示各神经元的样本数；分量平面相似的变量彼此相关。量化误差衡量拟合程度，拓扑误差衡量相邻关系被破坏的比例，都是越小越好。',
  ],
};
