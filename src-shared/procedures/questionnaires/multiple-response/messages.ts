import type { Messages } from '@shared/locales/text';

export const messages = {
  multipleResponse: ['Multiple Response', '多选题分析'],
  'multipleResponse.help': [
    'How many people chose each option of a question that allows several, in all or by group.',
    '统计多选题各选项的选择人数和比例，也可按组别交叉分析。',
  ],
  'multipleResponse.variables': ['Columns of the question', '多选题的各列'],
  'multipleResponse.variables.help': [
    'One column for each option, or one that lists the options chosen.',
    '每个选项一列，或列出全部所选选项的一列。',
  ],
  'multipleResponse.group': ['Group', '组别'],
  'multipleResponse.group.help': ['Optional. Gives the shares within each group.', '可选。分别给出各组内的比例。'],
  'multipleResponse.order': ['Order of the options', '选项顺序'],
  'multipleResponse.order.help': [
    'With the commonest first, or as in the data.',
    '按选择人数从多到少，或按数据中的顺序。',
  ],
  'multipleResponse.order.count': ['By count', '按选择人数'],
  'multipleResponse.order.given': ['As in the data', '按原顺序'],
  'multipleResponse.counted': ['Value that means chosen', '表示选中的值'],
  'multipleResponse.counted.help': [
    'Leave it empty if the columns hold 0 and 1, or yes and no.',
    '各列取值为 0 和 1 或“是”和“否”时可留空。',
  ],
  'why.multipleResponse': [
    'Counts the options of a question that allows several answers.',
    '统计多选题各选项的选择情况。',
  ],
  'multipleResponse.whichValue': [
    'The columns hold only {values}. Say which value means chosen (--counted).',
    '各列的取值只有 {values}。请指定表示选中的值（--counted）。',
  ],
  'multipleResponse.tooMany': [
    '“{name}” gives more than {max} options, so it does not look like a multiple-choice question.',
    '“{name}”含有 {max} 个以上的选项，不像是多选题。',
  ],
  'multipleResponse.nothing': ['Nobody chose any option of {names}.', '{names} 中没有任何选项被选中。'],
  'multipleResponse.title': ['Options chosen', '各选项的选择情况'],
  'multipleResponse.titleOf': ['Options chosen for “{question}”', '“{question}”的选择情况'],
  'multipleResponse.by': ['Options chosen, by {name}', '不同 {name} 的选择情况'],
  'multipleResponse.option': ['Option', '选项'],
  'multipleResponse.respondents': ['Respondents', '作答人数'],
  'multipleResponse.ofResponses': ['Percent of responses', '响应率'],
  'multipleResponse.ofCases': ['Percent of respondents', '普及率'],
  'multipleResponse.note': [
    'N = {n}. Respondents could choose several options, so their percentages can add up to more than 100.',
    'N = {n}。响应率以选择总次数为基数，普及率以作答人数为基数，后者之和可超过 100%。',
  ],
  'multipleResponse.groupNote': [
    'Values are n (% of the group’s respondents).',
    '表中数据为人数（占该组作答人数的百分比）。',
  ],
  'multipleResponse.someBars': ['Only the first {count} options are drawn.', '图中仅绘出前 {count} 个选项。'],
  'multipleResponse.methods': [
    'The options in “{variables}” were counted among the respondents who answered the question.',
    '在回答了该题的受访者中统计“{variables}”各选项的选择情况。',
  ],
  'multipleResponse.methods.boxes': ['Each option was recorded as chosen or not.', '各选项分别记录为选中或未选。'],
  'multipleResponse.methods.counted': [
    'An option counted as chosen where its value was “{value}”.',
    '取值为“{value}”时记为选中。',
  ],
  'multipleResponse.methods.lists': [
    'Each answer was split into the options that it listed.',
    '将每份答案拆分为其中列出的各选项。',
  ],
  'multipleResponse.methods.codes': [
    'An option counted once for each respondent who named it.',
    '每位受访者提到的同一选项只计一次。',
  ],
  'multipleResponse.methods.group': [
    'Shares were also computed within each {name}, and were not tested.',
    '另按 {name} 分组计算比例，未作显著性检验。',
  ],
  'multipleResponse.methods.sorted': ['Options are listed by their counts.', '选项按选择人数排列。'],
  'multipleResponse.named': ['“{label}” ({share})', '“{label}”（{share}）'],
  'multipleResponse.reading': [
    'Respondents chose {each} options on average. The commonest {options|was|were} {options}.',
    '受访者平均选择 {each} 项，选择比例最高的是{options}。',
  ],
} as const satisfies Messages;
