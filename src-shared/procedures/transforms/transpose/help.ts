import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Turn a table that has indicators down the side and years across the top, since analyses want a variable in each column. If it holds several regions too, use {long} and then {wide}.',
    '分析要求每列一个变量；指标在行、年份在列的表需要先转置。若表中还包含多个地区，请先用{long}，再用{wide}。',
  ],
  method: [
    'Each row becomes a column, named from the variable that you choose. Old column names that are periods become a date column. Deselected rows are left out.',
    '每行变为一列，列名取自所选的名称变量。原列名若是时期，则转为日期列。未选中的行不保留。',
  ],
  reading: [
    'The result is a new dataset; check its types in Variable View. A total that became a column has the role None, so models do not take it as an input.',
    '结果是新数据集，请在变量视图中核对类型。由合计行转成的列角色为“无”，不会被模型当作自变量。',
  ],
};
