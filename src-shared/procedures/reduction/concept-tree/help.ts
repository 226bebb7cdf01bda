import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Boil a long, detailed table down to a few general rows and rules. To add broader categories without merging rows use {hierarchy}, and for rules that are tested on unseen rows use {tree}.',
    '把冗长的明细表浓缩为少量概括性的行和规则。只想添加上层类别而不合并行，请用{hierarchy}；需要经过测试的预测规则，请用{tree}。',
  ],
  method: [
    'Attribute-oriented induction: each variable climbs the concept tree that you give, or is cut into bands if numeric, until it has few enough concepts. Rows that have become equal are merged and counted.',
    '采用面向属性的归纳：各变量沿给定的概念树向上概化，数值变量也可分段，直到概念数不超过上限，再合并相同的行并计数。',
  ],
  reading: [
    'Each merged row is a rule that is true of its percent of the cases, and the whole table becomes a new dataset. The rules describe this data only; distrust those with few cases.',
    '每个合并行即一条特征规则，百分比是它覆盖的样本比例；整张表另存为新数据集。规则只描述现有数据，样本很少的规则不可轻信。',
  ],
};
