import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Cluster with a competitive layer, or with ART when a required likeness should decide the number of clusters. For everyday clustering, {kmeans} is steadier.',
    '用竞争层聚类，或用 ART 按要求的相似程度自动确定类数。一般的聚类任务用{kmeans}更稳定。',
  ],
  method: [
    'In the layer, only the nearest unit moves towards each row, and a conscience keeps any unit from always winning. Fuzzy ART opens a new cluster when none matches a row as well as the vigilance demands; on zeros and ones it is ART1.',
    '竞争层中只有最近的神经元向样本移动，并用“良心”机制避免某个神经元总是获胜。模糊 ART 在现有各类的匹配度都达不到警戒参数时新建一类；对 0/1 数据即为 ART1。',
  ],
  reading: [
    'The verdict calls the clusters clear only if the cases thin out between them. The profiles show what sets each cluster apart. Higher vigilance gives more and tighter clusters.',
    '只有类间样本明显稀疏时，结论才称各类分离清晰。各类的特征显示其区别所在。警戒参数越高，类越多、越紧凑。',
  ],
};
