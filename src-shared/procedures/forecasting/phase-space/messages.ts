import type { Messages } from '@shared/locales/text';

export const messages = {
  phase: ['Phase Space', '相空间重构'],
  'phase.help': [
    'Find the delay, embedding dimension and correlation dimension of a long series, and how predictable it is.',
    '求长序列的延迟时间、嵌入维数和关联维数，并评估其可预测性。',
  ],
  'phase.delay': ['Delay τ', '延迟时间 τ'],
  'phase.delay.help': [
    'In periods. Left empty, it comes from the autocorrelation.',
    '以期数计。留空则由自相关函数确定。',
  ],
  'phase.dimension': ['Embedding dimension m', '嵌入维数 m'],
  'phase.dimension.help': [
    'Left empty, it is where the correlation dimension levels off.',
    '留空则取关联维数趋于饱和时的维数。',
  ],
  'phase.maxDimension': ['Largest embedding tried', '最大嵌入维数'],
  'phase.maxDimension.help': [
    'The correlation dimension is estimated for each embedding up to this.',
    '对不超过此值的各嵌入维数分别估计关联维数。',
  ],
  'phase.tooShort': [
    'The series has {count} {count|value|values}; a phase space needs at least {min}.',
    '序列只有 {count} 个值，相空间重构至少需要 {min} 个。',
  ],
  'phase.delayTooLong': [
    'The series is too short for a delay of {delay}. Give a shorter delay or a smaller dimension.',
    '序列太短，不能使用延迟时间 {delay}。请减小延迟时间或嵌入维数。',
  ],
  'phase.unreliable': [
    'With {count} values the dimension is only a rough guess; it takes {min} or more.',
    '仅有 {count} 个值，关联维数只是粗略估计；一般需要 {min} 个以上。',
  ],
  'phase.levels': [
    'The correlation dimension levels off at {dimension}, from embedding dimension {embedding}. That fits a system with few degrees of freedom, but does not prove chaos.',
    '嵌入维数达到 {embedding} 后，关联维数饱和于 {dimension}。这与低维确定性系统相符，但不足以证明存在混沌。',
  ],
  'phase.neverLevels': [
    'The correlation dimension does not level off, so the series shows no sign of low-dimensional chaos. It may be noisy or too short.',
    '关联维数未出现饱和，没有低维混沌的迹象。序列可能含较多噪声或长度不足。',
  ],
  'phase.slowTail': [
    'The autocorrelation reaches zero late or never, so the delay is where it falls to 1/e, or 1 if it never does.',
    '自相关函数过零太晚或不过零，故延迟时间取其降至 1/e 处；若始终未降至 1/e 则取 1。',
  ],
  'phase.firstZero': ['First zero', '首次过零'],
  'phase.firstDecay': ['Falls to 1/e', '降至 1/e'],
  'phase.correlationDimension': ['Correlation dimension', '关联维数'],
  'phase.sums': ['Correlation sums (Grassberger-Procaccia)', '关联积分双对数曲线（G-P 算法）'],
  'phase.saturation': ['Correlation dimension by embedding', '关联维数随嵌入维数的变化'],
  'phase.attractor': ['Reconstructed attractor', '重构吸引子'],
  'phase.prediction': ['One-step prediction of the last fifth', '对最后五分之一数据的单步预测'],
  'phase.decibels': ['Error (dB)', '预测误差（dB）'],
  'phase.predictionNote': [
    'The error is 10·log₁₀ of the mean squared error over the variance; 0 dB is no better than the mean.',
    '预测误差为均方误差与方差之比的 10·log₁₀；0 dB 表示不优于均值。',
  ],
  'phase.methods': [
    'The phase space of {target} was reconstructed by delay embedding, and its correlation dimension was estimated by the Grassberger-Procaccia algorithm.',
    '用延迟坐标法对 {target} 进行相空间重构，并用 G-P 算法估计关联维数。',
  ],
  'phase.methods.embedding': [
    'With a delay of {delay} and an embedding dimension of {embedding}, a second-order Volterra filter was fitted to the first {count} of {total} periods, and scored one step ahead on the rest.',
    '取延迟时间 {delay}、嵌入维数 {embedding}，用 {total} 期中的前 {count} 期拟合二阶 Volterra 滤波器，并在其余各期上检验单步预测。',
  ],
  'phase.reading': [
    'One step ahead, the Volterra filter has a typical error (RMSE) of {rmse}, against {linear} for a linear model and {persistence} for repeating the last value.',
    'Volterra 滤波器单步预测的均方根误差为 {rmse}，线性模型为 {linear}，持续性预报为 {persistence}。',
  ],
} as const satisfies Messages;
