import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Give each indicator, year or category its own column, when their names are listed in one column and their values in another. {long} is the reverse.',
    '指标、年份或类别的名称在一列、数值在另一列时，把它们展开为各占一列。反向操作是{long}。',
  ],
  method: [
    'There is a row for each combination of the row variables, and a column for each name. Two values for one cell are refused: settle them first with {duplicates} or {aggregate}.',
    '行标识变量的每种组合占一行，每个名称占一列。同一单元格出现两个值时不会执行，请先用{duplicates}或{aggregate}处理。',
  ],
  reading: [
    'The result is a new dataset, with a gap wherever a combination did not occur. Two half-empty columns usually mean that one name was spelt in two ways.',
    '结果是新数据集，原表中没有的组合为缺失值。若出现两列各缺一半，通常是同一名称有两种写法。',
  ],
};
