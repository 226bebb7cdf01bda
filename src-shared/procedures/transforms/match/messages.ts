import type { Messages } from '@shared/locales/text';

export const messages = {
  matching: ['Matched Sampling', '配对抽样'],
  'matching.help': [
    'For each case, such as a failed firm, draw the controls nearest in size.',
    '为每个研究样本（如 ST 公司）抽取规模最接近的对照样本。',
  ],
  'matching.group': ['Case or control', '组别'],
  'matching.group.help': ['The variable that tells cases from controls.', '用于区分研究样本和对照样本的变量。'],
  'matching.size': ['Size', '规模变量'],
  'matching.size.help': [
    'Controls are chosen to be near in this, such as total assets.',
    '按此变量（如总资产）就近选择对照样本。',
  ],
  'matching.by': ['Match exactly on', '精确匹配变量'],
  'matching.by.help': [
    'A control must have the same values, such as industry and year.',
    '对照样本的这些变量（如行业、年份）必须与研究样本相同。',
  ],
  'matching.case': ['Value that marks a case', '研究样本的取值'],
  'matching.case.help': [
    'By default: case, treated, yes or the like, else the higher code, else the rarer.',
    '默认取“病例”“处理”“是”等，其次取较大的编码，再次取较少的一类。',
  ],
  'matching.ratio': ['Controls per case', '配对比例 1:k'],
  'matching.ratio.help': ['No control is used twice.', '每个研究样本配几个对照样本，对照样本不重复使用。'],
  'matching.tolerance': ['Largest difference in size (%)', '规模差异上限（%）'],
  'matching.tolerance.help': [
    'As a percentage of the case’s size. By default there is no limit.',
    '占研究样本规模的百分比。默认不限。',
  ],
  'matching.action': ['Action', '处理方式'],
  'matching.action.help': ['What to do with the matched sets.', '如何输出配对结果。'],
  'matching.action.copy': ['Copy them to a new dataset', '复制到新数据集'],
  'matching.action.deselect': ['Leave the other rows out of analyses', '分析时排除其余的行'],
  'matching.action.mark': ['Only number them in a new column', '仅在新列中编号'],
  'matching.whichCases': [
    'Say which value of “{name}” marks a case. Its values are: {values}.',
    '请指定“{name}”的哪个值表示研究样本。现有的值：{values}。',
  ],
  'matching.none': ['No case has a control that meets the conditions.', '所有研究样本都找不到符合条件的对照样本。'],
  'matching.done': [
    '{cases} {cases|case|cases} ({group} = {value}) {cases|was|were} matched with {controls} {controls|control|controls} on {size}. “{name}” numbers the sets.',
    '已按 {size} 为 {cases} 个研究样本（{group} = {value}）配对 {controls} 个对照样本，配对编号见“{name}”列。',
  ],
  'matching.short': [
    '{count} {count|case has|cases have} fewer controls than the {ratio} asked for; {none} {none|has|have} none and {none|is|are} in no set.',
    '有 {count} 个研究样本的对照不足 {ratio} 个，其中 {none} 个没有对照，未纳入配对。',
  ],
  'matching.balance': ['Size before and after matching', '配对前后的规模'],
  'matching.allCases': ['All cases', '全部研究样本'],
  'matching.allControls': ['All controls', '全部对照样本'],
  'matching.matchedCases': ['Matched cases', '配对后的研究样本'],
  'matching.matchedControls': ['Matched controls', '配对后的对照样本'],
  'matching.methods': [
    'Each case was matched 1:{ratio}, without replacement, with the controls nearest in {size}.',
    '按 {size} 最接近的原则，以 1:{ratio} 的比例为每个研究样本无放回地选取对照样本。',
  ],
  'matching.methods.tolerance': [
    'The difference could be at most {tolerance}% of the case’s size.',
    '规模差异不超过研究样本的 {tolerance}%。',
  ],
  'matching.allMatched': ['Matched cases and controls', '配对后的全部样本'],
  'matching.methods.cases': [
    'Cases were those with {group} = {value}, and were matched from the largest down.',
    '研究样本为 {group} = {value} 的样本，按规模由大到小依次配对。',
  ],
  'matching.methods.exact': ['Matching was exact on {names}.', '{names} 须完全相同。'],
  'matching.methods.copy': ['The matched sets formed a new dataset.', '配对成功的样本构成新的数据集。'],
  'matching.methods.deselect': ['Unmatched rows were excluded from analyses.', '未配对的样本不参与分析。'],
  'matching.methods.mark': ['Unmatched rows were retained.', '未配对的样本予以保留。'],
} as const satisfies Messages;
