import type { Messages } from '@shared/locales/text';

export const messages = {
  'tuned.radius': ['Radius', '聚类半径'],
  'tuned.radius.help': [
    'A row farther than this from every centre, in scaled units, may start a new unit.',
    '与所有中心的距离（标准化单位）都超过该值的样本可生成新节点。',
  ],
  radial: ['Radial and Wavelet Networks', '径向基与小波神经网络'],
  'radial.help': [
    'RBF, GRNN, PNN, radial-basis probabilistic and wavelet networks, each tuning itself.',
    'RBF、GRNN、PNN、径向基概率网络和小波网络，均可自动调参。',
  ],
  'radial.methods': [
    'A neural network of locally responding units was trained to predict {target} from {inputs}.',
    '以 {inputs} 为自变量，训练局部响应型神经网络预测 {target}。',
  ],
  'radial.pruned': [
    '{count} idle {count|unit was|units were} pruned during growth.',
    '生长过程中剪除了 {count} 个闲置节点。',
  ],
  'radial.method': ['Network', '网络类型'],
  'radial.method.help': [
    'GRNN predicts only numbers; the two probabilistic networks only classes.',
    'GRNN 只能预测数值，两种概率网络只能预测类别。',
  ],
  'radial.method.rbf': ['RBF network', 'RBF 神经网络'],
  'radial.method.grnn': ['Generalised regression (GRNN)', '广义回归神经网络（GRNN）'],
  'radial.method.pnn': ['Probabilistic (PNN)', '概率神经网络（PNN）'],
  'radial.method.rbpnn': ['Radial-basis probabilistic', '径向基概率神经网络'],
  'radial.method.wavelet': ['Morlet wavelets', 'Morlet 小波神经网络'],
  'radial.centres': ['Centres', '中心选取'],
  'radial.centres.help': ['How the hidden units are placed.', '确定隐含层节点位置的方法。'],
  'radial.centres.kmeans': ['k-means', 'k 均值聚类'],
  'radial.centres.random': ['Random rows', '随机选取样本'],
  'radial.centres.ols': ['Orthogonal least squares', '正交最小二乘'],
  'radial.centres.gradient': ['Gradient training', '梯度训练'],
  'radial.centres.radius': ['Nearest-neighbour clustering', '最近邻聚类'],
  'radial.centres.online': ['Online growth and pruning', '在线生长与剪枝'],
  'tuned.errorGoal': ['Error that adds a unit', '新增节点的误差阈值'],
  'tuned.errorGoal.help': [
    'A far row gets its own unit only if its scaled error exceeds this.',
    '距离较远的样本，只有标准化误差超过该值时才生成新节点。',
  ],
  'radial.widths': ['Width rule', '宽度规则'],
  'radial.widths.help': ['Used unless a width is given.', '未指定宽度时使用。'],
  'radial.widths.auto': ['Nearest centres, times a tuned factor', '最近中心距离乘以自动调整的系数'],
  'radial.widths.spread': ['d_max / √(2m)', 'd_max / √(2m)'],
  'radial.widths.nearest': ['Distance to the nearest centres', '到最近几个中心的距离'],
  'tuned.nearest': ['Nearest centres', '最近中心个数'],
  'tuned.nearest.help': [
    'A unit’s width is its root mean square distance to this many others.',
    '节点宽度取它到这么多个最近中心的均方根距离。',
  ],
  'radial.shape': ['Unit shape', '节点形状'],
  'radial.shape.help': [
    'Gaussian bars add up a separate Gaussian along each input, so they can ignore idle inputs but miss interactions.',
    '高斯条将各输入方向的高斯函数相加，可忽略无关输入，但不能表示交互作用。',
  ],
  'radial.shape.round': ['Round', '球形'],
  'radial.shape.normalised': ['Round, normalised', '归一化球形'],
  'radial.shape.ellipse': ['A width per input', '各输入方向宽度不同'],
  'radial.shape.bars': ['Gaussian bars', '高斯条'],
  'radial.weights': ['Output weights', '输出权值'],
  'radial.weights.help': [
    'Least squares is exact; LMS approaches it one row at a time.',
    '最小二乘为精确解；LMS 逐个样本逼近。',
  ],
  'radial.weights.least-squares': ['Least squares', '最小二乘'],
  'radial.weights.lms': ['LMS', 'LMS 算法'],
  'radial.tooManyBars': [
    'Gaussian bars need a weight for every unit and input, and at most {max} are allowed. Use fewer units or inputs.',
    '高斯条的每个节点在每个输入上都有一个权值，总数不能超过 {max}。请减少节点或自变量。',
  ],
  'radial.how.rbf': [
    'It was a Gaussian radial basis function network ({@moody1989}), designed as follows. Centres: {centres}; widths: {widths}; unit shape: {shape}; output weights: {weights}.',
    '采用高斯径向基函数（RBF）网络（{@moody1989}）。中心选取：{centres}；宽度：{widths}；节点形状：{shape}；输出权值：{weights}。',
  ],
  'radial.how.grnn': [
    'It was a general regression neural network (GRNN; {@specht1991}).',
    '采用广义回归神经网络（GRNN；{@specht1991}）。',
  ],
  'radial.how.pnn': [
    'It was a probabilistic neural network (PNN; {@specht1990}).',
    '采用概率神经网络（PNN；{@specht1990}）。',
  ],
  'radial.how.rbpnn': [
    'It was a radial basis probabilistic network, whose units were placed by k-means within each class, summed by class and weighted by least squares.',
    '采用径向基概率神经网络：在各类别内用 k 均值聚类确定中心，按类别求和后用最小二乘法确定输出权值。',
  ],
  'radial.how.wavelet': [
    'It was a wavelet network ({@zhang1992}) with Morlet units.',
    '采用以 Morlet 小波为激活函数的小波神经网络（{@zhang1992}）。',
  ],
} as const satisfies Messages;
