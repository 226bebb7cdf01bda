import type { Messages } from '../../locales/text';

export const messages = {
  'rules.table': ['Rules', '规则'],
  'rules.if': ['If all of', '如果同时满足'],
  'rules.then': ['Then', '那么'],
  'rules.note': [
    'Support is the share of all cases that a rule gets right, and confidence the share of those it matches. At most {max} are listed.',
    '支持度是规则判对的样本占全部样本的比例，置信度是其占符合条件样本的比例。最多列出 {max} 条。',
  ],
  'rules.reading': [
    'The widest rule: if {conditions}, then {result} (true of {confidence} of {count} cases).',
    '覆盖最广的规则：若 {conditions}，则 {result}（{count} 个样本，置信度 {confidence}）。',
  ],
  'rules.all': ['{clauses}', '{clauses}'],
} as const satisfies Messages;
