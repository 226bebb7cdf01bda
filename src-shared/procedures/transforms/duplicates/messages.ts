import type { Messages } from '@shared/locales/text';

export const messages = {
  duplicates: ['Find Duplicates', '标识重复个案'],
  'duplicates.help': [
    'Find rows that repeat another, and mark, deselect or delete them.',
    '找出重复的行，并加以标记、排除或删除。',
  ],
  'duplicates.variables': ['Compare', '比较的变量'],
  'duplicates.variables.help': [
    'Rows that agree on all of these are duplicates. If none is chosen, every variable.',
    '这些变量的值全部相同即为重复。不选时比较所有变量。',
  ],
  'duplicates.keep': ['The original is', '主个案'],
  'duplicates.keep.help': ['Which of a set of equal rows is not a duplicate.', '一组相同的行中，哪一行不算重复。'],
  'duplicates.keep.first': ['The first row', '第一行'],
  'duplicates.keep.last': ['The last row', '最后一行'],
  'duplicates.action': ['Action', '处理方式'],
  'duplicates.action.help': ['What to do with the duplicates.', '如何处理重复的行。'],
  'duplicates.action.mark': ['Mark them in a new column', '在新列中标记'],
  'duplicates.action.deselect': ['Leave them out of analyses', '分析时排除'],
  'duplicates.action.delete': ['Delete them', '删除'],
  'duplicates.found': [
    '{count} {count|row repeats|rows repeat} another in: {names}.',
    '有 {count} 行与其他行重复，比较的变量为：{names}。',
  ],
  'duplicates.marked': ['Duplicates are marked 1 in “{name}”.', '重复的行已在“{name}”列中标记为 1。'],
  'duplicates.table': ['Duplicates', '重复的行'],
  'duplicates.of': ['Repeats row', '主个案行号'],
  'duplicates.methods': [
    'Rows that agreed exactly on {variables} were treated as duplicates.',
    '{variables} 的取值完全相同的行视为重复样本。',
  ],
  'duplicates.methods.first': ['The first of each set was taken as the original.', '每组重复样本以第一行为准。'],
  'duplicates.methods.last': ['The last of each set was taken as the original.', '每组重复样本以最后一行为准。'],
  'duplicates.methods.mark': ['The others were marked and retained.', '其余各行仅作标记，予以保留。'],
  'duplicates.methods.deselect': ['The others were excluded from analyses.', '其余各行不参与分析。'],
  'duplicates.methods.delete': ['The others were deleted.', '其余各行予以删除。'],
} as const satisfies Messages;
