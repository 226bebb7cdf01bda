import type { Messages } from '@shared/locales/text';

export const messages = {
  neighbours: ['Nearest Neighbours and Templates', '近邻与模板匹配'],
  'neighbours.help': [
    'Answer from the most similar rows, the nearest class template, or fuzzy membership of each class.',
    '根据最相似的样本、最近的类别模板或对各类别的模糊隶属度作出判断。',
  ],
  'neighbours.methods': [
    '{target} was predicted from {inputs} by similarity to the training cases.',
    '以 {inputs} 为自变量，按与训练样本的相似程度预测 {target}。',
  ],
  'neighbours.method': ['Method', '方法'],
  'neighbours.method.help': [
    'A template is a class’s mean. Fuzzy membership also allows for each class’s spread. Both predict only classes.',
    '模板即各类别的均值；模糊隶属度还考虑各类别的离散程度。二者只能预测类别。',
  ],
  'neighbours.method.knn': ['k-nearest neighbours', 'k 近邻'],
  'neighbours.method.template': ['Nearest template', '最近模板'],
  'neighbours.method.membership': ['Fuzzy membership', '模糊隶属度'],
  'neighbours.weighting': ['Weighting', '加权方式'],
  'neighbours.weighting.help': ['Whether nearer neighbours count for more.', '较近的邻居是否占更大权重。'],
  'neighbours.weighting.distance': ['By inverse distance', '按距离倒数'],
  'neighbours.weighting.equal': ['Equal', '等权'],
  'neighbours.templates': ['Class templates', '类别模板'],
  'tuned.neighbours': ['Neighbours k', '近邻数 k'],
  'tuned.neighbours.help': [
    'How many of the nearest rows answer. Leave empty to choose by cross-validation.',
    '参与判断的最近样本数。留空则通过交叉验证选择。',
  ],
  'neighbours.how.distance': [
    'The k nearest neighbours ({@cover1967}) by Euclidean distance were weighted by inverse distance.',
    '采用 k 近邻法（{@cover1967}），以欧氏距离确定近邻，并按距离的倒数加权。',
  ],
  'neighbours.how.equal': [
    'The k nearest neighbours ({@cover1967}) by Euclidean distance were weighted equally.',
    '采用 k 近邻法（{@cover1967}），以欧氏距离确定近邻，各近邻等权。',
  ],
  'neighbours.how.template': [
    'Each class’s mean served as its template, and probabilities fell with distance by a Gaussian kernel.',
    '以各类别的均值为模板，概率按高斯核随距离衰减。',
  ],
  'neighbours.how.membership': [
    'Each class had a Gaussian membership function on every predictor, and their product gave its score.',
    '各类别在每个自变量上有一个高斯隶属函数，以隶属度之积为该类别的得分。',
  ],
} as const satisfies Messages;
