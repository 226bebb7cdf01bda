import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Ask whether a long, irregular series follows low-dimensional dynamics, and how many past values a model needs. It takes hundreds of values, and better thousands. To get future values, or for a short series, use {forecast}.',
    '用于判断不规则的长序列是否具有低维动力学特征，以及建模需要多少个历史值。至少需要数百个值，最好有数千个。要得到未来值或序列较短时，请用{forecast}。',
  ],
  method: [
    'The delay comes from the autocorrelation, and the correlation dimension from Grassberger and Procaccia’s sums at each embedding dimension, on the first 80% of the series. The rest scores one-step predictions by a Volterra filter, a linear model and persistence.',
    '在序列的前 80% 上，由自相关函数确定延迟时间，用 G-P 算法计算各嵌入维数下的关联维数。其余部分用于比较 Volterra 滤波器、线性模型和持续性预测的一步预测误差。',
  ],
  reading: [
    'If the correlation dimension levels off as the embedding grows, that suggests low-dimensional dynamics, without proving chaos; noise keeps rising. Errors are in decibels, and more negative is better: −10 dB is a tenth of the variance.',
    '关联维数随嵌入维数增大而趋于饱和，提示存在低维动力学，但不能据此证明混沌；噪声的关联维数会持续上升。误差以分贝表示，越负越好：−10 dB 即方差的十分之一。',
  ],
};
