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
    'With {count} values the dimension is only a rough estimate; it takes {min} or more.',
    '仅有 {count} 个值，关联维数只是粗略估计；一般需要 {min} 个以上。',
  ],
  'phase.levels': [
    'The correlation dimension levels off. That fits a system with few degrees of freedom, but does not prove chaos.',
    '关联维数出现饱和。这与低维确定性系统相符，但不足以证明存在混沌。',
  ],
  'phase.parameters': ['Parameters of the reconstruction', '相空间重构参数'],
  'phase.training': ['Training', '训练期数'],
  'phase.acf': ['Autocorrelation function', '自相关函数'],
  'phase.neverLevels': [
    'The correlation dimension does not level off, so the series shows no sign of low-dimensional chaos. It may be noisy or too short.',
    '关联维数未出现饱和，没有低维混沌的迹象。序列可能含较多噪声或长度不足。',
  ],
  'phase.slowTail': [
    'The autocorrelation reaches zero late or never, so the delay is where it falls to 1/e, or 1 if it never does.',
    '自相关函数过零太晚或不过零，故延迟时间取其降至 1/e 处；若始终未降至 1/e 则取 1。',
  ],
  'phase.firstZero': ['Lag of first zero', '首次过零的滞后期'],
  'phase.firstDecay': ['Lag of fall to 1/e', '降至 1/e 的滞后期'],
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
    'The phase space of {target} was reconstructed by delay embedding, and its correlation dimension was estimated by the Grassberger-Procaccia algorithm ({@grassberger1983}).',
    '用延迟坐标法对 {target} 进行相空间重构，并用 G-P 算法（{@grassberger1983}）估计关联维数。',
  ],
  'phase.gaps': [
    '{count} missing {count|period was|periods were} filled by linear interpolation, and left out of the scores.',
    '缺失的 {count} 期用线性插值填补，不计入精度评价。',
  ],
  'phase.methods.split': [
    'The first {count} of the {total} periods were used for estimation, and the rest for testing.',
    '{total} 期中的前 {count} 期用于估计，其余用于测试。',
  ],
  'phase.methods.delay.given': ['The delay was set at {delay}.', '延迟时间给定为 {delay}。'],
  'phase.methods.delay.zero': [
    'The delay, {delay}, was the first zero of the autocorrelation function.',
    '延迟时间取自相关函数首次过零的滞后期，为 {delay}。',
  ],
  'phase.methods.delay.decay': [
    'The delay, {delay}, was the lag at which the autocorrelation fell to 1/e, since it reached zero more than three times later or not at all.',
    '自相关函数过零过晚或不过零，故延迟时间取其降至 1/e 的滞后期，为 {delay}。',
  ],
  'phase.methods.delay.fallback': [
    'The delay was set at {delay}, since the autocorrelation never fell to 1/e.',
    '自相关函数始终未降至 1/e，故延迟时间取 {delay}。',
  ],
  'phase.methods.sums': [
    'Correlation sums were computed in the maximum norm for embedding dimensions up to {most}, with a Theiler window of two delays. Saturation was declared where two further dimensions changed the slope by less than 12%.',
    '对不超过 {most} 的各嵌入维数，按最大范数计算关联积分，Theiler 窗取两倍延迟时间；嵌入维数再增加两维而斜率变化小于 12% 时判为饱和。',
  ],
  'phase.methods.embedding.given': ['The embedding dimension was set at {embedding}.', '嵌入维数给定为 {embedding}。'],
  'phase.methods.embedding.found': [
    'The embedding dimension, {embedding}, was the first at saturation.',
    '嵌入维数取开始饱和时的维数，为 {embedding}。',
  ],
  'phase.methods.embedding.fallback': [
    'Without saturation, the embedding dimension was set at {embedding}.',
    '因未出现饱和，嵌入维数取 {embedding}。',
  ],
  'phase.methods.prediction': [
    'On the delay vectors, a second-order Volterra filter (recursive least squares) and a linear model (least squares) were fitted, and their one-step predictions were compared with persistence.',
    '以延迟向量为输入，分别拟合二阶 Volterra 滤波器（递推最小二乘法）和线性模型（最小二乘法），并将其单步预测与持续性预报比较。',
  ],
  'phase.reading.levels': [
    'The correlation dimension saturated at {dimension} from embedding dimension {embedding}, which is consistent with low-dimensional dynamics but does not establish chaos.',
    '嵌入维数达到 {embedding} 后，关联维数饱和于 {dimension}，与低维动力学特征相符，但不足以证明存在混沌。',
  ],
  'phase.reading.neverLevels': [
    'The correlation dimension did not saturate up to embedding dimension {most}, so there was no evidence of low-dimensional dynamics.',
    '嵌入维数增至 {most} 时关联维数仍未饱和，未发现低维动力学特征。',
  ],
  'phase.reading': [
    'The RMSE of one-step predictions was {rmse} for the Volterra filter, {linear} for the linear model and {persistence} for persistence.',
    'Volterra 滤波器单步预测的均方根误差为 {rmse}，线性模型为 {linear}，持续性预报为 {persistence}。',
  ],
} as const satisfies Messages;
