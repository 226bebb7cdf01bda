import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Say which industries, kinds of spending or regions drove a total’s growth. For real growth, first convert the parts with {deflate}.',
    '说明总量的增长由哪些产业、支出项目或地区带动。分析实际增长时，请先用{deflate}换算各部分。',
  ],
  method: [
    'A part’s contribution rate is its change over the whole’s change. Its contribution in percentage points is its change over the whole of the period before.',
    '贡献率为某部分的增量与总量增量之比；拉动的百分点为该部分的增量与上期总量之比。',
  ],
  reading: [
    'The rates add up to 100%, and the points to the whole’s growth rate, if the parts make up the whole. A rate is unstable when the whole hardly changes.',
    '若各部分之和等于总量，则贡献率之和为 100%，百分点之和为总量的增长率。总量几乎不变时，贡献率很不稳定。',
  ],
};
