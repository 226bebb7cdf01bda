import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Limit analyses to some rows, such as year >= 2015. A filter in Data View only hides rows from the grid. To set rows aside for testing use {partition}.',
    '只分析部分行，如 year >= 2015。数据视图中的筛选只是隐藏行，不影响分析。要留出测试集请用{partition}。',
  ],
  method: [
    'The condition is a formula, worked out for each row. Rows that fail are deselected or deleted, or the rest are copied to a new dataset. A condition that is missing fails.',
    '条件是逐行计算的公式。不满足的行可取消选中或删除，也可把满足的行复制为新数据集。条件结果缺失视为不满足。',
  ],
  reading: [
    'Check the count of rows that met the condition. Deselected rows stay in the data, but out of every later analysis and chart until you select all rows again.',
    '请核对满足条件的行数。未选中的行仍在数据中，但在重新全选之前，不参与之后的任何分析和图表。',
  ],
};
