import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Forecast a flow or level a few steps ahead from rainfall, upstream readings or other drivers, given a long, regular record. With no drivers, or only a few years of annual figures, use {forecast}.',
    '有较长的等间隔记录时，根据降雨、上游测值等因子预报未来几个时段的流量或水位。没有预报因子，或只有少量年度数据时，请用{forecast}。',
  ],
  method: [
    'Each station and lead time gets a model of the change in the target, from recent values of the target and the drivers. Rain that falls after the forecast is made is never used. By default the last 30% of periods or events are the test.',
    '对每个站点和预见期，用预报对象和各因子的近期值建立其变化量的模型，不使用预报时刻之后的降雨。默认以最后 30% 的时段或场次作测试。',
  ],
  reading: [
    'NSE is 1 for a perfect forecast, but is high for any slow river, so compare it with persistence. Then check each peak’s size and timing. Grades A, B and C need an NSE of 0.9, 0.7 and 0.5, and a peak pass rate of 85%, 70% and 60%.',
    '确定性系数（NSE）为 1 表示完全准确，但变化平缓的河流本来就很高，应与持续性预报比较，再查看各次洪峰的大小和峰现时间。甲、乙、丙级分别要求 NSE 达到 0.9、0.7、0.5，洪峰合格率达到 85%、70%、60%。',
  ],
};
