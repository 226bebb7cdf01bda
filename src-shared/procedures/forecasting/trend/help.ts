import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Test whether rainfall, runoff, a concentration or any other series has risen or fallen, by how much a year, and about when that began. It needs four values, and is not upset by outliers or gaps. For the future use {forecast}.',
    '检验降水、径流、浓度等序列是否存在上升或下降趋势、每年变化多少、大约从何时开始。最少需要 4 个值，不受异常值和缺失值的干扰。预测未来请用{forecast}。',
  ],
  method: [
    'The Mann-Kendall test counts how often a later value exceeds an earlier one. Sen’s slope is the median slope over all pairs. A seasonal pattern is removed first. Runs of high or low values can pass for a trend, so an adjusted p allows for them. The change-point chart repeats the test forwards (UF) and backwards (UB).',
    'Mann-Kendall 检验比较每一对先后观测值的大小，Sen 斜率是所有点对斜率的中位数。有季节性时先作季节调整。连续偏高或偏低的时段容易被误判为趋势，因此另给出校正了自相关的 p 值。突变检验图分别按顺序（UF）和逆序（UB）逐期计算统计量。',
  ],
  reading: [
    'Report Z, p and Sen’s slope. Where UF leaves the dashed limits, the trend up to then is significant. A crossing of UF and UB between the limits suggests when a change began, but curves also cross by chance, so look for a reason.',
    '请报告 Z、p 值和 Sen 斜率。UF 超出虚线，表示截至该期的趋势显著。UF 与 UB 在两条虚线之间的交点提示突变开始的时间，但曲线也会偶然相交，需结合实际加以判断。',
  ],
};
