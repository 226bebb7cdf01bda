import type { Messages } from '../../locales/text';

export const messages = {
  'clusters.label': ['Known labels', '已知类别'],
  'clusters.label.help': [
    'Not used in clustering; the clusters are compared with it afterwards.',
    '不参与聚类，仅用于事后与聚类结果对照。',
  ],
  'clusters.standardise': ['Standardise the variables', '标准化变量'],
  'clusters.standardise.help': [
    'Gives each variable the same say. Turn it off only if all share one unit.',
    '使各变量的作用相同。仅当所有变量单位一致时才宜关闭。',
  ],
  'clusters.count': ['Clusters', '聚类数'],
  'clusters.count.help': [
    'Leave empty to try several numbers and keep the clearest.',
    '留空则尝试多个聚类数，取结构最清晰者。',
  ],
  'clusters.tooFewRows': ['Clustering needs at least {min} rows with values.', '聚类至少需要 {min} 个有取值的样本。'],
  'clusters.tooManyVariables': ['Clustering takes at most {max} variables.', '聚类最多可用 {max} 个变量。'],
  'clusters.tooManyLabels': [
    '{name} has more than {max} different values, which is too many for known labels.',
    '{name} 的不同取值超过 {max} 个，不能作为已知类别。',
  ],
  'clusters.tooMany': [
    '{count} clusters cannot be made from {distinct} different {distinct|row|rows}.',
    '只有 {distinct} 个互不相同的样本，无法分成 {count} 类。',
  ],
  'clusters.emptyRows': [
    '{count} {count|row has|rows have} no values and no cluster.',
    '{count} 个样本没有任何取值，未归入任何类。',
  ],
  'clusters.name': ['Cluster {number}', '第 {number} 类'],
  'clusters.others': ['Other clusters', '其他类'],
  'clusters.sizes': ['Clusters', '各类概况'],
  'clusters.silhouette': ['Silhouette', '轮廓系数'],
  'clusters.meanDistance': ['Mean distance to own centre', '到所属中心的平均距离'],
  'clusters.silhouetteSample': [
    'Silhouettes are those of an even sample of {count} rows.',
    '轮廓系数根据等距抽取的 {count} 个样本计算。',
  ],
  'clusters.sampled': ['An even sample of {count} rows is drawn.', '图中为等距抽取的 {count} 个样本。'],
  'clusters.profiles': ['Cluster profiles', '各类特征'],
  'clusters.means': ['Mean in cluster', '各类均值'],
  'clusters.overall': ['All rows', '总体'],
  'clusters.between': ['Variance between clusters', '类间方差占比'],
  'clusters.standardMean': ['Mean, in standard deviations from overall', '均值（偏离总体的标准差数）'],
  'clusters.components': ['Clusters on the first two principal components', '前两个主成分上的聚类分布'],
  'clusters.agreement': ['Clusters against {name}', '聚类结果与 {name} 的对照'],
  'clusters.structure.clear': [
    'The {count} clusters are clearly separated (mean silhouette {silhouette}).',
    '{count} 个类别分离清晰（平均轮廓系数 {silhouette}）。',
  ],
  'clusters.structure.weak': [
    'The {count} clusters are only weakly separated (mean silhouette {silhouette}), so their borders are a matter of degree.',
    '{count} 个类别的分离程度较弱（平均轮廓系数 {silhouette}），类间边界并不分明。',
  ],
  'clusters.structure.none': [
    'No real separation was found with {count} {count|cluster|clusters} (mean silhouette {silhouette}). Treat the result as a convenient division, not as natural groups.',
    '分为 {count} 类时未发现明显的分离（平均轮廓系数 {silhouette}）。此结果只宜看作一种方便的划分，而非自然形成的类别。',
  ],
  'clusters.standardised': [
    'Distances between the {count} rows were Euclidean, on variables standardised to mean 0 and standard deviation 1.',
    '各变量标准化为均值 0、标准差 1，{count} 个样本之间采用欧氏距离。',
  ],
  'clusters.unstandardised': [
    'Distances between the {count} rows were Euclidean, in the variables’ own units.',
    '{count} 个样本之间采用原始单位下的欧氏距离。',
  ],
  'clusters.projected': [
    'Only the first {count} principal {count|component was|components were} used, with any missing value taken as the mean.',
    '仅使用前 {count} 个主成分，缺失值（如有）以均值代替。',
  ],
  'clusters.gapMethods': [
    'A row with missing values was placed by the values that it had.',
    '含缺失值的样本按其已有的取值归类。',
  ],
  'clusters.reading': [
    'The {count} clusters hold from {least} to {most} rows, and differ most in {names}.',
    '{count} 个类别各含 {least} 至 {most} 个样本，差异最大的变量是{names}。',
  ],
  'clusters.onlyOne': ['All the rows fell into one cluster.', '所有样本都归入了同一类。'],
  'clusters.agreementReading': [
    '{purity} of the labelled rows have their cluster’s commonest value of {name}. The adjusted Rand index is {rand}, where 0 is chance and 1 is full agreement.',
    '已知类别的样本中，有 {purity} 与所在类中最常见的 {name} 一致。调整兰德指数为 {rand}（0 为随机水平，1 为完全一致）。',
  ],
  'clusters.distance': ['Distance to its centre', '到所属中心的距离'],
} as const satisfies Messages;
