import type { Messages } from '@shared/locales/text';

export const messages = {
  'tables.step.figures': ['Figures', '指标'],
  'tables.step.look': ['Title and notes', '标题与注释'],
  'tables.title': ['Title', '表题'],
  'tables.title.help': ['Left empty, it is made from what the table holds.', '留空则按表格内容自动生成。'],
  'tables.notes': ['Notes', '表注'],
  'tables.notes.help': [
    'Each line is printed under the table, such as its source.',
    '每行一条，列于表下，如资料来源。',
  ],
  'tables.decimals': ['Decimals', '小数位数'],
  'tables.decimals.help': ['Left empty, each variable gets as many as suit it.', '留空则按各变量的数值自动确定。'],
  'tables.text': ['{text}', '{text}'],
  'tables.levels': ['{outer} / {inner}', '{outer} / {inner}'],
  'tables.qualified': ['{name} ({detail})', '{name}（{detail}）'],
  'tables.tooLong': [
    'The table would have {count} rows, and the limit is {max}. Group by variables with fewer values, or select fewer cases.',
    '表格将有 {count} 行，超过上限 {max} 行。请改用取值较少的分组变量，或减少所选样本。',
  ],
  'tables.tooWide': [
    'The table would have {count} columns, and the limit is {max}. Put fewer variables, or ones with fewer values, across it.',
    '表格将有 {count} 列，超过上限 {max} 列。请减少横向排列的变量，或改用取值较少的变量。',
  ],
  'tables.tooLarge': [
    'The table would have {rows} rows by {columns} columns, and the limit is {max} cells. Choose fewer variables or cases.',
    '表格将有 {rows} 行、{columns} 列，超过 {max} 个单元格的上限。请减少变量或样本。',
  ],
} as const satisfies Messages;
