import type { Messages } from '@shared/locales/text';

export const messages = {
  competitive: ['Competitive and ART Networks', '竞争网络与 ART'],
  'competitive.help': [
    'Cluster with a winner-takes-all layer, or let adaptive resonance open clusters as they are needed.',
    '用“胜者为王”的竞争层聚类，或由自适应共振网络按需生成类别。',
  ],
  'competitive.methods': [
    'The rows were clustered on {variables} by an unsupervised network ({method}).',
    '根据{variables}，用{method}对样本进行聚类。',
  ],
  'competitive.layerMethods': [
    '{setting} {setting|unit|units} competed for {epochs} {epochs|epoch|epochs}, with a conscience during the first half.',
    '{setting} 个神经元竞争学习 {epochs} 次，前半程采用良心机制。',
  ],
  'competitive.artMethods': [
    'Categories were formed by fast learning on variables scaled to [0, 1] and complement coded, at a vigilance of {setting}, in {epochs} {epochs|pass|passes}.',
    '各变量缩放到 [0, 1] 并作互补编码，在警戒参数 {setting} 下经 {epochs} 轮快速学习形成类别。',
  ],
  'competitive.chosenMethods': [
    'This setting had the highest mean silhouette of the {count} tried.',
    '在尝试的 {count} 个取值中，该取值的平均轮廓系数最高。',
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
} as const satisfies Messages;
