import type { Messages } from '../text';

export const transformTables = {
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

  aggregate: ['Aggregate', '分类汇总'],
  'aggregate.help': [
    'Make a new dataset with one row of means, sums or other statistics for each group.',
    '按组计算平均值、总和等统计量，生成每组一行的新数据集。',
  ],
  'aggregate.by': ['One row for each', '分组变量'],
  'aggregate.by.help': ['The variables whose values form the groups.', '按这些变量的取值分组。'],
  'aggregate.statistics': ['Statistics', '统计量'],
  'aggregate.statistics.help': ['Each passes over missing values.', '计算时均跳过缺失值。'],
  'aggregate.statistics.mean': ['Mean', '平均值'],
  'aggregate.statistics.sum': ['Sum', '总和'],
  'aggregate.statistics.median': ['Median', '中位数'],
  'aggregate.statistics.sd': ['Std. deviation', '标准差'],
  'aggregate.statistics.min': ['Minimum', '最小值'],
  'aggregate.statistics.max': ['Maximum', '最大值'],
  'aggregate.statistics.count': ['Count of values', '有效值个数'],
  'aggregate.statistics.first': ['First value', '第一个值'],
  'aggregate.statistics.last': ['Last value', '最后一个值'],
  'aggregate.period': ['Group dates by', '日期汇总到'],
  'aggregate.period.help': ['Turns daily figures into monthly ones, for example.', '例如将日数据汇总为月数据。'],
  'aggregate.period.same': ['Their own values', '保持不变'],
  'aggregate.period.year': ['Year', '年'],
  'aggregate.period.quarter': ['Quarter', '季度'],
  'aggregate.period.month': ['Month', '月'],
  'aggregate.period.day': ['Day', '日'],
  'aggregate.done': [
    'Summarised {rows} {rows|row|rows} in {groups} {groups|group|groups}: {statistics}.',
    '已将 {rows} 行汇总为 {groups} 组：{statistics}。',
  ],
  'aggregate.leftOut': [
    '{count} total or deselected {count|row was|rows were} left out.',
    '已排除 {count} 个合计行或未选中的行。',
  ],
  'aggregate.gappySum': [
    'Some sums are incomplete, because values are missing in: {names}.',
    '以下变量含缺失值，部分总和不完整：{names}。',
  ],

  transposition: ['Transpose', '转置'],
  'transposition.help': [
    'Make a new dataset in which rows become columns and columns become rows.',
    '行列互换，生成新数据集。',
  ],
  'transposition.names': ['Column names from', '名称变量'],
  'transposition.names.help': [
    'If none is chosen, the first text or date variable.',
    '其值用作新列名。不选时，取第一个文本或日期变量。',
  ],
  'transposition.variables': ['Variables', '转置的变量'],
  'transposition.variables.help': [
    'Each becomes a row. If none is chosen, every numeric variable.',
    '每个变量成为一行。不选时，取所有数值变量。',
  ],
  'transposition.leftOut': [
    'These variables are not numeric and were left out: {names}.',
    '以下变量不是数值型，未予转置：{names}。',
  ],

  toLong: ['Wide to Long', '宽表转长表'],
  'toLong.help': [
    'Stack several columns into one, such as a column for each year into a year column and a value column.',
    '将多列堆叠为一列，例如把每年一列变为“年份”和“数值”两列。',
  ],
  'toLong.variables': ['Columns to stack', '要堆叠的列'],
  'toLong.variables.help': [
    'If none is chosen, those named for periods, or else every numeric one.',
    '不选时，取以时期命名的列；若没有，则取所有数值列。',
  ],
  'toLong.by': ['Columns to keep', '保留的列'],
  'toLong.by.help': [
    'They repeat on each new row. If none is chosen, all the others.',
    '在每个新行中重复。不选时，保留其余所有列。',
  ],
  'toLong.namesTo': ['Column for the names', '名称列'],
  'toLong.namesTo.help': ['It says which column each value came from.', '记录每个值来自哪一列。'],
  'toLong.valuesTo': ['Column for the values', '数值列'],
  'toLong.valuesTo.help': ['It holds the stacked values.', '存放堆叠后的值。'],
  'toLong.done': ['Stacked into “{name}”: {names}.', '已将以下各列堆叠到“{name}”：{names}。'],

  toWide: ['Long to Wide', '长表转宽表'],
  'toWide.help': [
    'Spread a column over several, one for each year or category.',
    '将一列展开为多列，每个年份或类别一列。',
  ],
  'toWide.by': ['One row for each', '行标识变量'],
  'toWide.by.help': ['The variables that identify a new row, such as region.', '用于确定新行的变量，如地区。'],
  'toWide.names': ['One column for each', '列标识变量'],
  'toWide.names.help': [
    'The variable whose values name the new columns, such as year.',
    '其值用作新列名的变量，如年份。',
  ],
  'toWide.variables': ['Values', '取值变量'],
  'toWide.variables.help': [
    'The variables to spread. If none is chosen, all the others.',
    '要展开的变量。不选时，展开其余所有变量。',
  ],
  'toWide.repeated': [
    'Rows {rows} both belong in the cell for {key}. Add a variable that tells them apart, or aggregate first.',
    '第 {rows} 行对应同一个单元格（{key}）。请增加能区分它们的变量，或先分类汇总。',
  ],

  join: ['Join Columns', '合并：添加变量'],
  'join.help': [
    'Add the columns of another dataset, matching rows by key variables.',
    '按关键变量匹配各行，添加另一个数据集的列。',
  ],
  'join.by': ['Keys', '关键变量'],
  'join.by.help': ['Rows match when all of these agree.', '这些变量的值全部相同的行相互匹配。'],
  'join.otherKeys': ['Their names in the second dataset', '在第二个数据集中的名称'],
  'join.otherKeys.help': [
    'Only if they differ; in the same order, separated by commas.',
    '仅在名称不同时填写，顺序一致，用逗号分隔。',
  ],
  'join.keep': ['Keep', '保留'],
  'join.keep.help': ['What happens to rows without a match.', '如何处理没有匹配的行。'],
  'join.keep.left': ['All rows of this dataset', '当前数据集的所有行'],
  'join.keep.inner': ['Only rows that match', '仅匹配的行'],
  'join.keep.full': ['All rows of both', '两个数据集的所有行'],
  'join.multiple': ['Allow several matches', '允许一对多'],
  'join.multiple.help': [
    'A row is repeated for each of its matches in the second dataset.',
    '在第二个数据集中有几个匹配，该行就重复几次。',
  ],
  'join.keyCount': [
    'Name {count} {count|key|keys} in the second dataset, one for each key here.',
    '请为第二个数据集填写 {count} 个关键变量，与当前的关键变量一一对应。',
  ],
  'join.noKey': [
    'The second dataset has no column “{name}”. Its columns are: {columns}.',
    '第二个数据集中没有“{name}”列。现有的列：{columns}。',
  ],
  'join.repeated': [
    'The second dataset has {count} rows for {key}. Add a key that tells them apart, or allow several matches (--multiple).',
    '第二个数据集中有 {count} 行对应 {key}。请增加能区分它们的关键变量，或允许一对多（--multiple）。',
  ],
  'join.noMatches': ['No row has a match in the second dataset.', '没有任何行能在第二个数据集中找到匹配。'],
  'join.done': [
    '{count} of {total} rows found a match on {names}.',
    '按 {names} 匹配，{total} 行中有 {count} 行匹配成功。',
  ],
  'join.lonelyLeft': [
    '{count} {count|row|rows} found no match in the second dataset, such as: {keys}.',
    '有 {count} 行在第二个数据集中没有匹配，例如：{keys}。',
  ],
  'join.lonelyRight': [
    '{count} {count|row|rows} of the second dataset matched nothing here, such as: {keys}.',
    '第二个数据集中有 {count} 行未被匹配，例如：{keys}。',
  ],

  append: ['Append Rows', '合并：添加个案'],
  'append.help': [
    'Put the rows of another dataset below these, matching columns by name.',
    '按列名对齐，将另一个数据集的行接在当前数据之后。',
  ],
  'append.source': ['Record where each row came from', '记录每行的来源'],
  'append.source.help': [
    'Adds a column with 1 for this dataset and 2 for the second.',
    '增加一列：当前数据集为 1，第二个数据集为 2。',
  ],
  'append.becameText': [
    '“{name}” has a different type in each dataset, so it became text.',
    '“{name}”在两个数据集中的类型不同，已转为文本。',
  ],
  'append.unpaired': [
    'These columns are in only one dataset, and are missing in the other’s rows: {names}.',
    '以下列只存在于一个数据集中，在另一个数据集的行中记为缺失：{names}。',
  ],
} as const satisfies Messages;
