import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Get rules that people can read and apply by hand, from the data or as a summary of a trained model. One tree changes much with the sample, and {forest} is usually more accurate.',
    '用于得到易读、可手工套用的规则，既可直接从数据学习，也可用来概括已训练的模型。单棵树随样本变化较大，{forest}通常更准。',
  ],
  method: [
    'CART cuts the rows in two by Gini impurity or squared error, and prunes by cost-complexity. C4.5 uses the gain ratio and ID3 the information gain, with a branch per category and pessimistic pruning.',
    'CART 按基尼指数或平方误差二分样本，并作代价复杂度剪枝。C4.5 用信息增益率，ID3 用信息增益，每个类别一个分支，并作悲观剪枝。',
  ],
  reading: [
    'Follow a case from the root to a leaf; each leaf is one rule. A rule’s count and confidence come from the training rows, so distrust small leaves. For a summary of another model, fidelity is how closely the tree agrees with it.',
    '从根节点沿条件走到叶节点，每个叶节点就是一条规则。规则的样本数和置信度来自训练集，样本很少的规则不可轻信。概括其他模型时，保真度表示树与该模型的一致程度。',
  ],
};
