import type { Messages } from '../../locales/text';

export const messages = {
  'transform.by': ['Within groups of', '分组变量'],
  'transform.by.help': [
    'Work separately within each group, such as each region of a panel.',
    '在各组内分别处理，例如面板数据中的各个地区。',
  ],
  'transform.replace': ['Overwrite the original values', '覆盖原有的值'],
  'transform.replace.help': ['Otherwise the results go into new columns.', '不勾选时，结果写入新列。'],
  'transform.result': ['Result in', '结果列'],
  'transform.rows': ['Rows', '行数'],
  'transform.firstRows': ['The first {shown} of {count} are listed.', '共 {count} 项，仅列出前 {shown} 项。'],
  'rules.tooLong': ['The rules can have at most {max} characters.', '规则最多只能有 {max} 个字符。'],
  'rules.bad.recode': [
    'Cannot read the rule “{line}”. Write old values, an arrow and the new value: 1, 2 -> low.',
    '无法识别规则“{line}”。请依次写旧值、箭头和新值，如：1, 2 -> 低。',
  ],
  'rules.bad.hierarchy': [
    'Cannot read the line “{line}”. Write a concept, a colon and its members: East: Jiangsu, Zhejiang.',
    '无法识别“{line}”。请依次写概念、冒号和成员，如：华东：江苏，浙江。',
  ],
  'rules.thousands': [
    'In a rule, commas separate values. Write the numbers in “{text}” without them, as in 10000.',
    '规则中的逗号用于分隔各个值。请去掉“{text}”中数字的千位分隔符，例如写成 10000。',
  ],
  'rules.notNumber': [
    '“{name}” holds numbers, and “{text}” is not a number, a range such as 10..20 or one of its value labels.',
    '“{name}”是数值型变量，而“{text}”既不是数值或范围（如 10..20），也不是它的值标签。',
  ],
  'transform.noRowsLeft': ['No row would be left, so nothing was changed.', '这样将不剩任何行，因此未作更改。'],
  'transform.deselect.done': [
    '{count} of {total} rows {count|was|were} deselected. Deselected rows stay in the data but out of analyses.',
    '共 {total} 行，已取消选择 {count} 行。这些行仍保留在数据中，但不参与分析。',
  ],
  'transform.delete.done': ['{count} of {total} rows {count|was|were} deleted.', '共 {total} 行，已删除 {count} 行。'],
  'transform.with': ['Second dataset', '第二个数据集'],
  'transform.with.help': ['The table to combine with this one.', '要与当前数据合并的表。'],
  'transform.newDataset': [
    'The new dataset has {rows} {rows|row|rows} and {columns} {columns|column|columns}.',
    '新数据集共 {rows} 行、{columns} 列。',
  ],
  'transform.mixedTypes': [
    'The variables are of different types, so their values became text.',
    '各变量的类型不同，其值已转为文本。',
  ],
  'transform.mixedUnits': [
    '“{name}” now holds values in different units, which were not converted: {units}.',
    '“{name}”中的值单位不同，且未作换算：{units}。',
  ],
  'transform.methods.by': ['This was done separately for each value of {names}.', '上述处理按 {names} 分组进行。'],
  'transform.reading.columns': ['The {names|result is|results are} in {names}.', '结果已写入 {names}。'],
  'transform.quoted': ['“{text}”', '“{text}”'],
} as const satisfies Messages;
