import type { Messages } from '@shared/locales/text';

export const messages = {
  hopfield: ['Hopfield Memory', 'Hopfield 联想记忆'],
  'hopfield.help': [
    'Store the named rows as patterns or ideal profiles, and recall or grade the unnamed rows.',
    '将有名称的行存储为模式或理想指标，对没有名称的行进行联想恢复或评级。',
  ],
  'hopfield.methods': [
    'A discrete Hopfield network ({@hopfield1982}) stored one pattern of {variables} for each value of {target} (storage rule: {storage}), and was updated asynchronously until it converged.',
    '离散 Hopfield 网络（{@hopfield1982}）采用{storage}，为 {target} 的每个取值存储一个由 {variables} 构成的模式，并异步更新直至稳定。',
  ],
  'hopfield.patternMethods': [
    '{count} patterns were stored in {neurons} neurons, one for each variable, which was on above the middle of its range.',
    '用 {neurons} 个神经元存储 {count} 个模式；每个变量对应一个神经元，取值高于其范围中点时激活。',
  ],
  'hopfield.gradeMethods': [
    '{count} profiles were stored in {neurons} neurons, one for each level of each variable, which was on for the nearest level.',
    '用 {neurons} 个神经元存储 {count} 组理想指标；每个变量的每个等级对应一个神经元，最接近的等级被激活。',
  ],
  'hopfield.target': ['Pattern name', '模式名称'],
  'hopfield.target.help': [
    'Rows with a name are stored, averaged by name. Rows where it is empty are recalled.',
    '有名称的行被存储（同名取平均），名称为空的行被联想恢复。',
  ],
  'hopfield.coding': ['Coding', '编码方式'],
  'hopfield.coding.help': [
    'Automatic reads stored rows of only two different values as patterns, and any others as grades.',
    '自动：存储的行只有两种取值时按二值模式处理，否则按等级处理。',
  ],
  'hopfield.coding.auto': ['Automatic', '自动'],
  'hopfield.coding.pattern': ['On-off patterns', '二值模式'],
  'hopfield.coding.grade': ['Grades against ideal profiles', '对照理想指标评级'],
  'hopfield.storage': ['Storage rule', '存储规则'],
  'hopfield.storage.help': [
    'Projection keeps similar patterns apart. Hebb’s rule holds only about 0.14 unrelated patterns per neuron.',
    '投影法能区分相似的模式；Hebb 规则每个神经元只能存储约 0.14 个互不相关的模式。',
  ],
  'hopfield.storage.projection': ['Projection (pseudo-inverse)', '投影法（伪逆）'],
  'hopfield.storage.hebb': ['Hebb’s outer product', 'Hebb 外积法'],
  'hopfield.tooLarge': [
    'The network would need more than 20,000 neurons. Use fewer variables or patterns.',
    '网络所需的神经元超过 20,000 个。请减少变量或模式。',
  ],
  'hopfield.emptyVariable': ['{name} has no value in any named row.', '{name} 在所有有名称的行中都没有取值。'],
  'hopfield.badCount': [
    '{name} must name from 2 to {max} patterns, but names {count}.',
    '{name} 应包含 2 至 {max} 个模式名称，现有 {count} 个。',
  ],
  'hopfield.recall': ['Recall', '联想结果'],
  'hopfield.recalled': ['Settled nearest to', '最接近的模式'],
  'hopfield.match': ['Match', '吻合度'],
  'hopfield.flipped': ['Neurons changed', '改变的神经元数'],
  'hopfield.sweeps': ['Sweeps', '迭代次数'],
  'hopfield.undecided': ['Undecided', '无法判定'],
  'hopfield.recallNote': [
    'Unlabelled cases come first. A match below 100% is a spurious state between the stored patterns.',
    '待识别样本排在前面。吻合度低于 100% 表示网络停在存储模式之间的伪状态。',
  ],
  'hopfield.patterns': ['Stored patterns', '存储的模式'],
  'hopfield.reading': [
    'Of the {total} unlabelled, {count} converged exactly to a stored pattern.',
    '{total} 个待识别样本中，有 {count} 个恰好收敛到某个存储模式。',
  ],
  'hopfield.stable': [
    'Of the {total} labelled, {count} converged to their own pattern.',
    '{total} 个已知类别的样本中，有 {count} 个收敛到自身所属的模式。',
  ],
  'hopfield.noProbes': [
    'Every row has a value of {name}, so nothing new was recalled. Leave it empty in the rows to recall, or apply the saved model.',
    '每一行的 {name} 都有取值，因此没有待联想的行。请将待联想行的该变量留空，或应用保存的模型。',
  ],
  'hopfield.unstable': [
    'Some stored patterns are not stable: they are too many or too alike. The projection rule holds more than Hebb’s.',
    '部分存储模式不稳定，原因是模式过多或过于相似。投影法的容量大于 Hebb 规则。',
  ],
} as const satisfies Messages;
