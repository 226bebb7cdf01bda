import type { Messages } from '../text';

export const writeUpTransforms = {
  'transform.methods.by': ['This was done separately for each value of {names}.', '上述处理按 {names} 分组进行。'],
  'transform.reading.columns': ['The {names|result is|results are} in {names}.', '结果已写入 {names}。'],
  'compute.methods': [
    '{name} was computed from a formula, and left missing wherever that is undefined.',
    '按公式计算 {name}，公式无定义之处记为缺失。',
  ],
  'recode.methods': [
    '{variables} {variables|was|were} recoded, each value by the first rule that fits it.',
    '对 {variables} 重新编码，每个值采用第一条适用的规则。',
  ],
  'bin.methods': [
    '{variables} {variables|was|were} grouped into ordered intervals.',
    '将 {variables} 划分为若干有序区间。',
  ],
  'bin.methods.width': ['The intervals are of equal width.', '各区间宽度相等。'],
  'bin.methods.count': [
    'The cut points are quantiles, so that the intervals hold about equally many cases.',
    '以分位数为分割点，各区间的样本数大致相等。',
  ],
  'bin.methods.round': ['The cut points are evenly spaced round numbers.', '分割点为等距的整齐数值。'],
  'bin.methods.given': ['The cut points were {cuts}.', '分割点为 {cuts}。'],
  'hierarchy.methods': [
    'The values of {variables} were generalised along a concept hierarchy, with one variable for each level.',
    '按概念层次对 {variables} 的取值进行概化，每一层生成一个变量。',
  ],
  'rescale.methods': [
    '{variables} {variables|was|were} rescaled (method: {method}).',
    '对 {variables} 作无量纲化处理（方法：{method}）。',
  ],
  'impute.methods': ['Missing values were imputed (method: {method}).', '对缺失值进行填补（方法：{method}）。'],
  'impute.reading': [
    '{count} {count|value was|values were} filled in, in {names}.',
    '共填补 {count} 个值，结果已写入 {names}。',
  ],
  'outliers.methods': [
    '{variables} {variables|was|were} screened for outliers, one variable at a time (rule: {method}).',
    '对 {variables} 逐一识别异常值（准则：{method}）。',
  ],
  'aggregate.endsByTime': [
    'First and last values were taken in the order of {time}.',
    '第一个值和最后一个值按 {time} 的先后确定。',
  ],
  'aggregate.methods': [
    'The rows were aggregated, leaving missing values out of each statistic.',
    '对数据作分类汇总，缺失值不参与各统计量的计算。',
  ],
  'transposition.methods': [
    'The table was transposed, so that each row became a variable.',
    '对数据表作转置，原来的每一行成为一个变量。',
  ],
  'toLong.methods': [
    'The table was reshaped from wide to long form, with the former column names in {namesTo}.',
    '将宽表转为长表，原列名记入 {namesTo}。',
  ],
  'toWide.methods': [
    'The table was reshaped from long to wide form, with a row for each {by} and a column of {variables} for each {names}.',
    '将长表转为宽表：每个 {by} 占一行，{variables} 按 {names} 展开为多列。',
  ],
  'join.methods': [
    'The data were joined with {with} on {by} (rows kept: {keep}).',
    '按 {by} 与 {with} 横向合并（保留：{keep}）。',
  ],
  'append.methods': [
    'The rows of {with} were appended, matching variables by name.',
    '将 {with} 的各行追加到数据之后，变量按名称对应。',
  ],
  'sortCases.methods': [
    'The rows were sorted with ties kept in their order, Chinese text by pinyin, and missing values last.',
    '对各行排序：取值相同的行保持原有次序，中文按拼音排列，缺失值排在最后。',
  ],
  'selectCases.methods': [
    'The selection of cases was changed (action: {action}).',
    '对样本进行筛选（操作：{action}）。',
  ],
  'duplicates.methods': [
    'Rows were compared exactly to find duplicates (kept as the original: {keep}).',
    '通过逐行精确比较识别重复样本（主个案：{keep}）。',
  ],
  'randomPartition.methods': [
    'The cases were assigned to subsets at random, in the proportions {shares}.',
    '按 {shares} 的比例将样本随机划分为若干子集。',
  ],
  'randomPartition.methods.group': [
    'Cases with the same {names} were kept together.',
    '{names} 相同的样本划入同一子集。',
  ],
  'matching.methods': [
    'Each case was matched 1:{ratio}, without replacement, with the controls nearest in {size}.',
    '按 {size} 最接近的原则，以 1:{ratio} 的比例为每个研究样本无放回地选取对照样本。',
  ],
  'matching.methods.tolerance': [
    'The difference could be at most {tolerance}% of the case’s size.',
    '规模差异不超过研究样本的 {tolerance}%。',
  ],
} as const satisfies Messages;
