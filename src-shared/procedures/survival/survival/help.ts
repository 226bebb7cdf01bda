import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Study the time until death, relapse or failure when some cases have not had the event yet. It handles right censoring only, without competing risks or inputs that change over time. If every outcome is known and its time does not matter, use {logistic}.',
    '研究死亡、复发或失效发生的时间，允许部分样本尚未发生事件。只处理右删失，不支持竞争风险和时变协变量。若结局全部已知且不关心时间，请用{logistic}。',
  ],
  method: [
    'Without inputs, it draws Kaplan-Meier curves and makes the log-rank test. Otherwise it fits Cox regression with Efron’s ties. Where a unit has several rows, errors are clustered by it and folds keep it whole. Exponential, Weibull and five neural models can be chosen, and each is cross-validated beside Cox on the same folds.',
    '没有自变量时，绘制 Kaplan-Meier 曲线并作 log-rank 检验；否则拟合 Cox 回归（Efron 法处理结）。同一个体有多行时，标准误差按个体聚类，交叉验证也不拆分个体。还可选指数模型、Weibull 模型和五种神经网络模型，均与 Cox 回归在相同的折上交叉验证。',
  ],
  reading: [
    'A curve shows the share still free of the event. A regression reports its effects first, and then how well it predicts; an effect can be real although the predictions are poor. A hazard ratio above 1 means earlier events; a small p in the proportional-hazards test means that the ratio changes with time. A C-index of 0.5 is chance and 1 is perfect. Prefer a network only if it clearly beats Cox.',
    '生存曲线表示尚未发生事件的比例。回归模型先报告效应，再报告预测性能；预测不准，效应仍可能存在。风险比大于 1 表示事件发生得更早；比例风险检验的 p 值小，说明风险比随时间变化。C 指数为 0.5 相当于随机猜测，为 1 表示完全正确。网络明显优于 Cox 回归时才值得采用。',
  ],
};
