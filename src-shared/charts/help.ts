import type { Topic } from '../help/topic';

export const help: Topic = {
  use: [
    'Draw lines for change over time, bars to compare categories, a scatter for two measurements, a histogram or box plot for a distribution, and a map for regions. A map needs a file of boundaries, except that China’s provinces can be drawn as tiles. A chart describes and does not test: for that use {compare-groups} or {correlate}, and to extend a series use {forecast}.',
    '随时间的变化用折线图，类别比较用柱形图，两个指标的关系用散点图，分布用直方图或箱线图，地区分布用地图。地图需要边界文件；省级数据也可绘成方格示意图。图表只作描述，不作检验：检验请用{compare-groups}或{correlate}，外推序列请用{forecast}。',
  ],
  method: [
    'Choose a type and drag variables to its roles. Rows that share a position are summed in pies and stacks and averaged elsewhere; totals and deselected rows are not drawn. Very large scatters and lines are thinned, keeping their extremes. The chart follows later changes to the data.',
    '选择图表类型，再把变量拖到相应位置。位置相同的行在饼图和堆积图中求和，在其他图中取平均；合计行和未选中的行不绘制。点数极多的散点图和折线图会抽稀，但保留极值。数据变动后图表随之更新。',
  ],
  reading: [
    'The note under the chart says what was averaged, left out or thinned. Click or drag over marks to see their rows. For a paper, choose the journal or APA preset and export at the printed width, so that the type keeps its size.',
    '图下的注释说明哪些数据被平均、略去或抽稀。单击或框选图形元素可查看对应的行。用于论文时，请选期刊或 APA 样式，并按印刷宽度导出，字号即可保持不变。',
  ],
};
