import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'See how a fuzzy network can learn a controller, on a simulated rod and cart. It needs no data. To fit such a network to your own table use {anfis}.',
    '通过小车倒立摆仿真，观察模糊神经网络如何学会控制，不需要数据。要对自己的数据建立这种网络，请用{anfis}。',
  ],
  method: [
    'Parallel loops on angle and position get their gains by pole placement, unless you type them. An ANFIS of 81 rules learns from twelve episodes of their control. Both then face a step, a push, and heavier and lighter masses.',
    '角度环和位置环并联，未指定参数时按极点配置整定。含 81 条规则的 ANFIS 从其 12 段控制过程中学习。随后两者分别接受位置阶跃、推力扰动以及质量增减的考验。',
  ],
  reading: [
    'Good control keeps the largest angle small and brings the cart’s final error near 0. A run in which the rod falls is reported as unstable. ANFIS imitates the PID loops, so expect it to match them, not to beat them.',
    '控制良好时，最大摆角小，小车的最终位置误差接近 0；摆杆倒下则报告为不稳定。ANFIS 模仿的是 PID，因此效果应与之相当，而不会明显更好。',
  ],
};
