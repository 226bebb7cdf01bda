import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Make a panel from a table with a column for each year, as {forecast} and {composite} need. {wide} is the reverse, and {transpose} simply swaps rows and columns.',
    '把每年一列的表整理成面板数据，供{forecast}和{composite}使用。反向操作是{wide}；只需行列互换请用{transpose}。',
  ],
  method: [
    'Each row becomes a row for every stacked column, with that column’s name in one new column and its value in another. The kept columns are repeated. Scales of one unit are converted to the first column’s, and units that cannot be converted are refused.',
    '原来的每一行按堆叠的列拆成多行，列名放入名称列，取值放入数值列，保留的列随之重复。同一单位的不同量级换算为第一列的单位；单位无法换算的列不能堆叠。',
  ],
  reading: [
    'The result is a new dataset. Check that the name column holds only what you meant to stack, and no total or note.',
    '结果是新数据集。请检查名称列，确认没有混入合计、备注等不该堆叠的列。',
  ],
};
