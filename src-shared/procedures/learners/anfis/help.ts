import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Model a smooth relation of a few inputs as fuzzy if-then rules. Rules multiply with the inputs, so with many, condense them first or use {network}. For crisp rules use {tree}.',
    '用模糊“如果—那么”规则描述少数几个自变量的平滑关系。规则数随自变量个数迅速增长，变量多时应先降维或改用{network}；需要界限分明的规则请用{tree}。',
  ],
  method: [
    'A first-order Sugeno system with Gaussian sets. Least squares fits the rules’ conclusions, and gradient steps move the sets. Rules start from a grid for up to three inputs, and otherwise from k-means clusters; there can be at most 256.',
    '采用高斯隶属函数的一阶 Sugeno 系统：用最小二乘估计规则后件，用梯度法调整隶属函数。自变量不超过三个时按网格生成初始规则，否则按 k 均值聚类生成，最多 256 条。',
  ],
  reading: [
    'The membership charts show what each fuzzy set covers. Each rule concludes with a linear equation, and the answer averages them by how strongly each fires. A rule with a low mean firing rests on few rows.',
    '隶属函数图显示各模糊集覆盖的范围。每条规则的结论是一个线性方程，最终输出按各规则的激活强度加权平均。平均激活强度低的规则只有很少的样本支持。',
  ],
};
