import type { Messages } from '@shared/locales/text';

export const messages = {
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
  'transposition.methods': [
    'The table was transposed, so that each row became a variable.',
    '对数据表作转置，原来的每一行成为一个变量。',
  ],
  'transposition.methods.variables': ['{names} became {names|its row|its rows}.', '{names} 转为各行。'],
  'transposition.methods.names': ['The new variables were named by {name}.', '新变量以 {name} 的取值命名。'],
} as const satisfies Messages;
