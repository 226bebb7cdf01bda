import type { Messages } from '../text';

export const messages = {
  'learner.lstm': ['LSTM network', 'LSTM 网络'],
  'learner.gru': ['GRU network', 'GRU 网络'],
  'recurrent.oneLayer': [
    'An LSTM or GRU network has one hidden layer here. Give one number of units.',
    '此处的 LSTM 或 GRU 网络只有一个隐含层，请只填写一个节点数。',
  ],
  'recurrent.cell.lstm': ['long short-term memory units ({@hochreiter1997})', '长短期记忆单元（{@hochreiter1997}）'],
  'recurrent.cell.gru': ['gated recurrent units ({@cho2014})', '门控循环单元（{@cho2014}）'],
  'recurrent.methods': [
    'Inputs and outputs were standardised. One layer of {cell} read the window period by period, and a linear layer gave the output. It was trained by Adam ({@kingma2015}), with a learning rate of {learningRate}, batches of at most {batchSize} and a weight decay of {decay}. The latest {share} of the training periods set the number of epochs by early stopping; {networks} networks were then trained for that long on all training periods and averaged.',
    '输入和输出均作标准化处理。由一层{cell}逐时段读取窗口，再经线性层输出。用 Adam 算法（{@kingma2015}）训练，学习率为 {learningRate}，每批至多 {batchSize} 个样本，权值衰减系数为 {decay}。先留出最近 {share} 的训练时段以提前终止法确定训练次数，再按该次数在全部训练时段上训练 {networks} 个网络并取平均。',
  ],
  'forecast.method.lstm': ['LSTM network', 'LSTM 网络'],
  'forecast.members.lstm': ['LSTM network', 'LSTM 网络'],
  'forecast.compare.lstm': ['LSTM network', 'LSTM 网络'],
  'forecast.name.lstm': ['the LSTM network', 'LSTM 网络'],
  'forecast.methods.lstm': [
    'The LSTM network read a window of past values of the series.',
    'LSTM 网络以序列过去一段时间的值为输入。',
  ],
  'forecast.method.gru': ['GRU network', 'GRU 网络'],
  'forecast.members.gru': ['GRU network', 'GRU 网络'],
  'forecast.compare.gru': ['GRU network', 'GRU 网络'],
  'forecast.name.gru': ['the GRU network', 'GRU 网络'],
  'forecast.methods.gru': [
    'The GRU network read a window of past values of the series.',
    'GRU 网络以序列过去一段时间的值为输入。',
  ],
  'recurrent.lagSearch': [
    'The number of lags was chosen on the latest training periods from {lags}, as far as the length of the series allowed.',
    '滞后阶数在序列长度允许的范围内，依据最近训练时段上的留出误差从 {lags} 中选定。',
  ],
  'recurrent.searchError': ['Held-out error', '留出误差'],
} as const satisfies Messages;
