import type { Messages } from '../text';

export const messages = {
  'error.unexpected': ['Something went wrong inside Almanac: {reason}', 'Almanac 内部出错：{reason}'],
  'job.cancelled': ['Cancelled.', '已取消。'],
  'job.crashed': [
    'The calculation stopped unexpectedly ({reason}). Your data is unchanged.',
    '计算意外中止（{reason}）。数据未受影响。',
  ],
  'file.notFound': ['There is no file or folder at {path}.', '找不到文件或文件夹：{path}。'],
  'file.isFolder': ['That is a folder, not a file. {path}', '这是文件夹，不是文件。{path}'],
  'file.denied': ['You do not have permission to use {path}.', '没有权限访问 {path}。'],
  'file.busy': ['Another program is using {path}. Close it there first.', '其他程序正在使用 {path}，请先将其关闭。'],
  'file.diskFull': ['The disk is full.', '磁盘已满。'],
  'file.nameTooLong': ['The file name is too long: {path}', '文件名过长：{path}'],
  'table.noSuchColumn': [
    'There is no column “{name}”. The columns are: {columns}.',
    '没有名为“{name}”的列。现有的列：{columns}。',
  ],
  'table.tooLarge': [
    'The table is too large: the limits are {rows} rows, {columns} columns and {cells} cells.',
    '表格过大：上限为 {rows} 行、{columns} 列、{cells} 个单元格。',
  ],
  'cases.totalsLeftOut': [
    '{count} total {count|row was|rows were} left out of the analysis.',
    '分析时已排除 {count} 个合计行。',
  ],
  'cases.deselectedLeftOut': [
    '{count} deselected {count|row was|rows were} left out of the analysis.',
    '分析时已排除 {count} 个未选中的行。',
  ],
  'cases.none': ['There are no rows to analyse.', '没有可供分析的行。'],
  'type.number': ['Number', '数值'],
  'type.text': ['Text', '文本'],
  'type.date': ['Date', '日期'],
  'level.scale': ['Scale', '标度'],
  'level.ordinal': ['Ordinal', '有序'],
  'level.nominal': ['Nominal', '名义'],
  'heading.variable': ['Variable', '变量'],
  'heading.count': ['Count', '频数'],
  'heading.value': ['Value', '值'],
} as const satisfies Messages;
