import type { Messages } from '@shared/locales/text';

export const messages = {
  concepts: ['Concept-Tree Condensation', '概念树浓缩'],
  'concepts.help': [
    'Generalise each variable up its hierarchy, merge the rows that become equal, and read off rules.',
    '将各变量沿概念树向上概化，合并相同的行并计数，提取规则。',
  ],
  'concepts.methods': [
    '{variables} {variables|was|were} generalised to at most {threshold} concepts each by attribute-oriented induction, and equal rows were merged and counted.',
    '用面向属性的归纳法将 {variables} 各自概化为至多 {threshold} 个概念，合并相同的行并计数。',
  ],
  'concepts.target': ['Rules for', '规则的结论变量'],
  'concepts.target.help': ['Optional. Give rules that predict this variable.', '可选。提取用于判断此变量的规则。'],
  'concepts.threshold': ['Most concepts per variable', '每个变量的概念数上限'],
  'concepts.threshold.help': [
    'Each variable climbs its tree until it has no more than this. A number with no tree is cut into bands of equal counts.',
    '各变量沿概念树上升，直到取值不超过此数。没有概念树的数值变量按等频划分区间。',
  ],
  'concepts.trees': ['Concept trees', '概念树'],
  'concepts.trees.help': [
    'A line such as [city], then lines such as East: Shanghai, Nanjing. For numbers: young: <30.',
    '先写一行 [城市]，再写如“华东: 上海, 南京”的各行。数值写法如“青年: <30”。',
  ],
  'concepts.minCount': ['Fewest cases in a merged row', '合并行的最少样本数'],
  'concepts.minCount.help': ['Rarer combinations are dropped as noise.', '样本更少的组合视为噪声而舍弃。'],
  'concepts.needsNames': [
    'Start each concept tree with its variable’s name in square brackets, such as [city].',
    '每棵概念树请以方括号中的变量名开头，如 [城市]。',
  ],
  'concepts.removed': [
    '{names} {names|has|have} more than {threshold} values and no concept tree, and so cannot be generalised.',
    '{names} 的取值超过 {threshold} 个且没有概念树，无法概化，已去除。',
  ],
  'concepts.allRare': [
    'No combination has {min} cases. Lower the limit, or use fewer variables or concepts.',
    '没有任何组合达到 {min} 个样本。请降低下限，或减少变量或概念数。',
  ],
  'concepts.rareDropped': [
    '{count} merged {count|row|rows} with fewer than {min} cases {count|was|were} dropped.',
    '舍弃样本少于 {min} 个的合并行 {count} 行。',
  ],
  'concepts.table': ['Generalisation', '属性概化'],
  'concepts.how': ['Treatment', '处理方式'],
  'concepts.how.kept': ['Kept as it is', '保持不变'],
  'concepts.how.climbed': ['Climbed its tree', '沿概念树概化'],
  'concepts.how.banded': ['Cut into bands', '划分区间'],
  'concepts.how.removed': ['Removed', '去除'],
  'concepts.concepts': ['Concepts', '概念'],
  'concepts.condensed': ['Condensed table', '浓缩后的数据表'],
  'concepts.condensedNote': [
    'Each row is also a characteristic rule, true of its percent of the cases. The whole table is a new dataset.',
    '每一行同时是一条特征规则，适用于相应百分比的样本。完整的表已存为新数据集。',
  ],
  'concepts.chart': ['The commonest combinations', '最常见的组合'],
  'concepts.mergedRow': ['Merged row', '合并行'],
  'concepts.reading': [
    '{rows} rows condense to {count}. The commonest ({first}) holds {share} of the cases.',
    '{rows} 行浓缩为 {count} 行。最常见的组合（{first}）占全部样本的 {share}。',
  ],
} as const satisfies Messages;
