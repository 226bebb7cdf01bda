import type { Messages } from '@shared/locales/text';

export const messages = {
  hierarchical: ['Hierarchical Clustering', '系统聚类'],
  'hierarchical.help': [
    'Join the most alike cases step by step, and show the result as a dendrogram.',
    '逐步合并最相似的样本，并以谱系图展示结果。',
  ],
  'hierarchical.methods': [
    'The cases were grouped by agglomerative hierarchical clustering.',
    '采用系统聚类（凝聚层次聚类）对样本分类。',
  ],
  'hierarchical.linkage': ['Linkage', '聚类方法'],
  'hierarchical.linkage.help': [
    'How the distance between two clusters is measured. Ward’s method gives compact clusters of similar size.',
    '两类之间距离的定义。Ward 法得到的类较紧凑，规模也较接近。',
  ],
  'hierarchical.linkage.ward': ['Ward’s method', 'Ward 法（离差平方和）'],
  'hierarchical.linkage.average': ['Between-groups average', '组间平均联接'],
  'hierarchical.linkage.complete': ['Furthest neighbour', '最长距离法'],
  'hierarchical.linkage.single': ['Nearest neighbour', '最短距离法'],
  'hierarchical.squared': ['Square the distances', '使用平方欧氏距离'],
  'hierarchical.squared.help': [
    'SPSS averages squared Euclidean distances by default, and R and MATLAB average plain ones.',
    'SPSS 默认对平方欧氏距离取平均，R 和 MATLAB 则使用欧氏距离。',
  ],
  'hierarchical.how.ward': [
    'Clusters were joined by Ward’s method on Euclidean distances ({@ward1963}).',
    '以欧氏距离为度量，用 Ward 法（{@ward1963}）合并各类。',
  ],
  'hierarchical.how.average': [
    'Clusters were joined by between-groups average linkage of Euclidean distances.',
    '以欧氏距离为度量，用组间平均联接法合并各类。',
  ],
  'hierarchical.how.squared': [
    'Clusters were joined by between-groups average linkage of squared Euclidean distances.',
    '以平方欧氏距离为度量，用组间平均联接法合并各类。',
  ],
  'hierarchical.how.complete': [
    'Clusters were joined by complete linkage of Euclidean distances.',
    '以欧氏距离为度量，用最长距离法合并各类。',
  ],
  'hierarchical.how.single': [
    'Clusters were joined by single linkage of Euclidean distances.',
    '以欧氏距离为度量，用最短距离法合并各类。',
  ],
  'hierarchical.cutGiven': ['The tree was cut into {count} {count|cluster|clusters}.', '将谱系图分为 {count} 类。'],
  'hierarchical.cutChosen': [
    'The tree was cut into {count} clusters, which had the highest mean silhouette among cuts into at most {most}.',
    '在不超过 {most} 类的各种分法中，分为 {count} 类时平均轮廓系数最高，故取 {count} 类。',
  ],
  'hierarchical.tooMany': [
    'Hierarchical clustering takes at most {max} cases, and there are {count}. Use K-Means, which has no such limit.',
    '系统聚类最多支持 {max} 个样本，现有 {count} 个。请改用没有此限制的 K 均值聚类。',
  ],
  'hierarchical.needsCounts': [
    'Hierarchical clustering needs weights that are whole numbers of cases.',
    '系统聚类要求权重为整数（样本数）。',
  ],
  'hierarchical.dendrogram': ['Dendrogram', '谱系图'],
  'hierarchical.height': ['Distance at which clusters join', '合并距离'],
  'hierarchical.branch': ['{count} cases', '{count} 个样本'],
  'hierarchical.topOnly': ['The last {count} branches are shown.', '图中只画出最后 {count} 个分支。'],
  'hierarchical.schedule': ['Agglomeration schedule', '凝聚过程'],
  'hierarchical.joined': ['Clusters joined, each by its first case', '合并的两类（以各自的首个样本表示）'],
  'hierarchical.left': ['Clusters left', '剩余类数'],
  'hierarchical.within': ['Within-cluster sum of squares', '类内离差平方和'],
  'hierarchical.lastSteps': ['The last {count} steps are listed.', '表中只列出最后 {count} 步。'],
  'why.hierarchical': [
    'There are few enough cases for a dendrogram to show each by name.',
    '样本不多，谱系图可以逐一标出名称。',
  ],
} as const satisfies Messages;
