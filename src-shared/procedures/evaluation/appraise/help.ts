import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Decide whether an investment pays, from a row per period of investment, revenue and costs, or of net cash flow. To estimate future revenue first use {forecast}, and to weigh criteria other than money use {composite}.',
    '根据逐期的投资、收入和成本（或净现金流量）判断项目是否值得投资，每期一行。需要先估计未来收入请用{forecast}；要权衡经济以外的因素请用{composite}。',
  ],
  method: [
    'Cash flows are discounted at the given rate; by default the first row is not discounted. Sensitivity changes one factor at a time. Given many projects with known decisions, a network learns from six indicators and judges the undecided ones.',
    '按给定折现率对现金流量折现，默认第一行不折现。敏感性分析每次只变动一个因素。若有多个结论已知的项目，可由网络学习六项指标，再判断尚无结论的项目。',
  ],
  reading: [
    'A project earns its cost of capital if its NPV is at least 0. The IRR is the rate at which the NPV is 0; if there are several or none, judge by NPV. The steepest line of the sensitivity chart is the estimate that most needs checking.',
    '净现值不小于 0，项目即能收回资金成本。内部收益率是使净现值为 0 的折现率；有多个或不存在时，以净现值为准。敏感性图中最陡的线，就是最需要核实的因素。',
  ],
};
