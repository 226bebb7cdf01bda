import type { Messages } from '@shared/locales/text';

export const messages = {
  recode: ['Recode', '重新编码'],
  'recode.help': ['Replace values or ranges of values by new ones.', '将某些值或取值范围替换为新值。'],
  'recode.rules': ['Rules', '规则'],
  'recode.rules.help': [
    'One per line, such as 1, 2 -> low; 10..20 -> 2; >= 60 -> pass; missing -> 0; else -> other. The first that fits applies, and other values stay.',
    '每行一条，如：1, 2 -> 低；10..20 -> 2；>= 60 -> 及格；缺失 -> 0；其余 -> 其他。按第一条符合的规则替换，未涉及的值保持不变。',
  ],
  'recode.table': ['Recoded values', '重新编码结果'],
  'recode.from': ['Old values', '旧值'],
  'recode.to': ['New value', '新值'],
  'recode.others': ['All others', '其余的值'],
  'recode.kept': ['Unchanged', '保持不变'],
  'recode.toCode': [
    '{count} {count|value|values} of “{name}” became one of its missing codes, and will count as missing.',
    '“{name}”中有 {count} 个值被重新编码为其缺失值代码，分析时将视为缺失。',
  ],
  'recode.unused': ['No row was recoded by the rules for: {values}.', '以下值的规则未作用于任何行：{values}。'],
  'recode.methods': [
    '{variables} {variables|was|were} recoded, each value by the first rule that applied to it.',
    '对 {variables} 重新编码，每个值采用第一条适用的规则。',
  ],
  'recode.methods.rules': ['The {lines|rule was|rules were} {lines}.', '编码规则为 {lines}。'],
} as const satisfies Messages;
