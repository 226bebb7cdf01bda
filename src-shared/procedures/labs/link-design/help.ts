import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Choose which links to add to a network for the most profit within a budget. Give a table of up to 500 links, with both ends, cost and revenue, or let it generate a problem. For one project’s cash flows over time use {appraise}.',
    '在预算内选择新增哪些链路，使利润最大。可提供至多 500 条链路的表格（起点、终点、成本、收益），也可随机生成问题。评价单个项目的逐期现金流量请用{appraise}。',
  ],
  method: [
    'A mean-field Hopfield network, simulated annealing and a genetic algorithm each search several times. Only sets that meet the budget, the limit of links at a node and, if asked, full connection are kept.',
    '平均场 Hopfield 网络、模拟退火和遗传算法各搜索若干次，只保留满足预算、节点度上限以及（如有要求）全网连通的方案。',
  ],
  reading: [
    'The diagram shows the best set found, which is not proved to be the optimum. If all the methods reach the same profit it probably is; if best and worst runs differ much, allow more evaluations.',
    '网络图显示找到的最佳方案，但不保证全局最优。若各方法的利润一致，多半已是最优；若最好与最差的运行相差较大，请增加评价次数。',
  ],
};
