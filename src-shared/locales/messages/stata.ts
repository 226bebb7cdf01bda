import type { Messages } from '../text';

export const messages = {
  'fileType.stata': ['Stata data', 'Stata 数据'],
  'import.stataRelease': [
    'This Stata file is in format {release}, and Almanac reads formats 113 to 119. Save it again with saveold.',
    '此 Stata 文件的格式版本为 {release}，Almanac 可读取 113 至 119 版。请用 saveold 命令另存。',
  ],
  'import.stataReasons': [
    'The labelled missing values (.a to .z) of {names} were read as empty cells, without their labels.',
    '{names} 中带标签的缺失值（.a 至 .z）已读作空单元格，其标签未保留。',
  ],
  'export.dta.names': [
    'Stata does not allow the {names|name|names} {names}, so {names|it is|they are} changed, and kept as {names|a label|labels}.',
    'Stata 不允许 {names} 这样的名称，名称将被改写，原名保留为变量标签。',
  ],
  'export.dta.codes': [
    'The missing codes of {names} become Stata’s ordinary missing value.',
    '{names} 的缺失值代码将写成 Stata 的普通缺失值。',
  ],
  'export.dta.labels': [
    'Stata cannot hold all the labels of {names}. It allows 80 characters for a variable, and labels only for whole numbers.',
    'Stata 无法完整保存 {names} 的标签：变量标签至多 80 个字符，且只有整数才能有值标签。',
  ],
  'export.dta.weight': [
    'A Stata file cannot say that {names} is the case weight.',
    'Stata 文件无法注明 {names} 是频数权重。',
  ],
} as const satisfies Messages;
