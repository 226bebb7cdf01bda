import type { Messages } from '@shared/locales/text';

export const messages = {
  reliability: ['Reliability and Scale Scores', '信度分析与量表计分'],
  'reliability.help': [
    'Cronbach’s α of one scale or several, with each item’s part in it, and the scales’ scores.',
    '计算一个或多个维度的 Cronbach α 系数和各题项的统计量，并生成维度得分。',
  ],
  'reliability.reversed': ['Reversed items', '反向题'],
  'reliability.reversed.help': [
    'Those of the items on which a high answer means less.',
    '题项中分数越高表示程度越低的那些。',
  ],
  'reliability.scales': ['Scales', '维度划分'],
  'reliability.scales.help': [
    'Items named A1, A2… and B1, B2… can be two scales, each with its own α and score.',
    '名为 A1、A2… 和 B1、B2… 的题项可分为两个维度，各自计算 α 和得分。',
  ],
  'reliability.scales.by-name': ['By the items’ names', '按题项名称划分'],
  'reliability.scales.one': ['All items are one scale', '全部题项为一个维度'],
  'reliability.names': ['Names of the scales', '维度名称'],
  'reliability.names.help': [
    'Optional. One for each scale, in order, with commas between them.',
    '可选。按顺序填写各维度的名称，用逗号分隔。',
  ],
  'reliability.score': ['Score', '计分方式'],
  'reliability.score.help': [
    'How the items make the score that can be added to the dataset.',
    '由题项得到维度得分的方式，得分可添加到数据集。',
  ],
  'reliability.score.mean': ['Mean of the items', '题项的平均值'],
  'reliability.score.sum': ['Sum of the items', '题项的总和'],
  'keep.scales': ['Add the scales’ scores to the dataset', '将各维度得分添加到数据集'],
  'column.scale': ['Scale score', '量表得分'],
  'column.stemScale': ['{title} score', '{title} 得分'],
  'column.namedScale': ['{title}', '{title}'],
  'why.reliability': [
    'Shows whether each scale’s items agree, and can add the scales’ scores to the dataset.',
    '检验各维度的题项是否一致，并可将维度得分添加到数据集。',
  ],
  'why.validity': [
    'Gives KMO, Bartlett’s test and the loadings, to show whether the items fall into the intended scales.',
    '给出 KMO、巴特利特检验和因子载荷，用于判断题项是否归入预设的维度（结构效度）。',
  ],
  'reliability.notAnItem': [
    '“{name}” is reversed, but is not among the items.',
    '“{name}”被列为反向题，但不在题项之中。',
  ],
  'reliability.outside': [
    '“{name}” has the value {value}, which lies outside the lowest and highest answer. If that is a code for no answer, declare it missing in Variable View.',
    '“{name}”中有 {value}，超出了最低分和最高分的范围。如果它表示未作答，请在变量视图中将其设为缺失值。',
  ],
  'reliability.wrongNames': [
    'The items form {count} {count|scale|scales} ({stems}). Give each a different name, or give none.',
    '题项构成 {count} 个维度（{stems}）。请为每个维度填写不同的名称，或全部留空。',
  ],
  'reliability.nothing': [
    'α cannot be computed for {names}: fewer than three respondents answered them all, or their sum does not vary.',
    '无法计算 {names} 的 α 系数：全部作答的样本不足三个，或其总分没有变异。',
  ],
  'reliability.opposed': [
    'These items run against the rest of their scale, which spoils α and the score: {names}. If they are worded the other way round, add them to the reversed items.',
    '以下题项与所在维度的其他题项方向相反，会使 α 系数和得分失真：{names}。如果它们是反向表述的，请将其列为反向题。',
  ],
  'reliability.constant': [
    'Everyone gave the same answer to {names}, which lowers α.',
    '所有人对 {names} 的回答都相同，这会降低 α 系数。',
  ],
  'reliability.next.reverse': ['Reverse these items and run again', '将这些题项反向计分后重新分析'],
  'reliability.next.factor': ['Check the structure with factor analysis', '用因子分析检验结构效度'],
  'reliability.table': ['Reliability of the scales', '信度分析结果'],
  'reliability.scale': ['Scale', '维度'],
  'reliability.whole': ['All items', '总量表'],
  'reliability.itemCount': ['Items', '题项数'],
  'reliability.alpha': ['Cronbach’s α', 'Cronbach α'],
  'reliability.standardised': ['Standardised α', '标准化 α'],
  'reliability.items': ['Item-total statistics', '题项与总分的统计量'],
  'reliability.itemTotal': ['Corrected item-total correlation', '校正的项总计相关性'],
  'reliability.ifDeleted': ['α if item deleted', '删除该项后的 α'],
  'reliability.reversedItem': ['{name} (reversed)', '{name}（反向计分）'],
  'reliability.methods': [
    'Internal consistency was measured by Cronbach’s α ({@cronbach1951}), on the respondents who answered every item of a scale.',
    '以 Cronbach α 系数（{@cronbach1951}）衡量内部一致性，各维度只使用全部题项均已作答的样本。',
  ],
  'reliability.methods.scale': ['The scale had {count} items.', '量表共 {count} 个题项。'],
  'reliability.methods.scales': ['The {count} items formed the scales {scales}.', '{count} 个题项分属 {scales}。'],
  'reliability.sized': ['{title} ({count} items)', '{title}（{count} 项）'],
  'reliability.methods.reversed': [
    '{names} {names|was|were} reverse-scored on a scale from {low} to {high}.',
    '以下题项按 {low}～{high} 分反向计分：{names}。',
  ],
  'reliability.methods.mean': [
    'A scale’s score was the mean of its items, if at least {share} of them were answered.',
    '维度得分为其题项的平均值，要求至少 {share} 的题项已作答。',
  ],
  'reliability.methods.sum': [
    'A scale’s score was the sum of its items, prorated if at least {share} of them were answered.',
    '维度得分为其题项的总和；至少 {share} 的题项已作答时按比例折算。',
  ],
  'reliability.named': ['{title} (α = {alpha})', '{title}（α = {alpha}）'],
  'reliability.reading.good': ['Internal consistency was good for {scales}.', '{scales}的内部一致性良好。'],
  'reliability.reading.acceptable': [
    'Internal consistency was acceptable for {scales}.',
    '{scales}的内部一致性可以接受。',
  ],
  'reliability.reading.marginal': [
    'Internal consistency was below the usual 0.7 for {scales}.',
    '{scales}的内部一致性低于常用标准 0.7。',
  ],
  'reliability.reading.poor': ['Internal consistency was poor for {scales}.', '{scales}的内部一致性较差。'],
  'reliability.reading.whole': ['For all the items together, α was {alpha}.', '总量表的 α 系数为 {alpha}。'],
  'reliability.reading.weak': [
    'The corrected item-total correlation was below {least} for {names}.',
    '{names} 的校正的项总计相关性低于 {least}。',
  ],
  'reliability.reading.sound': [
    'No corrected item-total correlation was below {least}.',
    '各题项的校正的项总计相关性均不低于 {least}。',
  ],
} as const satisfies Messages;
