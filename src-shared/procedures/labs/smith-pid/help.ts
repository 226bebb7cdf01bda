import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Explore the control of a stable plant with a long dead time, whose gain and delay drift. It simulates a transfer function that you type, and needs no data. For an unstable plant see {pendulum}, and to model measured data use {response}.',
    '用于研究增益和滞后会漂移的大滞后稳定对象的控制。按输入的传递函数仿真，不需要数据。不稳定对象请参见{pendulum}；对实测数据建模请用{response}。',
  ],
  method: [
    'A fixed PID, a fixed Smith-PID and a Smith-PID whose gains a 4-5-3 BP network retunes all meet the same set-point changes, drift, noise and load. The plant is integrated by fourth-order Runge-Kutta.',
    '固定 PID、固定 Smith-PID 和由 4-5-3 BP 网络在线整定的 Smith-PID，经历相同的设定值变化、漂移、噪声和负荷扰动。对象用四阶龙格-库塔法积分。',
  ],
  reading: [
    'IAE is the integral of the absolute error, and lower is better; check overshoot and settling time too. Learning helps most when the plant weakens, and little when gain and dead time both grow. Learning rates above about 0.3 can destabilise the loop.',
    'IAE 是绝对误差的积分，越小越好，同时还要看超调量和调节时间。对象增益变小时自整定收益最大，增益和滞后同时增大时收益很小。学习率超过 0.3 左右可能使回路失稳。',
  ],
};
