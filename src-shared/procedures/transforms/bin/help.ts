import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Turn a measurement into ranges, such as age groups, for {crosstabs} or a chart. Binning loses detail, so give models the original numbers.',
    '把连续变量分成若干区间（如年龄段），供{crosstabs}或图表使用。分箱会损失信息，建模时请使用原始数值。',
  ],
  method: [
    'Bins have equal widths, equal counts, round cut points or your own. A value on a cut point goes into the higher bin.',
    '可按等宽、等频、整齐的分割点或自定义分割点分箱。恰好等于分割点的值归入较高的一箱。',
  ],
  reading: [
    'The new column numbers the bins, with their ranges as value labels. If nearly all rows fall into one, the variable is skewed: use equal counts.',
    '新列是箱的编号，值标签为对应区间。若几乎所有行都落在同一箱，说明分布偏斜，宜改用等频分箱。',
  ],
};
