import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Put rows in order by several keys, such as region and then year. Lags, growth rates and {forecast} go by the dataset’s time, and need no sorting.',
    '按多个关键字排列各行，如先地区后年份。滞后值、增长率和{forecast}均按数据集的时间计算，无需先排序。',
  ],
  method: [
    'Ties keep their order. Chinese sorts by pinyin, missing values go last, and totals at the top or bottom stay there.',
    '取值相同的行保持原有顺序。中文按拼音排序，缺失值排在最后，位于首尾的合计行不动。',
  ],
  reading: [
    'The dataset itself is reordered, and Undo restores it. Live lags and growth rates depend on the order, so a sort that would change them needs your consent.',
    '数据集本身的顺序会改变，可撤销。自动更新的滞后值和增长率取决于行序，排序会改变它们时需要您确认。',
  ],
};
