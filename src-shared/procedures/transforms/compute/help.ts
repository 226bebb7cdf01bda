import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Derive a ratio, logarithm, growth rate or condition from other columns. To map values to others use {recode}, and to standardise use {rescale}.',
    '由现有的列计算比率、对数、增长率或条件值。替换取值请用{recode}；标准化请用{rescale}。',
  ],
  method: [
    'The formula is written as in a spreadsheet, with column names in place of cells, as in gdp / population. It is worked out for every row, and again whenever the data changes, unless you turn that off.',
    '公式写法与电子表格相同，只是用列名代替单元格，如 gdp / population。公式逐行计算，默认随数据变动自动更新。',
  ],
  reading: [
    'Check a few rows of the new column by hand. A gap means that a value was missing or the result undefined, as in dividing by 0. Lags and growth rates go by the time and unit shown above the grid, and a skipped period gives a gap.',
    '请手工核对新列的几行。出现缺失值，说明原值缺失或结果无定义（如除以 0）。滞后值和增长率按表格上方显示的时间和个体计算，缺少的时期得到缺失值。',
  ],
};
