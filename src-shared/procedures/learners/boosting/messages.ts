import type { Messages } from '@shared/locales/text';

export const messages = {
  boosting: ['Gradient Boosting', '梯度提升树'],
  'boosting.help': [
    'Add up hundreds of small trees, each mending the errors of those before it. Gaps and categories need no preparing.',
    '逐棵叠加数百棵小树，每棵修正此前的误差。缺失值和分类变量无需预处理。',
  ],
  'learner.boosting': ['Gradient-boosted trees', '梯度提升树'],
  'model.boosted': ['Gradient boosting with {count} {count|tree|trees}', '梯度提升树（{count} 棵树）'],
  'boosting.methods': [
    'Histogram-based gradient-boosted trees ({@friedman2001}) were trained to predict {target} from {inputs}.',
    '以 {inputs} 为自变量，训练基于直方图的梯度提升树（{@friedman2001}）预测 {target}。',
  ],
  'tuned.trees': ['Trees', '树的数量'],
  'tuned.trees.help': [
    'Leave empty to stop when further trees no longer help on held-out rows.',
    '留空则在继续加树不再降低留出误差时提前停止。',
  ],
  'boosting.learningRate': ['Learning rate', '学习率'],
  'boosting.learningRate.help': [
    'The share of each tree’s correction that is applied. A smaller one needs more trees. Leave empty to suit the data.',
    '每棵树的修正量被采用的比例，越小所需的树越多。留空则根据数据确定。',
  ],
  'boosting.depth': ['Greatest depth', '最大深度'],
  'boosting.depth.help': [
    'How many questions a tree may ask of a row. Leave empty for a mixture of depths that suits the data.',
    '每棵树对一个样本最多判断几次。留空则根据数据混合使用多种深度。',
  ],
  'boosting.subsample': ['Share of rows per tree', '每棵树的样本比例'],
  'boosting.subsample.help': [
    'Each tree chooses its splits on a random share of the rows, from 0.1 to 1. Leave empty to suit the data.',
    '每棵树在随机抽取的部分样本上选择分裂点，取值 0.1～1。留空则根据数据确定。',
  ],
  'boosting.penalty': ['Leaf penalty (L2)', '叶节点惩罚系数（L2）'],
  'boosting.penalty.help': [
    'Draws the values of small leaves towards zero. Leave empty to suit the data.',
    '使样本较少的叶节点的取值向零收缩。留空则根据数据确定。',
  ],
  'boosting.squaredError': ['squared error', '平方误差'],
  'boosting.crossEntropy': ['cross-entropy', '交叉熵'],
  'boosting.design': [
    'The loss was the {loss}, with a learning rate of {learningRate} and an L2 penalty of {penalty} on the leaf values. Each tree had a depth limit of {depth} and at least {smallestLeaf} {smallestLeaf|case|cases} in a leaf, and chose its splits on a random {subsample} of the cases. Each split compared {tried} randomly drawn {tried|input|inputs}, at about {cells} randomly placed cuts among at most {bins} bins.',
    '损失函数为{loss}，学习率为 {learningRate}，叶节点取值的 L2 惩罚系数为 {penalty}。每棵树的深度上限为 {depth}，叶节点至少含 {smallestLeaf} 个样本，并在随机抽取的 {subsample} 的样本上选择分裂点。每次分裂随机抽取 {tried} 个候选变量，在至多 {bins} 个分箱中比较约 {cells} 个位置随机的切分点。',
  ],
  'boosting.depths': ['{min} to {max} in turn', '{min}～{max}（依次轮换）'],
  'boosting.unfilled': ['Missing values handled by the trees', '缺失值由树直接处理'],
  'boosting.gaps': [
    'Missing values of {names} were not imputed: each split sent them to the side that it had learnt for them.',
    '{names} 的缺失值未作填补，而由每次分裂学习其所属的分支。',
  ],
  'boosting.categories': [
    'The categories of {names} were split directly into two groups, in the order of their mean gradients.',
    '{names} 的各类别按平均梯度排序后直接分为两组。',
  ],
  'boosting.stopped': [
    'Early stopping, with a limit of {most} trees, found that {best} trees minimised {tuning}.',
    '采用提前停止法（上限 {most} 棵树），{best} 棵树时{tuning}最小。',
  ],
  'boosting.refitted': [
    'The number was then raised in proportion to the cases in the whole training set.',
    '随后按全部训练样本的数量等比例增加树的数量。',
  ],
  'boosting.bestTrees': ['Trees with the least held-out error', '留出误差最小时树的数量'],
  'boosting.curve': ['Error by the number of trees', '误差随树的数量的变化'],
  'boosting.scaledError': ['Mean squared error (scaled)', '均方误差（标准化）'],
  'boosting.brier': ['Brier score', 'Brier 分数'],
  'boosting.heldOut': ['Held out', '留出样本'],
  'boosting.fewerTrees': [
    'Only {count} trees of this depth fit in a model file, so no more were grown.',
    '按当前深度，模型文件最多容纳 {count} 棵树，因此未继续增加。',
  ],
} as const satisfies Messages;
