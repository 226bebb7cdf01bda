import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Extend one series or many from their own past, with a row per period. Three values are enough to run, and grey models need four positive ones. ARIMA and GM(1,N) also take drivers. For a river’s response to rainfall use {response}, and for assumptions about the drivers {scenarios}. If the years are columns, first use {long}.',
    '根据序列自身的历史外推，可同时预测多条序列，每期一行。最少 3 个值即可运行，灰色模型需要 4 个正值。ARIMA 和 GM(1,N) 还可加入驱动变量。降雨径流预报请用{response}；按假设推算请用{scenarios}；年份在列上时，请先用{long}。',
  ],
  method: [
    'The automatic method uses a network that has learnt from published yearly statistics, or a mixture of smoothing methods if there is a season. ARIMA, five grey models, networks on past values and your own combinations are offered too. The whole forecast is remade from earlier dates and compared with what then happened, beside the last value (naive), the average change (drift) and the mean.',
    '自动方法采用由公开年度统计数据预训练的神经网络，有季节性时采用多种平滑方法的组合。也可选 ARIMA、五种灰色模型、以历史值为输入的网络或自定义组合。程序会从若干较早的时点重做整个预测，与后来的实际值对照，并与朴素法（沿用末值）、漂移法（平均增量）和均值法比较。',
  ],
  reading: [
    'Quote the 80% or 95% interval with the forecast; it widens with each step. The verdict says whether the backtest beat those three, which one short series can seldom prove. GM(1,1)’s grades (the best needs C below 0.35, P above 0.95 and a mean relative error below 10%) describe its fit to the past, not its forecasts.',
    '报告预测值时请同时给出 80% 或 95% 预测区间，越往后区间越宽。结论说明回测是否优于这三种简单方法，单条短序列通常难以证明这一点。GM(1,1) 的精度等级（C < 0.35、P > 0.95 且平均相对误差小于 10% 为最好）只反映对历史的拟合，不代表预测精度。',
  ],
};
