import type { Messages } from '../text';

export const transformRows = {
  'transform.noRowsLeft': ['No row would be left, so nothing was changed.', '这样将不剩任何行，因此未作更改。'],
  'transform.deselect.done': [
    '{count} of {total} rows {count|was|were} deselected. Deselected rows stay in the data but out of analyses.',
    '共 {total} 行，已取消选择 {count} 行。这些行仍保留在数据中，但不参与分析。',
  ],
  'transform.delete.done': ['{count} of {total} rows {count|was|were} deleted.', '共 {total} 行，已删除 {count} 行。'],

  sortCases: ['Sort Cases', '个案排序'],
  'sortCases.help': [
    'Order the rows by one or more variables. Chinese sorts by pinyin, and missing values go last.',
    '按一个或多个变量对各行排序。中文按拼音排序，缺失值排在最后。',
  ],
  'sortCases.by': ['Sort by', '排序依据'],
  'sortCases.by.help': ['The first decides; the next breaks its ties.', '先按第一个变量排序，相同时再按下一个。'],
  'sortCases.descending': ['Largest first', '降序变量'],
  'sortCases.descending.help': ['The variables to sort in descending order.', '按降序排列的变量。'],
  'selectCases.settled': [
    '{names} {names|keeps its|keep their} values and {names|is|are} no longer live, since the deleted rows were needed to compute {names|it|them}.',
    '{names} 的计算依赖被删除的行，因此保留现有数值，不再自动更新。',
  ],
  'sortCases.recompute': ['Recompute formulas that depend on row order', '重新计算依赖行序的公式'],
  'sortCases.recompute.help': [
    'In a dataset without a time, lags, differences and growth rates will follow the new order.',
    '数据集没有时间时，滞后、差分和增长率将按新的顺序计算。',
  ],
  'sortCases.orderMatters': [
    'Sorting would change the values of {names}. Allow them to be recomputed, or remove the formulas first.',
    '排序会改变 {names} 的值。请允许重新计算，或先移除公式。',
  ],
  'sortCases.up': ['{name} (ascending)', '{name}（升序）'],
  'sortCases.down': ['{name} (descending)', '{name}（降序）'],
  'sortCases.done': ['Sorted {count} {count|row|rows} by {keys}.', '已按 {keys} 对 {count} 行排序。'],

  selectCases: ['Select Cases', '选择个案'],
  'selectCases.help': ['Analyse only the rows that meet a condition.', '只分析满足条件的行。'],
  'selectCases.action': ['Action', '处理方式'],
  'selectCases.action.help': ['What happens to the rows.', '如何处理各行。'],
  'selectCases.action.deselect': ['Leave the other rows out of analyses', '分析时排除其余的行'],
  'selectCases.action.copy': ['Copy the selected rows to a new dataset', '将选中的行复制到新数据集'],
  'selectCases.action.delete': ['Delete the other rows', '删除其余的行'],
  'selectCases.action.clear': ['Select all rows again', '恢复选择所有行'],
  'selectCases.condition': ['Condition', '条件'],
  'selectCases.condition.help': [
    'Such as year >= 2015 AND region <> "Beijing".',
    '例如：年份 >= 2015 AND 地区 <> "北京"。',
  ],
  'selectCases.narrow': ['Only among the rows now selected', '仅在当前选中的行中选择'],
  'selectCases.narrow.help': [
    'Otherwise the condition replaces the current selection.',
    '不勾选时，新条件将取代当前的选择。',
  ],
  'selectCases.notCondition': [
    'The condition must be true or false for each row, as age > 30 is.',
    '条件在每一行的结果必须为真或假，如 年龄 > 30。',
  ],
  'selectCases.done': [
    '{count} {count|row meets|rows meet} the condition {condition}.',
    '有 {count} 行满足条件 {condition}。',
  ],
  'selectCases.narrowed': [
    '{count} of the rows already selected {count|meets|meet} the condition {condition}.',
    '已选中的行中有 {count} 行满足条件 {condition}。',
  ],
  'selectCases.unknown': [
    'In {count} {count|row|rows} a missing value leaves the condition unknown, which counts as not met.',
    '有 {count} 行因缺失值而无法判断，按不满足条件处理。',
  ],
  'selectCases.cleared': ['All rows are selected.', '已选择所有行。'],

  duplicates: ['Find Duplicates', '标识重复个案'],
  'duplicates.help': [
    'Find rows that repeat another, and mark, deselect or delete them.',
    '找出重复的行，并加以标记、排除或删除。',
  ],
  'duplicates.variables': ['Compare', '比较的变量'],
  'duplicates.variables.help': [
    'Rows that agree on all of these are duplicates. If none is chosen, every variable.',
    '这些变量的值全部相同即为重复。不选时比较所有变量。',
  ],
  'duplicates.keep': ['The original is', '主个案'],
  'duplicates.keep.help': ['Which of a set of equal rows is not a duplicate.', '一组相同的行中，哪一行不算重复。'],
  'duplicates.keep.first': ['The first row', '第一行'],
  'duplicates.keep.last': ['The last row', '最后一行'],
  'duplicates.action': ['Action', '处理方式'],
  'duplicates.action.help': ['What to do with the duplicates.', '如何处理重复的行。'],
  'duplicates.action.mark': ['Mark them in a new column', '在新列中标记'],
  'duplicates.action.deselect': ['Leave them out of analyses', '分析时排除'],
  'duplicates.action.delete': ['Delete them', '删除'],
  'duplicates.found': [
    '{count} {count|row repeats|rows repeat} another in: {names}.',
    '有 {count} 行与其他行重复，比较的变量为：{names}。',
  ],
  'duplicates.marked': ['Duplicates are marked 1 in “{name}”.', '重复的行已在“{name}”列中标记为 1。'],
  'duplicates.table': ['Duplicates', '重复的行'],
  'duplicates.of': ['Repeats row', '主个案行号'],

  randomPartition: ['Random Partition', '随机分区'],
  'randomPartition.help': [
    'Add a column that assigns each row to train, validation or test.',
    '生成一列，将各行随机分入训练集（train）、验证集（validation）或测试集（test）。',
  ],
  'randomPartition.by': ['Stratify by', '分层变量'],
  'randomPartition.by.help': ['Each category is split in the same shares.', '每个类别都按相同的比例划分。'],
  'randomPartition.group': ['Keep together', '整组划分'],
  'randomPartition.group.help': [
    'Rows with the same value, such as one patient’s, go to the same subset.',
    '取值相同的行（如同一位患者的记录）分入同一子集。',
  ],
  'randomPartition.shares': ['Shares', '比例'],
  'randomPartition.shares.help': [
    'Train, validation and test; or two numbers for train and test.',
    '依次为训练集、验证集、测试集；只填两个数时为训练集和测试集。',
  ],
  'randomPartition.seed': ['Random seed', '随机数种子'],
  'randomPartition.seed.help': ['The same seed gives the same partition.', '种子相同则分区结果相同。'],
  'randomPartition.badShares': [
    'Give two or three shares, the first above zero, such as 70, 15, 15.',
    '请填写两个或三个比例，且第一个大于零，如 70, 15, 15。',
  ],
  'randomPartition.done': ['The partition is in “{name}” (seed {seed}).', '分区结果已写入“{name}”列（种子 {seed}）。'],
  'randomPartition.table': ['Subsets', '子集'],
  'randomPartition.share': ['Share', '占比'],
  'randomPartition.empty': [
    'There were too few rows or groups to put any in: {names}.',
    '行数或组数太少，以下子集为空：{names}。',
  ],

  matching: ['Matched Sampling', '配对抽样'],
  'matching.help': [
    'For each case, such as a failed firm, draw the controls nearest in size.',
    '为每个研究样本（如 ST 公司）抽取规模最接近的对照样本。',
  ],
  'matching.group': ['Case or control', '组别'],
  'matching.group.help': ['The variable that tells cases from controls.', '用于区分研究样本和对照样本的变量。'],
  'matching.size': ['Size', '规模变量'],
  'matching.size.help': [
    'Controls are chosen to be near in this, such as total assets.',
    '按此变量（如总资产）就近选择对照样本。',
  ],
  'matching.by': ['Match exactly on', '精确匹配变量'],
  'matching.by.help': [
    'A control must have the same values, such as industry and year.',
    '对照样本的这些变量（如行业、年份）必须与研究样本相同。',
  ],
  'matching.case': ['Value that marks a case', '研究样本的取值'],
  'matching.case.help': [
    'By default: case, treated, yes or the like, else the higher code, else the rarer.',
    '默认取“病例”“处理”“是”等，其次取较大的编码，再次取较少的一类。',
  ],
  'matching.ratio': ['Controls per case', '配对比例 1:k'],
  'matching.ratio.help': ['No control is used twice.', '每个研究样本配几个对照样本，对照样本不重复使用。'],
  'matching.tolerance': ['Largest difference in size (%)', '规模差异上限（%）'],
  'matching.tolerance.help': [
    'As a percentage of the case’s size. By default there is no limit.',
    '占研究样本规模的百分比。默认不限。',
  ],
  'matching.action': ['Action', '处理方式'],
  'matching.action.help': ['What to do with the matched sets.', '如何输出配对结果。'],
  'matching.action.copy': ['Copy them to a new dataset', '复制到新数据集'],
  'matching.action.deselect': ['Leave the other rows out of analyses', '分析时排除其余的行'],
  'matching.action.mark': ['Only number them in a new column', '仅在新列中编号'],
  'matching.whichCases': [
    'Say which value of “{name}” marks a case. Its values are: {values}.',
    '请指定“{name}”的哪个值表示研究样本。现有的值：{values}。',
  ],
  'matching.none': ['No case has a control that meets the conditions.', '所有研究样本都找不到符合条件的对照样本。'],
  'matching.done': [
    'Matched {cases} {cases|case|cases} ({group} = {value}) with {controls} {controls|control|controls} on {size}. “{name}” numbers the sets.',
    '已按 {size} 为 {cases} 个研究样本（{group} = {value}）配对 {controls} 个对照样本，配对编号见“{name}”列。',
  ],
  'matching.short': [
    '{count} {count|case has|cases have} fewer controls than the {ratio} asked for; {none} {none|has|have} none and {none|is|are} in no set.',
    '有 {count} 个研究样本的对照不足 {ratio} 个，其中 {none} 个没有对照，未纳入配对。',
  ],
  'matching.balance': ['Size before and after matching', '配对前后的规模'],
  'matching.allCases': ['All cases', '全部研究样本'],
  'matching.allControls': ['All controls', '全部对照样本'],
  'matching.matchedCases': ['Matched cases', '配对后的研究样本'],
  'matching.matchedControls': ['Matched controls', '配对后的对照样本'],
} as const satisfies Messages;
