import type { Messages } from '@shared/locales/text';

export const messages = {
  'tuned.sets': ['Fuzzy sets per input', '每个输入的模糊集数'],
  'tuned.sets.help': [
    'A grid has a rule for every combination of sets, so it suits only a few inputs.',
    '网格划分为每种模糊集组合生成一条规则，只适合自变量较少的情形。',
  ],
  'tuned.rules': ['Rules', '规则数'],
  'tuned.rules.help': [
    'The number of clusters that become rules. Leave empty to choose by cross-validation.',
    '生成规则的聚类个数。留空则通过交叉验证选择。',
  ],
  anfis: ['Fuzzy Network (ANFIS)', '模糊神经网络（ANFIS）'],
  'anfis.help': ['Learn fuzzy if-then rules and their membership functions.', '学习模糊“如果—那么”规则及其隶属函数。'],
  'anfis.methods': [
    'A first-order Sugeno fuzzy system with Gaussian membership functions (ANFIS; {@jang1993}) was trained to predict {target} from {inputs}.',
    '以 {inputs} 为自变量，训练采用高斯隶属函数的一阶 Sugeno 模糊系统（ANFIS；{@jang1993}）预测 {target}。',
  ],
  'anfis.gridMethods': [
    'Its rules started from a grid partition of the inputs and were fitted by hybrid learning.',
    '初始规则由输入空间的网格划分得到，用混合学习算法拟合。',
  ],
  'anfis.clusterMethods': [
    'Its rules started from k-means clusters of the inputs and were fitted by hybrid learning.',
    '初始规则由输入的 k 均值聚类得到，用混合学习算法拟合。',
  ],
  'anfis.start': ['Starting rules', '初始规则'],
  'anfis.start.help': [
    'Automatic uses a grid for up to three inputs, and clusters for more.',
    '自动：输入不超过三个时用网格划分，否则用聚类。',
  ],
  'anfis.start.auto': ['Automatic', '自动'],
  'anfis.start.grid': ['Grid', '网格划分'],
  'anfis.start.cluster': ['Clusters', '聚类'],
  'anfis.ruleExplosion': [
    'A grid of {size} sets on each of {inputs} inputs has {size}^{inputs} rules, and at most {max} can be learned. Start from clusters, or use fewer inputs or sets.',
    '{inputs} 个输入各取 {size} 个模糊集，将产生 {size}^{inputs} 条规则，而最多只能学习 {max} 条。请改用聚类生成规则，或减少自变量或模糊集。',
  ],
  'anfis.tooManyRules': [
    '{size} rules on {inputs} inputs are too many: the limit is {max}. Use fewer rules or inputs, or principal components.',
    '{inputs} 个输入下 {size} 条规则过多，上限为 {max} 条。请减少规则或自变量，或使用主成分。',
  ],
  'anfis.memberships': ['Membership functions: {name}', '隶属函数：{name}'],
  'anfis.membership': ['Membership', '隶属度'],
  'anfis.then': ['Then {name} =', '那么 {name} ='],
  'anfis.thenScore': ['Then the score of “{name}” =', '那么“{name}”的得分 ='],
  'anfis.firing': ['Mean firing', '平均激活度'],
  'anfis.premisesNote': [
    'Each cell gives the centre and the name of a fuzzy set. For a category, 1 means yes and 0 means no.',
    '各单元格为模糊集的中心及其名称。对于类别，1 表示“是”，0 表示“否”。',
  ],
  'anfis.consequents': ['Consequent parameters', '结论参数'],
  'anfis.rulesNote': [
    'Each consequent is linear in the inputs, in their original units; for classes it is a score. The output is their mean, weighted by the firing strengths.',
    '每条规则的结论是输入（原始单位）的线性函数；分类时为得分。输出为各规则按激活度加权的平均。',
  ],
  'anfis.sets': ['Fuzzy sets', '模糊集'],
  'anfis.constant': ['Constant', '常数项'],
  'anfis.centre': ['Centre', '中心'],
  'anfis.unmoved': [
    'Adjusting the membership functions did not lower the held-out error, so only the consequents were fitted, by least squares.',
    '调整隶属函数未能降低留出样本的误差，故仅用最小二乘法拟合结论参数。',
  ],
} as const satisfies Messages;
