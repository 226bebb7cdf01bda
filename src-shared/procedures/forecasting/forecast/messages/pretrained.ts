import type { Messages } from '@shared/locales/text';

export const pretrained = {
  'forecast.pretrained': ['Use the pre-trained network', '使用预训练神经网络'],
  'forecast.pretrained.help': [
    'It learnt from published yearly statistics, and is usually more accurate. Without it, the automatic method uses nothing but your series.',
    '该网络由公开的年度统计数据训练而成，通常更准确。不使用时，自动方法只依据当前序列。',
  ],
  'forecast.part.pretrained': ['Pre-trained network', '预训练神经网络'],
  'forecast.methods.auto': [
    'The automatic method used pre-trained networks for a series of fewer than 100 periods with no calendar cycle, a mixture of classical methods for a series with a seasonal pattern, and otherwise the mean of the two.',
    '自动方法对不足 100 期且无日历周期的序列采用预训练神经网络，对有季节性的序列采用经典方法的组合，其余情形取二者的平均。',
  ],
  'forecast.methods.auto.classical': [
    'The automatic method used a mixture of classical methods, without pre-trained networks.',
    '自动方法采用经典方法的组合，未使用预训练神经网络。',
  ],
  'forecast.methods.auto.networks': [
    'The automatic method used pre-trained neural networks.',
    '自动方法采用预训练神经网络。',
  ],
  'forecast.methods.auto.both': [
    'The automatic method took the mean of pre-trained neural networks and a mixture of classical methods.',
    '自动方法取预训练神经网络与经典方法组合二者预测值的平均。',
  ],
  'forecast.methods.pretrained': [
    'The {networks} networks ({shape}, rectified linear units) read the latest {window} changes, and the mean of their outputs gave the median forecast. They had been trained under quantile loss on {world} yearly national series from the World Bank’s World Development Indicators and Gapminder’s Systema Globalis, and {chinese} from the National Bureau of Statistics of China, and were not refitted.',
    '{networks} 个神经网络（结构 {shape}，ReLU 激活函数）以最近 {window} 期的变化量为输入，由其输出的平均值得到中位数预测。网络事先以分位数损失训练，训练数据为世界银行世界发展指标和 Gapminder Systema Globalis 的 {world} 条国家年度序列及中国国家统计局的 {chinese} 条序列，预测时不再重新训练。',
  ],
  'forecast.methods.pretrained.known': [
    'A series whose growth rates matched one of the Chinese training series was forecast only by the network that had not been trained on it.',
    '增长率与某条中国训练序列吻合的序列，仅由未用该序列训练的那个网络预测。',
  ],
  'forecast.methods.pretrained.beyond': [
    'Beyond {steps} periods ahead, the networks’ latest change was continued, shrinking by 3% a period.',
    '超过 {steps} 期的部分按网络最后几期的增量外推，增量逐期衰减 3%。',
  ],
  'forecast.methods.pretrained.intervals': [
    'The intervals of the networks’ forecasts were their 2.5%, 10%, 90% and 97.5% quantiles, scaled towards the errors of any backtest.',
    '神经网络的预测区间取网络给出的 2.5%、10%、90% 和 97.5% 分位数，有回测时再按回测误差校准。',
  ],
  'forecast.pretrained.overlap': [
    'The automatic method’s networks were trained on published national statistics up to {year}; if the data are among them, its backtest is not wholly out of sample.',
    '自动方法的神经网络由截至 {year} 年的公开国家统计数据训练；若所用数据在其之列，则该方法的回测并非完全的样本外检验。',
  ],
} as const satisfies Messages;
