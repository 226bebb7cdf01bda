import type { Messages } from '@shared/locales/text';

export const messages = {
  'menu.questionnaires': ['Questionnaires', '问卷分析'],
  'items.item': ['Item', '题项'],
  'items.items': ['Items', '题项'],
  'items.items.help': ['Ratings, as numbers or as answers such as “agree”.', '量表题，取值为分数或“同意”等文字。'],
  'items.range': ['Lowest and highest answer', '最低分和最高分'],
  'items.range.help': [
    'Such as 1, 5. Needed only if nobody gave one of them.',
    '如 1, 5。仅在最低分或最高分无人选择时才需填写。',
  ],
  'items.wrongRange': [
    'Give the lowest and then the highest answer, such as 1, 5.',
    '请依次填写最低分和最高分，如 1, 5。',
  ],
  'items.notScored': [
    'The answers of “{name}” are words whose order is not known. Give them scores with Recode first.',
    '“{name}”的答案是文字，无法确定其顺序。请先用“重新编码”赋予分数。',
  ],
  'goal.questionnaire': ['Analyse a questionnaire', '分析问卷'],
  'goal.questionnaire.help': [
    'Check the scales, keep their scores, and describe the answers. Then compare or relate the scores.',
    '检验量表的信效度，保存各维度得分，描述作答情况，再对得分作差异比较或相关分析。',
  ],
  'goal.questionnaire.lacks': [
    'This needs three or more items with like names, such as A1, A2 and A3. For other names, use Analyze > Questionnaires.',
    '需要至少三个名称相近的题项，如 A1、A2、A3。其他命名方式请使用“分析 > 问卷分析”。',
  ],
} as const satisfies Messages;
