import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Answer a new case from the most similar known ones, as in estimating cost from like projects. Irrelevant inputs spoil the distances: drop them with {select-inputs}, or use {forest}.',
    '根据最相似的已知样本作出判断，如参照类似工程估算造价。无关变量会干扰距离，可先用{select-inputs}剔除，或改用{forest}。',
  ],
  method: [
    'k-nearest neighbours averages the k closest rows on scaled inputs, tuning k if it is empty. Template matching picks the nearest class mean, and fuzzy membership the class with the greatest product of Gaussian memberships.',
    'k 近邻对缩放后距离最近的 k 行取平均，k 留空时自动选择。模板匹配取最近的类均值；模糊隶属度法取各高斯隶属度乘积最大的类。',
  ],
  reading: [
    'A training row is its own nearest neighbour, so ignore the training score. A small k follows local detail and noise, and a large k smooths. A saved k-nearest-neighbours model holds the training rows, so share it as you would the data.',
    '训练样本的最近邻就是它自己，因此训练得分没有参考价值。k 小则贴近局部细节和噪声，k 大则更平滑。保存的 k 近邻模型包含训练样本，分享时应与原始数据同等对待。',
  ],
};
