import type { Messages } from '@shared/locales/text';

export const messages = {
  'process.title': ['Process Neural Network', '过程神经网络'],
  'process.title.help': [
    'Predict from sampled curves, such as spectra or load profiles, with weights that are curves too.',
    '由光谱、负荷曲线等采样曲线进行预测，网络的权值也是函数。',
  ],
  'process.inputs': ['Samples of the curves', '曲线的采样值'],
  'process.inputs.help': [
    'One column per evenly spaced sample, in order, one curve after another.',
    '每个等间隔采样点一列，按顺序排列；多条曲线依次排列。',
  ],
  'process.curves': ['Curves per row', '每行的曲线条数'],
  'process.curves.help': [
    'The columns are divided into this many curves of equal length.',
    '将所选的列等分为这么多条曲线。',
  ],
  'process.basis': ['Walsh functions', 'Walsh 基函数个数'],
  'process.basis.help': [
    'For each process. Fewer keep only its broad shape; more keep finer detail.',
    '每个输入过程所用的个数。越少越只保留大致形状，越多细节越丰富。',
  ],
  'process.hidden': ['Hidden units', '隐含层节点数'],
  'process.hidden.help': [
    'Each has one weight function for every input process.',
    '每个节点对每个输入过程各有一个权函数。',
  ],
  'process.unevenCurves': [
    '{count} columns cannot be divided into {curves} curves of equal length.',
    '{count} 列无法等分为 {curves} 条曲线。',
  ],
  'process.notSamples': [
    '“{name}” is nominal, so it cannot be a sample of a curve.',
    '“{name}”是名义变量，不能作为曲线的采样值。',
  ],
  'process.noComponents': [
    'A process network takes the terms themselves, so set principal components to 0.',
    '过程神经网络直接以词项为输入，请将主成分设为 0。',
  ],
  'process.methods': [
    'A process neural network was trained to predict {target} from curves sampled in {inputs}.',
    '以 {inputs} 构成的采样曲线为输入，训练过程神经网络预测 {target}。',
  ],
  'process.expanded': [
    'The {count} input {count|process|processes} and the weight functions of {hidden} tanh units were each expanded in up to {basis} Walsh functions, whose coefficients were trained by L-BFGS with a tuned weight decay.',
    '将 {count} 个输入过程及 {hidden} 个 tanh 节点的权函数各按至多 {basis} 个 Walsh 函数展开，用 L-BFGS 训练展开系数，权值衰减经调优确定。',
  ],
  'process.compared': [
    'A plain BP network with the same hidden layer and training was scored on the same splits.',
    '另在相同划分上评价隐含层和训练方法均相同的普通 BP 网络，以作对照。',
  ],
  'process.trainingPlain': ['Training plain BP for comparison', '正在训练用于对照的普通 BP 网络'],
  'process.plain': ['Plain BP network', '普通 BP 网络'],
  'process.comparison': ['Process network and plain BP', '过程神经网络与普通 BP 网络的比较'],
  'process.comparisonNote': [
    'Both were scored on the same test cases. Paired test of the difference: {p}.',
    '两者在同一批测试样本上评价。差异的配对检验：{p}。',
  ],
  'process.errors': [
    '{measure} was {own} for the process network, with {weights} weights, and {plain} for the plain BP network, with {plainWeights}.',
    '过程神经网络的{measure}为 {own}（{weights} 个权值），普通 BP 网络为 {plain}（{plainWeights} 个权值）。',
  ],
  'process.alike': ['The difference was not significant ({p}).', '两者的差异不显著（{p}）。'],
  'process.weightFunctions': ['Weight functions', '权函数'],
  'process.position': ['Position in the process', '过程中的位置'],
  'process.unit': ['Unit {number}', '节点 {number}'],
  'process.weightsNote': [
    'The strongest hidden units, along each of the first input processes.',
    '作用最强的几个隐含层节点在前几个输入过程上的权函数。',
  ],
  'process.unlike': ['The difference was significant ({p}).', '两者的差异显著（{p}）。'],
} as const satisfies Messages;
