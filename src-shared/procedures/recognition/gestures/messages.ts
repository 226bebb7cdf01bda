import type { Messages } from '@shared/locales/text';

export const messages = {
  gestures: ['Gesture Recognition', '手势识别'],
  'gestures.help': ['Train a network on gestures recorded with the gesture pad.', '用手势板记录的手势训练神经网络。'],
  'gestures.methods': [
    'Gestures were classified by {target} with a BP network of {hidden} hidden units.',
    '用含 {hidden} 个隐含层节点的 BP 神经网络按 {target} 对手势分类。',
  ],
  'gestures.inputs': ['Strokes', '笔画'],
  'gestures.inputs.help': ['The column that the gesture pad fills.', '手势板记录笔画的变量。'],
  'gestures.hidden': ['Hidden units', '隐含层节点数'],
  'gestures.hidden.help': ['More can tell more gestures apart.', '节点越多，可区分的手势越多。'],
  'gestures.noStrokes': [
    'No gestures were found. Record some with Analyze > Gesture Pad.',
    '没有找到手势。请用“分析 > 手势板”记录。',
  ],
  'gestures.model': ['{model} on gestures', '用于手势的{model}'],
  'gestures.described': [
    'Strokes were centred, scaled and resampled at equal distances, and described by {count} features: their trajectory, their directions in nine zones, their number and their spread.',
    '笔画经平移、缩放归一化并等距重采样后，用轨迹、九个区域内的方向、笔画数和张合程度共 {count} 个特征描述。',
  ],
  'gestures.trained': [
    'The network had tanh hidden units and a softmax output, and was trained by L-BFGS for at most {epochs} iterations with a weight decay of {decay}.',
    '网络的隐含层采用双曲正切函数，输出层采用 Softmax 函数，用 L-BFGS 训练至多 {epochs} 次，权值衰减系数为 {decay}。',
  ],
  'example.gestures': ['Gestures', '手势'],
  'example.gestures.help': [
    'Eight simulated gestures of one or more strokes. Try them, and teach more, on the gesture pad.',
    '八种模拟的单笔画和多笔画手势。可在手势板上试用并添加新手势。',
  ],
} as const satisfies Messages;
