import type { Messages } from '@shared/locales/text';

export const messages = {
  forest: ['Random Forest', '随机森林'],
  'forest.help': [
    'Average hundreds of randomised trees. It copes well with thresholds, outliers and mixed inputs.',
    '对数百棵随机生成的树取平均，善于处理阈值效应、异常值和混合类型的自变量。',
  ],
  'forest.methods': [
    'A random forest ({@breiman2001}) of CART trees, each grown on a bootstrap sample, was trained to predict {target} from {inputs}.',
    '以 {inputs} 为自变量，在自助样本上生成多棵 CART 树构成随机森林（{@breiman2001}），预测 {target}。',
  ],
  'forest.trees': ['Trees', '树的数量'],
  'forest.trees.help': ['300 unless given, or 100 above 10,000 rows.', '默认 300 棵；样本超过 10,000 个时为 100 棵。'],
  'tuned.tried': ['Candidate inputs per split', '每次分裂的候选变量数'],
  'tuned.tried.help': [
    'How many inputs are drawn at random for each split (mtry). Leave empty to tune it.',
    '每次分裂时随机抽取的自变量个数（mtry）。留空则自动调整。',
  ],
} as const satisfies Messages;
