import type { Messages } from '@shared/locales/text';

export const messages = {
  'regional.repeated': [
    '{name} has more than one row. Choose the time variable (--time), or merge the rows with Aggregate.',
    '{name} 有多行数据。请指定时间变量（--time），或先用“汇总”合并各行。',
  ],
  'regional.repeatedIn': [
    '{name} has more than one row for {period}. Check the unit and the time, or remove the duplicates.',
    '{name} 在 {period} 有多行数据。请核对个体和时间变量，或先删除重复行。',
  ],
} as const satisfies Messages;
