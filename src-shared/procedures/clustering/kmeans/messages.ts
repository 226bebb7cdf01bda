import type { Messages } from '@shared/locales/text';

export const messages = {
  'clusters.inertia': ['Within-cluster sum of squares', '类内平方和'],
  kmeans: ['k-Means', 'k 均值聚类'],
  'kmeans.help': [
    'Group similar rows, choosing the number of clusters by silhouette or elbow.',
    '将相似的样本归为一类，可按轮廓系数或肘部法确定聚类数。',
  ],
  'kmeans.methods': [
    'A k-means cluster analysis was performed with Lloyd’s algorithm ({@lloyd1982}).',
    '采用 k 均值法（{@lloyd1982}）进行聚类分析。',
  ],
  'kmeans.silhouetteMethods': [
    'The number of clusters, {count}, had the highest mean silhouette among 2 to {most}.',
    '在 2～{most} 类中，按平均轮廓系数最大的原则确定聚类数为 {count}。',
  ],
  'kmeans.elbowMethods': [
    'The number of clusters, {count}, lay at the elbow of the within-cluster sum of squares for 1 to {most} clusters.',
    '根据 1～{most} 类的类内平方和曲线，按肘部法确定聚类数为 {count}。',
  ],
  'kmeans.givenMethods': ['The number of clusters was set to {count}.', '聚类数设定为 {count}。'],
  'kmeans.disagree': [
    'The two criteria disagreed: the silhouette indicated {silhouette} clusters and the elbow {elbow}.',
    '两种准则的结论不一致：轮廓系数支持分为 {silhouette} 类，肘部法支持分为 {elbow} 类。',
  ],
  'kmeans.mostClusters': ['Most clusters to try', '尝试的最大聚类数'],
  'kmeans.mostClusters.help': ['Every number up to this is tried.', '逐一尝试不超过该值的聚类数。'],
  'kmeans.choose': ['Choose the number by', '聚类数的选择依据'],
  'kmeans.choose.help': ['Both curves are shown either way.', '两条曲线都会显示。'],
  'kmeans.choose.silhouette': ['Silhouette', '轮廓系数'],
  'kmeans.choose.elbow': ['Elbow', '肘部法'],
  'kmeans.start': ['Start', '初始中心'],
  'kmeans.start.help': [
    'The competitive network trains on a tenth of the rows. The density start averages far-apart rows with their neighbours.',
    '竞争网络用十分之一的样本训练；密度法选取相距较远的样本并与其近邻取平均。',
  ],
  'kmeans.start.kmeans++': ['k-means++', 'k-means++'],
  'kmeans.start.random': ['Random rows', '随机选取'],
  'kmeans.start.competitive': ['Competitive network', '竞争网络'],
  'kmeans.start.density': ['Density', '密度法'],
  'kmeans.restarts': ['Restarts', '重复训练次数'],
  'kmeans.restarts.help': [
    'The run with the least within-cluster sum of squares is kept.',
    '保留类内平方和最小的一次。',
  ],
  'kmeans.compareStarts': ['Compare the four starts', '比较四种初始化方法'],
  'kmeans.compareStarts.help': [
    'Adds a table of their iterations and inertia.',
    '增加一张比较迭代次数和类内平方和的表。',
  ],
  'kmeans.starts': ['Comparison of initialisation methods', '初始化方法比较'],
  'kmeans.startsNote': [
    'Each method was run {count} {count|time|times}. A run reached the optimum if its sum of squares was within 0.1% of the smallest of all.',
    '每种方法运行 {count} 次。类内平方和与所有运行中的最小值相差不超过 0.1% 即视为达到最优。',
  ],
  'kmeans.iterations': ['Mean iterations', '平均迭代次数'],
  'kmeans.best': ['Minimum', '最小值'],
  'kmeans.mean': ['Mean', '平均值'],
  'kmeans.worst': ['Maximum', '最大值'],
  'kmeans.reached': ['Reached the optimum', '达到最优的比例'],
  'kmeans.elbow': ['Elbow plot', '肘部图'],
  'kmeans.counts': ['Criteria for the number of clusters', '不同聚类数的评价指标'],
  'kmeans.stage': ['Finding {count} {count|cluster|clusters}', '正在分为 {count} 类'],
  'example.irisStarts': ['Four ways to start k-means', 'k 均值的四种初始化方法'],
  'example.irisStarts.help': [
    'Compare the starts by iterations and inertia on the irises of Anderson (1935) and Fisher (1936).',
    '在 Anderson（1935）和 Fisher（1936）的鸢尾花数据上，按迭代次数和类内平方和比较各种初始化方法。',
  ],
  'example.irisStarts.sepalLength': ['Sepal length', '萼片长'],
  'example.irisStarts.sepalWidth': ['Sepal width', '萼片宽'],
  'example.irisStarts.petalLength': ['Petal length', '花瓣长'],
  'example.irisStarts.petalWidth': ['Petal width', '花瓣宽'],
  'kmeans.startMethods.kmeans++': [
    'Initial centres were chosen by k-means++ ({@arthur2007}).',
    '初始中心由 k-means++ 法（{@arthur2007}）选取。',
  ],
  'kmeans.startMethods.random': ['Initial centres were cases drawn at random.', '初始中心为随机抽取的样本。'],
  'kmeans.startMethods.competitive': [
    'Initial centres came from a competitive network trained on a random tenth of the cases (at least five for each cluster).',
    '初始中心由竞争网络在随机抽取的十分之一样本（每类至少 5 个）上训练得到。',
  ],
  'kmeans.startMethods.density': [
    'Initial centres were mutually distant cases, each averaged with its nearest neighbours.',
    '初始中心为彼此相距最远的样本与各自近邻的均值。',
  ],
  'kmeans.runMethods': [
    'Of {restarts} {restarts|run|runs} (random seed {seed}), the one with the smallest within-cluster sum of squares was retained; it took {iterations} {iterations|iteration|iterations}.',
    '共运行 {restarts} 次（随机种子 {seed}），取类内平方和最小的一次，其迭代次数为 {iterations}。',
  ],
  'kmeans.silhouettes': ['Mean silhouette by number of clusters', '不同聚类数的平均轮廓系数'],
} as const satisfies Messages;
