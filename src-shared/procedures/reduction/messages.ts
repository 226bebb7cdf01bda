import type { Messages } from '../../locales/text';

export const messages = {
  'rules.table': ['Decision rules', '决策规则'],
  'rules.if': ['Conditions', '条件'],
  'rules.then': ['Conclusion', '结论'],
  'rules.note': [
    'Support is the proportion of all cases that meet both the conditions and the conclusion, and confidence the proportion among those that meet the conditions. At most {max} rules are listed.',
    '支持度为同时满足条件和结论的样本占全部样本的比例，置信度为其占满足条件的样本的比例。最多列出 {max} 条规则。',
  ],
  'rules.reading': [
    'The rule with the widest coverage was: if {conditions}, then {result} (n = {count}, confidence {confidence}).',
    '覆盖样本最多的规则为：若 {conditions}，则 {result}（n = {count}，置信度 {confidence}）。',
  ],
  'rules.all': ['{clauses}', '{clauses}'],
} as const satisfies Messages;
