import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Find which of many candidate inputs a target needs, keeping the original variables. To blend them into new ones use {factor}. For a final model, select inside its own wizard, or its scores will be too good.',
    '从众多候选自变量中找出真正需要的几个，保留原变量。要合成新变量请用{factor}。建立最终模型时，请在该模型的向导中筛选，否则评分会偏高。',
  ],
  method: [
    'The genetic algorithm minimises the extended BIC of a regression with curved terms. Newton saliency prunes a small network. Both start from the 40 inputs that correlate best with the target. Rough sets cut numbers into bands, and find a reduct that settles the target as well as all the inputs do.',
    '遗传算法使含非线性项的回归的扩展 BIC 最小；牛顿显著性法对一个小网络逐个剪除输入；两者都从与因变量相关性最强的 40 个变量开始。粗糙集先把数值离散化，再求与全部属性依赖度相同的约简。',
  ],
  reading: [
    'Compare the cross-validated error with and without the selection: if it is not significantly higher, there is no sign that the dropped inputs are needed. A dropped input may still be related to the target, since a similar one can stand in for it.',
    '比较筛选前后的交叉验证误差：若筛选后没有显著升高，则没有证据表明需要被剔除的变量。被剔除不等于与因变量无关，它可能只是被相似的变量替代了。',
  ],
};
