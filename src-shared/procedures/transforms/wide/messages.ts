import type { Messages } from '@shared/locales/text';

export const messages = {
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
  'toWide.methods': [
    'The table was reshaped from long to wide form, with a row for each {by} and a column of {variables} for each {names}.',
    '将长表转为宽表：每个 {by} 占一行，{variables} 按 {names} 展开为多列。',
  ],
} as const satisfies Messages;
