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
    '{count} {count|row has|rows have} no values, and {count|was|were} not clustered.',
    '{count} 个样本的变量全部缺失，未参与聚类。',
  ],
  'clusters.name': ['Cluster {number}', '第 {number} 类'],
  'clusters.others': ['Other clusters', '其他类'],
  'clusters.sizes': ['Cluster sizes and silhouettes', '各类的规模与轮廓系数'],
  'clusters.silhouette': ['Silhouette', '轮廓系数'],
  'clusters.meanDistance': ['Mean distance to own centre', '到所属中心的平均距离'],
  'clusters.silhouetteSample': [
    'Silhouettes were computed on a systematic sample of {count} cases.',
    '轮廓系数根据等距抽取的 {count} 个样本计算。',
  ],
  'clusters.sampled': ['A systematic sample of {count} cases is shown.', '图中为等距抽取的 {count} 个样本。'],
  'clusters.profiles': ['Cluster profiles', '各类特征'],
  'clusters.means': ['Mean', '均值'],
  'clusters.overall': ['All cases', '全部样本'],
  'clusters.between': ['Variance between clusters', '类间方差占比'],
  'clusters.standardMean': ['Mean z score', '标准化均值'],
  'clusters.components': ['Clusters on the first two principal components', '前两个主成分上的聚类分布'],
  'clusters.agreement': ['Clusters against {name}', '聚类结果与 {name} 的对照'],
  'clusters.standardised': [
    'The variables were standardised to z scores, and distances were Euclidean.',
    '各变量经 z 分数标准化，采用欧氏距离。',
  ],
  'clusters.unstandardised': [
    'Distances were Euclidean, in the original units of the variables.',
    '各变量未作标准化，采用欧氏距离。',
  ],
  'clusters.projected': [
    'Only the first {count} principal {count|component was|components were} used.',
    '仅使用前 {count} 个主成分。',
  ],
  'clusters.gapMethods': [
    'Cases with missing values were assigned on their observed values.',
    '含缺失值的样本按其已有的观测值归类。',
  ],
  'clusters.reading': [
    'The {count} clusters contained between {least} and {most} cases (mean silhouette {silhouette}), and differed most in {names}.',
    '样本分为 {count} 类，各类含 {least}～{most} 个样本（平均轮廓系数 {silhouette}），类间差异最大的变量为 {names}。',
  ],
  'clusters.onlyOne': ['All cases fell into one cluster.', '全部样本归为一类。'],
  'clusters.agreementReading': [
    'Against {name}, purity was {purity} and the adjusted Rand index was {rand} (0 for chance agreement, 1 for complete agreement).',
    '与 {name} 对照，聚类纯度为 {purity}，调整兰德指数为 {rand}（0 为随机水平，1 为完全一致）。',
  ],
  'clusters.distance': ['Distance to its centre', '到所属中心的距离'],
  'clusters.profileChart': ['Standardised cluster profiles', '各类的标准化均值'],
  'clusters.members': ['Cluster membership', '各类成员'],
  'clusters.firstMembers': [
    'At most the first {most} members of each cluster are listed.',
    '每类最多列出前 {most} 个成员。',
  ],
  'clusters.variables': ['The {count} cases were clustered on {names}.', '聚类变量为 {names}，共 {count} 个样本。'],
  'clusters.gapsAtMean': ['Missing values were replaced by the mean.', '缺失值以均值填补。'],
  'clusters.silhouetteMethods': [
    'Cohesion was measured by the silhouette ({@rousseeuw1987}).',
    '以轮廓系数（{@rousseeuw1987}）衡量各类的紧密程度。',
  ],
  'clusters.agreementMethods': [
    'The clusters were compared with {name}, which took no part in forming them, by the adjusted Rand index ({@hubert1985}).',
    '{name} 不参与聚类，其与聚类结果的一致性以调整兰德指数（{@hubert1985}）衡量。',
  ],
  'separation.table': ['Tests of separation between neighbouring clusters', '相邻类别的分离性检验'],
  'separation.pair': ['Neighbours', '相邻类别'],
  'separation.between': ['{first} and {second}', '{first} 与 {second}'],
  'separation.cases': ['Cases between them', '两类之间的样本数'],
  'separation.observed': ['Observed', '观测值'],
  'separation.expected': ['Without clusters', '无类结构时的期望值'],
  'separation.ratio': ['Density ratio', '密度比'],
  'separation.note': [
    'The density ratio compares the region between two clusters with the sparser of their centres. It is at least about 1 if the data have a single mode.',
    '密度比为两类之间区域的样本密度与较稀疏一类中心处密度之比；数据为单峰分布时，该比值约为 1 或更大。',
  ],
  'separation.methods': [
    'Separation was tested against a unimodal reference. For each pair of neighbours in the minimum spanning tree of the centres, cases were projected onto the line between the centres, and a one-sided binomial test (α = 0.05) assessed whether the density between them was below {percent}% of that at each centre.',
    '以单峰分布为参照检验类间分离性：对类中心最小生成树上的每对相邻类别，将样本投影到两中心的连线上，用单侧二项检验（α = 0.05）判断两类之间的样本密度是否低于各中心处密度的 {percent}%。',
  ],
  'separation.adjusted': [
    'These p values were adjusted for the false discovery rate ({@benjamini1995}).',
    '所得 p 值按错误发现率校正（{@benjamini1995}）。',
  ],
  'separation.sampled': ['The test used a random sample of size {count}.', '该检验基于随机抽取的 {count} 个样本。'],
  'separation.onlyP': ['{p}', '{p}'],
  'separation.largestP': ['largest adjusted {p}', '校正后最大 {p}'],
  'separation.smallestP': ['smallest adjusted {p}', '校正后最小 {p}'],
  'separation.verdict.clear': ['The {count} clusters are clearly separated.', '{count} 个类别分离清晰。'],
  'separation.verdict.partial': [
    'There are real groups here, but some of these clusters run into each other.',
    '数据中确有类别，但部分类别之间界限不清。',
  ],
  'separation.verdict.none': [
    'No gaps were found between these clusters. Treat them as a convenient division, not as natural groups.',
    '各类之间未发现明显的间隔。此结果只宜看作一种方便的划分，而非自然形成的类别。',
  ],
  'separation.verdict.outliers': [
    'This split only sets a few outlying cases apart from the rest. Check those cases, or take logarithms of skewed variables, and cluster again.',
    '此划分只是把少数离群样本与其余样本分开。请核查这些样本，或对偏态变量取对数后重新聚类。',
  ],
  'separation.verdict.untested': [
    'Whether these clusters are real could not be tested. That takes at most {most} clusters, of at least {fewest} cases each.',
    '无法检验这些类别是否真实存在：检验要求类别不超过 {most} 个，且每类至少有 {fewest} 个样本。',
  ],
  'separation.verdict.single': ['All the cases form one group.', '全部样本属于同一类。'],
  'separation.reading.clear': [
    'The clusters were clearly separated: between neighbours, the density of cases fell to half or less of that at their centres ({evidence}).',
    '各类分离清晰：相邻类别之间的样本密度不超过类中心处的一半（{evidence}）。',
  ],
  'separation.reading.shallow': [
    'The density of cases fell significantly between neighbouring clusters, but not everywhere by half, so the clusters overlap ({evidence}).',
    '相邻类别之间的样本密度显著降低，但降幅并非均达到一半，各类存在重叠（{evidence}）。',
  ],
  'separation.reading.partial': [
    'Separation was significant for {separated} of the {pairs} pairs of neighbouring clusters ({evidence}); the others could not be distinguished from divisions of a single group.',
    '{pairs} 对相邻类别中有 {separated} 对分离显著（{evidence}），其余各对尚不能认为是彼此分离的类别。',
  ],
  'separation.reading.none': [
    'No significant separation was found between neighbouring clusters ({evidence}), so the partition is not evidence of natural groups.',
    '相邻类别之间均未见显著分离（{evidence}），该划分不能作为存在自然类别的证据。',
  ],
  'separation.reading.outliers': [
    'The partition merely isolated outlying cases: one cluster contained {largest} of the {total} cases. It is not evidence of natural groups.',
    '该划分仅分离出少数离群样本：{total} 个样本中有 {largest} 个属于同一类，不能作为存在自然类别的证据。',
  ],
  'separation.reading.untested': [
    'The clusters were too small or too numerous for their separation to be tested.',
    '各类样本过少或类别过多，未能检验其分离性。',
  ],
  'separation.outlying': [
    '{names} contained only a few outlying cases, and {names|was|were} not tested.',
    '{names} 仅含少数离群样本，未参与该检验。',
  ],
  'separation.byUnit': [
    'Since the rows of one {unit} are not independent, only one of each, drawn at random, counted in testing separation.',
    '同一 {unit} 的各行并不相互独立，故分离性检验中每个 {unit} 仅随机取一行。',
  ],
} as const satisfies Messages;
