import type { Messages } from '@shared/locales/text';

export const messages = {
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
  'toLong.done': ['These columns were stacked into “{name}”: {names}.', '以下各列已堆叠到“{name}”：{names}。'],
  'toLong.methods': [
    'The table was reshaped from wide to long form, with the former column names in {namesTo}.',
    '将宽表转为长表，原列名记入 {namesTo}。',
  ],
  'toLong.unitClash': [
    '{names} are in units that cannot be converted into one another ({units}), so they cannot share one column. Choose columns of one kind to stack (--variables), or convert them first.',
    '{names} 的单位（{units}）无法相互换算，不能堆叠到同一列。请只选择同类的列进行堆叠（--variables），或先统一单位。',
  ],
  'toLong.methods.stacked': ['The values of {names} were stacked in {name}.', '{names} 的取值堆叠到 {name}。'],
  'toLong.methods.kept': ['Only {names} {names|was|were} carried over.', '其余各列仅保留 {names}。'],
} as const satisfies Messages;
