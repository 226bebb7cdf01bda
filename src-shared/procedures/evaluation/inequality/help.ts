import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Measure how unequal regions are in an amount or an index, year by year, and whether the gaps lie within or between groups such as east, central and west. {region} adds such groups for China’s provinces. Values must not be negative.',
    '逐年测度各地区某一指标或指数的差异，并判断差异主要来自东、中、西部等区域的内部还是区域之间。各省份所属的区域可用{region}添加。指标不能有负值。',
  ],
  method: [
    'It gives the Gini coefficient, Theil’s T and the coefficient of variation. With groups, Dagum’s method splits the Gini into gaps within groups, net gaps between them, and transvariation, which comes from groups that overlap. Each region counts once, unless you name a population.',
    '给出基尼系数、泰尔 T 指数和变异系数。指定分组后，按 Dagum 方法将基尼系数分解为组内差异、组间净差异和超变密度，后者来自各组分布的交叉重叠。除非指定人口权重，各地区等权。',
  ],
  reading: [
    'All three are 0 when the regions are equal. A density that moves right shows growth, one that widens shows growing gaps, and two peaks suggest polarisation. These describe the regions in hand, and are not tests. For an index scaled from 0 to 1, their size depends on that scaling, so read the trend and the shares.',
    '各地区完全相同时，三个指标均为 0。核密度曲线右移表示整体提高，变宽表示差距扩大，出现双峰则提示两极分化。这些指标只作描述，不是检验。对于 0～1 的综合指数，其数值大小取决于无量纲化方法，应着重看变化趋势和贡献率。',
  ],
};
