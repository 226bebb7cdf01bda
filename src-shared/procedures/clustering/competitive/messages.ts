import type { Messages } from '@shared/locales/text';

export const messages = {
  competitive: ['Competitive and ART Networks', '竞争网络与 ART'],
  'competitive.help': [
    'Cluster with a winner-takes-all layer, or let adaptive resonance open clusters as they are needed.',
    '用“胜者为王”的竞争层聚类，或由自适应共振网络按需生成类别。',
  ],
  'competitive.methods': [
    'The cases were clustered with an unsupervised neural network.',
    '采用无监督神经网络进行聚类分析。',
  ],
  'competitive.layerMethods': [
    'A competitive layer of size {setting} was trained for {epochs} {epochs|epoch|epochs} (random seed {seed}), with a learning rate that went from {rate} to {lastRate} and a conscience mechanism ({@desieno1988}) in the first half.',
    '竞争层含 {setting} 个神经元，训练 {epochs} 次（随机种子 {seed}），初始学习率为 {rate}，最终学习率为 {lastRate}，前半程采用良心机制（{@desieno1988}）。',
  ],
  'competitive.artMethods': [
    'Fuzzy ART ({@carpenter1991}) formed the clusters by fast learning at a vigilance of {setting}, in {epochs} {epochs|pass|passes} over the cases in their given order, with variables scaled to [0, 1] and complement coded.',
    '采用模糊 ART 网络（{@carpenter1991}）：各变量归一化至 [0, 1] 并作互补编码，警戒参数为 {setting}，按样本原有顺序经 {epochs} 轮快速学习形成类别。',
  ],
  'competitive.chosenMethods': [
    'This setting had the highest mean silhouette among {values}.',
    '在候选值 {values} 中，该取值的平均轮廓系数最高。',
  ],
  'competitive.method': ['Network', '网络类型'],
  'competitive.method.help': [
    'Fuzzy ART takes any numbers, and acts as ART1 on zeros and ones. Its result depends on the order of the rows.',
    '模糊 ART 可处理任意数值，对 0/1 数据即为 ART1。其结果与样本顺序有关。',
  ],
  'competitive.method.layer': ['Competitive layer', '竞争网络'],
  'competitive.method.art': ['Fuzzy ART', '模糊 ART 网络'],
  'competitive.vigilance': ['Vigilance', '警戒参数'],
  'competitive.vigilance.help': [
    'From 0 to 1: higher makes more, tighter clusters. Leave empty to choose by silhouette.',
    '取 0 至 1，越大类别越多、越紧凑。留空则按轮廓系数确定。',
  ],
  'competitive.tooManyCategories': [
    'This vigilance opens more than {max} categories. Lower it.',
    '该警戒参数产生的类别超过 {max} 个，请将其调低。',
  ],
  'competitive.tried': ['Mean silhouette of each candidate setting', '各候选参数的平均轮廓系数'],
} as const satisfies Messages;
