import type { Messages } from '@shared/locales/text';

export const judgements = {
  'composite.judgements': ['Pairwise judgements', '判断矩阵'],
  'composite.judgements.help': [
    'Lines such as income > schools: 3, or a square matrix with names along its top and side, as copied from a spreadsheet.',
    '每行一项，如“收入 > 学校: 3”；也可粘贴电子表格中首行、首列带名称的方阵。',
  ],
  'composite.judgeHint': [
    'How much more important is the row than the column? 1 is equal, 3 slightly, 5 clearly, 7 much and 9 extremely; 1/3 is slightly less.',
    '行相对于列有多重要？1 为同等重要，3 为稍重要，5 为明显重要，7 为强烈重要，9 为极端重要；1/3 表示稍不重要。',
  ],
  'composite.judge': ['{first} against {second}', '{first} 相对于 {second}'],
  'composite.judgementsAsText': ['Type or paste them', '输入或粘贴'],
  'composite.consistentHint': ['Consistency ratio {cr}: acceptable.', '一致性比率 CR = {cr}，通过一致性检验。'],
  'composite.inconsistentHint': [
    'Consistency ratio {cr}: it must be below 0.1. Reconsider the marked judgement first.',
    '一致性比率 CR = {cr}，须小于 0.1。请先调整标出的那项判断。',
  ],
  'composite.needsJudgements': [
    'Compare the indicators in pairs first (--judgements).',
    '请先对各指标作两两比较（--judgements）。',
  ],
  'composite.badJudgement': [
    '“{line}” should compare two indicators by a number from 1/9 to 9, as in income > schools: 3.',
    '“{line}”应为两个指标的比较，数值在 1/9 到 9 之间，如“收入 > 学校: 3”。',
  ],
  'composite.judgedTwice': [
    '{first} and {second} are compared twice, by numbers that are not reciprocals.',
    '{first} 与 {second} 比较了两次，且两个数值不互为倒数。',
  ],
  'composite.tooManyToJudge': [
    'At most {max} things can be compared in one matrix. Sort the indicators into groups (--groups).',
    '一个判断矩阵最多比较 {max} 项。请先将指标分组（--groups）。',
  ],
  'composite.strayJudgements': [
    'These judgements were not used, since they do not name two indicators of one matrix: {pairs}.',
    '以下判断所涉及的两项不在同一个矩阵中，未予采用：{pairs}。',
  ],
  'composite.rejudge': [
    'The judgements contradict each other, so these weights should not be used. Reconsider {first} against {second} first.',
    '各项判断相互矛盾，所得权重不宜采用。请先重新考虑 {first} 与 {second} 的比较。',
  ],
  'composite.methods.weighting.ahp': [
    'By the analytic hierarchy process ({@saaty1977}), weights were the principal eigenvector of a matrix of pairwise judgements, whose consistency was measured against Saaty’s random index.',
    '用层次分析法（{@saaty1977}）赋权，权重取判断矩阵最大特征值对应的特征向量，并按 Saaty 的随机一致性指标作一致性检验。',
  ],
  'composite.methods.levels': [
    'An indicator’s weight within its group was multiplied by the group’s.',
    '指标的组合权重为其组内权重与所在准则层权重之积。',
  ],
  'composite.unjudged': [
    '{count} {count|comparison was|comparisons were} not given, and counted as equal importance.',
    '有 {count} 项比较未给出，按同等重要处理。',
  ],
  'composite.topLevel': ['Overall goal', '总目标'],
  'composite.allLevels': ['Whole hierarchy', '层次总排序'],
  'composite.matrix': ['Matrix', '判断矩阵'],
  'composite.order': ['Order', '阶数'],
  'composite.matrixTable': ['Judgement matrix: {name}', '判断矩阵：{name}'],
  'composite.consistencyTable': ['Consistency of the judgements', '判断矩阵的一致性检验'],
  'composite.consistent': [
    'The judgements were acceptably consistent, with no consistency ratio above {cr}.',
    '判断矩阵的一致性比率最大为 {cr}，通过一致性检验。',
  ],
  'composite.inconsistent': [
    'The consistency ratio was 0.1 or more for {names}, so the weights are not reliable.',
    '{names} 的判断矩阵未通过一致性检验（CR ≥ 0.1），所得权重不可靠。',
  ],
} as const satisfies Messages;
