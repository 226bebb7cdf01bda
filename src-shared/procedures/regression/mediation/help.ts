import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Find out whether a predictor acts on an outcome through one or more other variables, as support might raise performance by raising engagement. To ask for whom an effect is stronger, use {moderation}.',
    '用于考察自变量是否通过一个或多个变量影响因变量，如组织支持是否通过提高工作投入而提升绩效。想了解效应对谁更强，请用{moderation}。',
  ],
  method: [
    'Each mediator is regressed on the predictor, and the outcome on both. An indirect effect is the product of the coefficients along its route, and its interval comes from the percentile bootstrap. These are models 4 and 6 of PROCESS. In a panel, whole units are resampled.',
    '先以各中介变量对自变量回归，再以因变量对两者回归。间接效应是沿途各系数的乘积，其置信区间用百分位 Bootstrap 法估计，相当于 PROCESS 的模型 4 和模型 6。对于面板数据，按个体整群抽样。',
  ],
  reading: [
    'An indirect effect whose interval excludes zero supports mediation, provided that each path along it is significant. Its share is given only when the total effect is significant and all parts have its sign. The data cannot tell which variable causes which: that must come from theory or the design.',
    '间接效应的置信区间不含 0，且沿途各路径均显著，即支持中介效应。只有总效应显著且各部分与其同号时，才给出效应占比。数据本身无法判断谁因谁果，因果顺序须由理论或研究设计保证。',
  ],
};
