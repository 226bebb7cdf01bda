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
  'indices.time': ['Time', '时间变量'],
  'indices.time.help': ['The year, quarter or month of each row.', '每行所属的年份、季度或月份。'],
  'indices.form': ['The index is given as', '指数的形式'],
  'indices.form.help': [
    'Automatic reads it from the column’s name, such as “CPI (preceding year=100)”, and asks if that does not say.',
    '“自动”根据列名判断，如“居民消费价格指数（上年=100）”；列名未说明时会请您选择。',
  ],
  'indices.form.auto': ['Automatic', '自动'],
  'indices.form.fixed': ['Fixed base, or a plain amount', '定基指数或绝对量'],
  'indices.form.previous': ['Period before = 100', '环比指数（上期=100）'],
  'indices.form.growth': ['Growth in percent', '增长率（%）'],
  'indices.base': ['Base period', '基期'],
  'indices.base.help': [
    'Such as 2015 or 2020-01. Leave it empty for the first period.',
    '如 2015 或 2020-01。留空则取第一期。',
  ],
  'indices.repeated': [
    'There are two rows for {period}. Set the dataset’s unit (--unit), or choose the variable that tells them apart as the groups (--by).',
    '{period} 有两行数据。请设定数据集的个体（--unit），或把能区分它们的变量选作分组变量（--by）。',
  ],
  'indices.unknownForm': [
    'The name of “{name}” does not say whether it has a fixed base, is relative to the period before, or is a growth rate. Choose its form (--form).',
    '从“{name}”的名称无法判断它是定基指数、环比指数还是增长率。请选择指数的形式（--form）。',
  ],
  'indices.yearOnYear': [
    '“{name}” compares each period with the same one a year before, and such figures cannot be chained into one series. Use an index on the period before, or one with a fixed base.',
    '“{name}”是与上年同期比较的同比指数，无法连乘为一个序列。请改用环比指数或定基指数。',
  ],
  'indices.noSuchBase': ['The data has no period “{base}”.', '数据中没有“{base}”这一期。'],
  'indices.lost': [
    '{count} {count|value has|values have} no result, because the base period, or an index between it and theirs, is missing or not positive.',
    '有 {count} 个值没有结果，因为基期缺失，或与基期之间有指数缺失或不为正数。',
  ],
  'indices.methods.fixed': [
    '{name} was divided by its value in {base}.',
    '{name} 除以其 {base} 的值，换算为定基指数。',
  ],
  'indices.methods.previous': [
    '{name}, an index on the period before, was chained to {base} by multiplying successive periods.',
    '{name} 为环比指数，经逐期连乘换算为以 {base} 为基期的定基指数。',
  ],
  'indices.methods.growth': [
    '{name}, a growth rate in percent, was compounded into an index based on {base}.',
    '{name} 为增长率，经逐期累乘换算为以 {base} 为基期的定基指数。',
  ],
} as const satisfies Messages;
