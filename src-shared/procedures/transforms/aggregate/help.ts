import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Turn detailed rows into one per group or period, such as daily sales into monthly totals. For a summary table only, use {describe}; to add a group’s total to each row, use {compute}.',
    '把明细数据汇总为每组或每期一行，如把日销量汇总为月销量。只需要统计表请用{describe}；要在每行旁添加组内合计请用{compute}。',
  ],
  method: [
    'Rows with the same group values are summarised, after dates are rolled up to the chosen period. Totals, deselected rows and missing values are left out. A missing group value forms its own group.',
    '先把日期归到所选周期，再对分组取值相同的行计算统计量。合计行、未选中的行和缺失值不参与；分组值缺失的行自成一组。',
  ],
  reading: [
    'The result is a new dataset with a count of rows for each group. Check the counts: an incomplete month or year has a misleadingly small sum.',
    '结果是新数据集，并附各组的行数。请核对行数：不完整的月份或年份，其总和会偏小。',
  ],
};
