import type { Messages } from '@shared/locales/text';

export const messages = {
  'selectCases.settled': [
    '{names} {names|keeps its|keep their} values and {names|is|are} no longer live, since the deleted rows were needed to compute {names|it|them}.',
    '{names} 的计算依赖被删除的行，因此保留现有数值，不再自动更新。',
  ],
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
  'selectCases.methods': ['The selection of cases was changed.', '对样本进行筛选。'],
  'selectCases.methods.clear': ['All rows were included again.', '恢复纳入全部样本。'],
  'selectCases.methods.condition': ['The condition for inclusion was {condition}.', '纳入条件为 {condition}。'],
  'selectCases.methods.narrowed': [
    'Among the rows already selected, the further condition for inclusion was {condition}.',
    '在已入选的样本中，进一步的纳入条件为 {condition}。',
  ],
  'selectCases.methods.deselect': ['The other rows were excluded from analyses.', '其余样本不参与分析。'],
  'selectCases.methods.delete': ['The other rows were deleted.', '其余样本予以删除。'],
  'selectCases.methods.copy': ['The included rows formed a new dataset.', '入选样本构成新的数据集。'],
} as const satisfies Messages;
