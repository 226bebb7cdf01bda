import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Measure whether two or more systems, such as the economy and the environment, are both well developed and in step. Give one score for each system. To make those from many indicators, run {composite} with a group for each system, and save its columns.',
    '用于测度经济与生态等两个或多个系统是否既有较高水平、又相互协调。每个系统需要一个得分；如需由多项指标合成，请先在{composite}中按系统分组并保存分项指数。',
  ],
  method: [
    'The coupling degree C is the geometric mean of the scores over their arithmetic mean, so it is 1 when they are equal. T is their weighted mean, and D is the square root of C times T. Scores outside 0 to 1 are first rescaled to lie from 0.01 to 0.99.',
    '耦合度 C 是各得分的几何平均与算术平均之比，得分相等时为 1；协调指数 T 是各得分的加权平均；耦合协调度 D 是 C 与 T 之积的平方根。得分超出 0～1 时，先区间化到 0.01～0.99。',
  ],
  reading: [
    'Read D, not C: two equally backward systems have a C of 1. The grades are conventions, and depend on how the scores were scaled, so they compare regions and years within this table only. D describes balance, and does not show that one system acts on another. Go on to {inequality}, {moran} or {panel} with the saved D.',
    '应以 D 为准：两个同样落后的系统，其 C 也等于 1。等级划分只是惯例，且取决于得分的尺度，仅适用于本表内各地区、各年份之间的比较。D 描述的是均衡程度，不能说明系统间存在相互作用。保存 D 后可继续做{inequality}、{moran}或{panel}。',
  ],
};
