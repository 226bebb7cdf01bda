import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Condense variables that are related in curved ways, when you have plenty of rows. Try {factor} first: it is faster, and its factors can be named.',
    '变量之间呈非线性关系且样本充足时，用于降维。建议先试{factor}：它更快，因子也便于解释。',
  ],
  method: [
    'A network learns to rebuild the standardised variables through a narrow layer, whose values are the new features. Its tanh layers are pretrained one by one and then tuned together, on at most 5,000 rows and 100 principal components.',
    '让网络经过一个狭窄的中间层重构标准化后的变量，该层的输出即为新特征。各 tanh 层先逐层预训练，再整体微调，最多使用 5000 行和前 100 个主成分。',
  ],
  reading: [
    'The reconstruction error is measured on a held-out fifth of the rows: 0 is perfect, and about 1 is no better than the means. Prefer the autoencoder only if its error is significantly below that of as many principal components. Even that does not prove curved relations: a curve can also wind through a shapeless cloud.',
    '重构误差在留出的五分之一样本上计算：0 为完全重构，接近 1 则与只用均值无异。只有误差显著低于相同个数的主成分时，才值得使用自编码器。即便如此也不能证明变量之间存在非线性关系：曲线同样可以蜿蜒穿过没有结构的数据。',
  ],
};
