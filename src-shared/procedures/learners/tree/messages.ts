import type { Messages } from '@shared/locales/text';

export const messages = {
  tree: ['Decision Tree', '决策树'],
  'tree.help': [
    'Grow a pruned tree with readable rules, from the data or as a summary of a trained network.',
    '生成经过剪枝的决策树和易读的规则，也可用于概括训练好的神经网络。',
  ],
  'tree.methods': [
    'A decision tree was grown to predict {target} from {inputs}.',
    '以 {inputs} 为自变量，建立决策树预测 {target}。',
  ],
  'tree.method': ['Method', '方法'],
  'tree.method.help': [
    'CART splits in two and also predicts numbers. C4.5 and ID3 give each category a branch; ID3 cuts numbers into three bands.',
    'CART 每次二分，也可预测数值。C4.5 和 ID3 为每个类别各设一个分支；ID3 将数值分为三段。',
  ],
  'tree.method.cart': ['CART', 'CART'],
  'tree.method.c45': ['C4.5', 'C4.5'],
  'tree.method.id3': ['ID3', 'ID3'],
  'tree.prune': ['Prune the tree', '剪枝'],
  'tree.prune.help': ['Cut back the branches that only fit noise.', '剪去只是在拟合噪声的分支。'],
  'tuned.depth': ['Greatest depth', '最大深度'],
  'tuned.depth.help': [
    'The most questions on the way to a leaf. A summary stops at 4 unless told otherwise.',
    '到达叶节点前最多的判断次数。概括模型时默认为 4。',
  ],
  'tree.summarise': ['Learn from', '学习对象'],
  'tree.summarise.help': [
    'Train another model first, and grow the tree on its answers to put it into rules.',
    '先训练另一个模型，再根据其输出生成决策树，从而提取规则。',
  ],
  'tree.summarise.data': ['The data', '原始数据'],
  'tree.summarise.network': ['A trained BP network', '训练好的 BP 神经网络'],
  'tree.summarise.svm': ['A trained support vector machine', '训练好的支持向量机'],
  'tree.summarise.forest': ['A trained random forest', '训练好的随机森林'],
  'tree.needsClasses': [
    '{method} predicts classes only. Use CART for numbers.',
    '{method} 只能预测类别。预测数值请使用 CART。',
  ],
  'tree.rules': ['Rules', '规则'],
  'tree.rule': ['Rule', '规则'],
  'tree.if': ['If', '如果'],
  'tree.then': ['Then', '那么'],
  'tree.share': ['Confidence', '置信度'],
  'tree.and': ['{first} and {second}', '{first} 且 {second}'],
  'tree.always': ['Always', '任何情况'],
  'tree.allRows': ['All cases', '全部样本'],
  'tree.atMost': ['{name} ≤ {high}', '{name} ≤ {high}'],
  'tree.above': ['{name} > {low}', '{name} > {low}'],
  'tree.between': ['{low} < {name} ≤ {high}', '{low} < {name} ≤ {high}'],
  'tree.isNot': ['{name} ≠ {values}', '{name} ≠ {values}'],
  'tree.missing': ['{name} is missing', '{name} 缺失'],
  'tree.present': ['{name} is present', '{name} 未缺失'],
  'tree.rulesNote': [
    'Counts and predictions are those of the training cases. A missing value is read as the median or mode.',
    '样本数和预测值来自训练样本。缺失值按中位数或众数处理。',
  ],
  'tree.summaryNote': [
    'These rules describe the summarised model’s predictions, not the data. The counts include recombined copies of the training cases.',
    '这些规则描述的是被概括模型的输出，而非原始数据。样本数中包含训练样本的重组副本。',
  ],
  'tree.partlyDrawn': [
    'Nodes marked … divide further, into {count} leaves in all.',
    '标有 … 的节点还会继续分裂，共有 {count} 个叶节点。',
  ],
  'tree.byComplexity': ['It was pruned by cost-complexity.', '采用代价复杂度法剪枝。'],
  'tree.pessimistic': ['It was pruned by pessimistic error estimates.', '采用悲观误差估计法剪枝。'],
  'tree.unpruned': ['It was not pruned.', '未进行剪枝。'],
  'tree.summaryMethods': [
    'The tree was fitted to another model’s predictions ({teacher}) for the training cases, which were supplemented to 2,000 with recombined copies.',
    '决策树拟合的是{teacher}对训练样本的输出；样本不足 2,000 个时以重组的副本补足。',
  ],
  'tree.reading': [
    'The tree had {leaves} {leaves|leaf|leaves} and a depth of {depth}.',
    '决策树共有 {leaves} 个叶节点，深度为 {depth}。',
  ],
  'tree.fidelity.classification': [
    'It agreed with the summarised model for {share} of the scored cases.',
    '在参与评价的样本中，其分类与被概括模型的一致率为 {share}。',
  ],
  'tree.fidelity.regression': [
    'It reproduced {share} of the variance in the summarised model’s predictions.',
    '它再现了被概括模型预测值方差的 {share}。',
  ],
  'example.churnRules': ['Rules for who leaves', '客户流失规则提取'],
  'example.churnRules.help': [
    'Draw a pruned tree of the telecom customers, and read its rules. Simulated data.',
    '为电信客户生成剪枝后的决策树并解读其规则。数据为模拟生成。',
  ],
  'tree.how.cart': ['The algorithm was CART ({@breiman1984}).', '采用 CART 算法（{@breiman1984}）。'],
  'tree.how.c45': ['The algorithm was C4.5 ({@quinlan1993}).', '采用 C4.5 算法（{@quinlan1993}）。'],
  'tree.how.id3': ['The algorithm was ID3 ({@quinlan1986}).', '采用 ID3 算法（{@quinlan1986}）。'],
} as const satisfies Messages;
