import type { Messages } from '@shared/locales/text';

export const messages = {
  concepts: ['Concept-Tree Condensation', '概念树浓缩'],
  'concepts.help': [
    'Generalise each variable up its hierarchy, merge the rows that become equal, and read off rules.',
    '将各变量沿概念树向上概化，合并相同的行并计数，提取规则。',
  ],
  'concepts.methods': [
    'Variables were generalised by attribute-oriented induction ({@han1992}) with a threshold of {threshold} concepts, and identical rows were merged and counted.',
    '采用面向属性的归纳法（{@han1992}）概化各变量，概化阈值为 {threshold} 个概念，合并相同的行并计数。',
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
    'Combinations with a frequency below {min} were discarded ({count} in all).',
    '舍弃频数低于 {min} 的组合，共 {count} 个。',
  ],
  'concepts.table': ['Generalisation', '属性概化'],
  'concepts.how': ['Treatment', '处理方式'],
  'concepts.how.kept': ['Unchanged', '保持不变'],
  'concepts.how.climbed': ['Concept tree', '沿概念树概化'],
  'concepts.how.banded': ['Discretised', '等频离散化'],
  'concepts.how.removed': ['Removed', '去除'],
  'concepts.concepts': ['Concepts', '概念'],
  'concepts.condensed': ['Condensed table', '浓缩后的数据表'],
  'concepts.condensedNote': [
    'There are {count} combinations. Each is a characteristic rule that holds for the stated percentage of cases.',
    '共 {count} 个组合。每个组合即一条特征规则，适用于相应百分比的样本。',
  ],
  'concepts.chart': ['Most frequent combinations', '频数最高的组合'],
  'concepts.mergedRow': ['Combination', '组合'],
  'concepts.reading': [
    'The {rows} cases were condensed into {count} {count|combination|combinations}, of which the most frequent ({first}) covered {share}.',
    '{rows} 个样本浓缩为 {count} 个组合，其中频数最高的组合（{first}）占 {share}。',
  ],
  'concepts.methods.kept': ['{names} kept {names|its|their} original values.', '{names} 保留原有取值。'],
  'concepts.methods.climbed': ['Concept trees were used for {names}.', '沿概念树概化的变量为 {names}。'],
  'concepts.withConcepts': ['{name} ({concepts})', '{name}（{concepts}）'],
  'concepts.methods.banded': [
    '{names} {names|was|were} discretised into intervals of equal frequency.',
    '{names} 按等频法离散化。',
  ],
  'concepts.methods.removed': [
    '{names} had too many values and no concept tree, and {names|was|were} removed.',
    '{names} 取值过多且没有概念树，予以剔除。',
  ],
  'concepts.methods.rules': [
    'Decision rules for {name} were derived from the most frequent combinations, omitting conditions that did not raise their confidence.',
    '由频数最高的各组合提取 {name} 的决策规则，并略去不能提高置信度的条件。',
  ],
} as const satisfies Messages;
