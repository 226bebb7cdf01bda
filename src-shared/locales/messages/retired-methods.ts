import type { Messages } from '../text';

export const messages = {
  'survival.unadjusted': [
    'Kaplan-Meier was chosen because there is a group, and it uses no inputs. To adjust for inputs, set the method to Cox regression.',
    '因指定了组别，自动选用 Kaplan-Meier 法，该方法不使用自变量。如需校正自变量，请将方法设为 Cox 回归。',
  ],
  'survival.runaway': [
    'The coefficient of {names} has no finite estimate, as when a category has no events. Do not quote its hazard ratio.',
    '{names} 的系数没有有限的估计值（如某类别没有事件），请勿引用其风险比。',
  ],
  'forecast.methods.backtest': [
    'Accuracy was assessed by rolling-origin evaluation against the naive and drift methods, and the intervals were calibrated on those errors.',
    '采用滚动起点回测评价精度，与朴素法、漂移法比较，并用回测误差校准预测区间。',
  ],
  'grey.gradeNote': [
    'The grade is the worse of C’s and P’s. It describes the fit to the past; the backtest shows how well the model forecasts.',
    '精度等级取 C 与 P 中较差者，只反映对历史数据的拟合；预测能力请看滚动回测。',
  ],
  'stack.unitsDiffer': [
    '“{name}” changes its unit, and the figures were not converted: {units}.',
    '“{name}”在各表中的单位不一致，数值未作换算：{units}。',
  ],
  'import.weightsIgnored': [
    'SPSS weighted the cases by “{name}”. Almanac counts each row once.',
    '该文件在 SPSS 中按“{name}”对样本加权，Almanac 对每行只计一次。',
  ],
} as const satisfies Messages;
