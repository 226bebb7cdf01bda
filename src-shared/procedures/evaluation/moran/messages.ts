import type { Messages } from '@shared/locales/text';

export const messages = {
  moran: ['Spatial Clustering (Moran’s I)', '空间自相关（莫兰指数）'],
  'moran.help': [
    'Test whether neighbouring regions are alike, and map where high and low values cluster.',
    '检验相邻地区是否相似，并绘出高值和低值的集聚区。',
  ],
  'moran.rule': ['Spatial weights', '空间权重'],
  'moran.rule.help': [
    'From the boundaries, or else from what Almanac knows of China’s provinces.',
    '由边界计算；未载入边界时，采用内置的省份相邻关系和省会位置。',
  ],
  'moran.rule.contiguity': ['Shared border', '邻接（0-1）'],
  'moran.rule.distance': ['Inverse distance', '距离的倒数'],
  'moran.rule.distance-squared': ['Inverse squared distance', '距离平方的倒数'],
  'moran.rule.nearest': ['Nearest regions', '最近的若干地区'],
  'moran.nearest': ['How many', '近邻个数'],
  'moran.nearest.help': ['The number of neighbours that each region has.', '每个地区的邻居数。'],
  'moran.islands': ['Islands', '无邻居的地区'],
  'moran.islands.help': ['Such as Hainan, which is joined to Guangdong.', '如海南，按惯例视为与广东相邻。'],
  'moran.islands.join': ['Join each to the nearest region', '与最近的地区相邻'],
  'moran.islands.leave-out': ['Leave them out', '不参与计算'],
  'moran.neighbours': ['Your own matrix', '自定义权重矩阵'],
  'moran.neighbours.help': [
    'Optional. A square table of weights, with regions’ names along its top and side.',
    '可选。首行、首列为地区名称的方阵，如经济距离矩阵。',
  ],
  'moran.neighbours.none': ['None', '无'],
  'moran.adjust': ['Allow for testing every region', '对局部检验作多重比较校正'],
  'moran.adjust.help': [
    'Otherwise about one region in twenty is marked by chance.',
    '不校正时，约二十分之一的地区会因偶然而显著。',
  ],
  'moran.permutations': ['Permutations', '置换次数'],
  'moran.permutations.help': ['More give steadier p values.', '次数越多，p 值越稳定。'],
  'moran.permuting': ['Permuting', '正在作置换检验'],
  'moran.needsNeighbours': [
    'These regions are not China’s provinces, so their neighbours must come from boundaries (--boundaries) or a matrix (--neighbours).',
    '这些地区不是省份，需要提供边界（--boundaries）或权重矩阵（--neighbours）才能确定相邻关系。',
  ],
  'moran.notSquare': [
    'The matrix must name each region once in its first column and once in its header. It has {rows} rows and {columns} further columns.',
    '权重矩阵的首列和首行须各列出每个地区一次，而它有 {rows} 行，首列之外有 {columns} 列。',
  ],
  'moran.noColumn': ['The matrix has a row for “{name}”, but no column.', '权重矩阵有“{name}”的行，却没有对应的列。'],
  'moran.badWeights': [
    'The matrix’s column “{name}” must hold numbers that are not negative.',
    '权重矩阵的“{name}”列必须是非负数。',
  ],
  'moran.noneMatched': [
    'The matrix names none of the regions, such as {names}.',
    '权重矩阵中找不到任何一个地区（如 {names}）。',
  ],
  'moran.tooManyPairs': [
    'These weights can be worked out for at most {max} regions. Use shared borders.',
    '该空间权重最多适用于 {max} 个地区，请改用邻接权重。',
  ],
  'moran.tooMuch': [
    'This would take too long. Use fewer permutations, periods or variables.',
    '计算量过大。请减少置换次数、时期或变量。',
  ],
  'moran.tooFew': [
    '“{name}” needs values that differ, in at least {min} regions that have neighbours.',
    '“{name}”至少需要在 {min} 个有邻居的地区上有取值，且取值不能全部相同。',
  ],

  'moran.methods': [
    'The spatial autocorrelation of {variables} was measured by global ({@moran1950}) and local Moran’s I ({@anselin1995}), with row-standardised weights.',
    '用全局莫兰指数（{@moran1950}）和局部莫兰指数（{@anselin1995}）测度 {variables} 的空间自相关，空间权重矩阵作行标准化。',
  ],
  'moran.methods.matrix': [
    'The weights came from a matrix given in advance, without its diagonal.',
    '空间权重取自事先给定的矩阵，不含对角线元素。',
  ],
  'moran.methods.contiguity.provinces': [
    'Provinces that share a land border were neighbours.',
    '以陆地接壤的省份为相邻。',
  ],
  'moran.methods.contiguity.boundaries': [
    'Regions whose boundaries share a point were neighbours (queen contiguity).',
    '以边界有公共点的地区为相邻（Queen 邻接）。',
  ],
  'moran.between.provinces': ['provincial capitals', '省会城市'],
  'moran.between.boundaries': ['the regions’ centroids', '地区质心'],
  'moran.methods.distance': [
    'The weights were the inverses of the great-circle distances between {between}.',
    '空间权重取{between}之间球面距离的倒数。',
  ],
  'moran.methods.distance-squared': [
    'The weights were the inverse squares of the great-circle distances between {between}.',
    '空间权重取{between}之间球面距离平方的倒数。',
  ],
  'moran.methods.nearest': [
    'Each region’s neighbours were the nearest {count}, by the great-circle distance between {between}.',
    '按{between}之间的球面距离，以最近的 {count} 个地区为邻居。',
  ],
  'moran.methods.lost': [
    '{count} {count|region|regions} could not be located, and {count|was|were} left out: {names}.',
    '{count} 个地区未能确定位置，未参与计算：{names}。',
  ],
  'moran.methods.gaps': [
    'Where {names} had missing values, those regions were left out and the weights rebuilt.',
    '{names} 有缺失值时，剔除相应地区并重新构造权重。',
  ],
  'moran.methods.joined': [
    'A region with no neighbour was joined to the nearest ({names}).',
    '没有邻居的地区视为与最近的地区相邻（{names}）。',
  ],
  'moran.methods.alone': ['{names} had no neighbour, and {names|was|were} left out.', '{names} 没有邻居，未参与计算。'],
  'moran.methods.untested': [
    'The {names|period|periods} {names} had too few regions or no variation, and {names|was|were} not tested.',
    '{names} 的地区过少或取值全部相同，未作检验。',
  ],
  'moran.methods.tests': [
    'Significance was judged by two-sided tests with {count} permutations (seed {seed}); in a local test, the region kept its own value.',
    '显著性依据 {count} 次置换的双侧检验判断（随机数种子 {seed}）；局部检验时固定该地区自身的取值。',
  ],
  'moran.note.global': ['Z and its two-sided significance assume randomisation.', 'Z 值及其双侧显著性基于随机化假设。'],
  'moran.note.unadjusted': [
    'Local clusters are those significant at the {alpha} level, without adjustment for multiple testing.',
    '局部集聚以 {alpha} 为显著性水平，未作多重比较校正。',
  ],
  'moran.note.adjusted': [
    'Local clusters are those significant at a false discovery rate of {alpha}, by the Benjamini-Hochberg method.',
    '局部集聚按 Benjamini-Hochberg 法校正，错误发现率控制为 {alpha}。',
  ],

  'moran.i': ['Moran’s I', '莫兰指数'],
  'moran.localI': ['Local I', '局部莫兰指数'],
  'moran.permutationP': ['Sig. by permutation', '置换检验显著性'],
  'moran.quadrant': ['Quadrant', '象限'],
  'moran.value': ['Standardised value', '标准化值'],
  'moran.lag': ['Spatial lag', '空间滞后值'],
  'moran.facet': ['{period} (I = {i})', '{period}（I = {i}）'],
  'moran.members': ['{names}', '{names}'],
  'moran.cluster.highHigh': ['High–high', '高–高'],
  'moran.cluster.highLow': ['High–low', '高–低'],
  'moran.cluster.lowHigh': ['Low–high', '低–高'],
  'moran.cluster.lowLow': ['Low–low', '低–低'],
  'moran.cluster.none': ['Not significant', '不显著'],
  'moran.title.global': ['Global Moran’s I of {name}', '{name} 的全局莫兰指数'],
  'moran.title.local': ['Local Moran’s I of {name}', '{name} 的局部莫兰指数'],
  'moran.title.clusters': ['Regions in local clusters of {name}', '{name} 的局部集聚类型'],
  'moran.title.scatter': ['Moran scatter plot of {name}', '{name} 的莫兰散点图'],
  'moran.title.trend': ['Global Moran’s I of {name} over time', '{name} 的全局莫兰指数随时间的变化'],
  'moran.title.map': ['LISA cluster map of {name}', '{name} 的 LISA 集聚图'],
  'column.localI': ['Local Moran’s I of {name}', '{name} 的局部莫兰指数'],
  'column.localP': ['Local p value of {name}', '{name} 的局部检验 p 值'],
  'column.localCluster': ['Spatial cluster of {name}', '{name} 的集聚类型'],

  'moran.reading.positive': [
    '{name} showed significant positive spatial autocorrelation{when} (I = {i}, {p}): neighbouring regions had similar values.',
    '{when}{name} 存在显著的空间正相关（I = {i}，{p}），即相邻地区的取值相近。',
  ],
  'moran.reading.negative': [
    '{name} showed significant negative spatial autocorrelation{when} (I = {i}, {p}): neighbouring regions had unlike values.',
    '{when}{name} 存在显著的空间负相关（I = {i}，{p}），即相邻地区的取值相异。',
  ],
  'moran.reading.none': [
    '{name} showed no significant spatial autocorrelation{when} (I = {i}, {p}).',
    '{when}{name} 的空间自相关不显著（I = {i}，{p}）。',
  ],
  'moran.reading.periods': [
    'I was {i} in {period}, and was significantly positive in {positive} of the {total} periods.',
    '{period} 的莫兰指数为 {i}；{total} 期中有 {positive} 期显著为正。',
  ],
  'moran.reading.mixed': [
    'I was {i} in {period}; of the {total} periods, it was significantly positive in {positive} and negative in {negative}.',
    '{period} 的莫兰指数为 {i}；{total} 期中有 {positive} 期显著为正，{negative} 期显著为负。',
  ],
  'moran.reading.local.none': ['No region’s local I{when} was significant.', '{when}各地区的局部莫兰指数均不显著。'],
  'moran.reading.local.chance': [
    'Local I{when} was significant for {count} of the {total} regions, but for none after adjustment for the false discovery rate.',
    '{when}{total} 个地区中有 {count} 个的局部莫兰指数显著，但经错误发现率校正后均不显著。',
  ],
  'moran.reading.local.firm': [
    'Local I{when} was significant for {count} of the {total} regions, and remained so after adjustment for the false discovery rate for {names}.',
    '{when}{total} 个地区中有 {count} 个的局部莫兰指数显著，其中 {names} 经错误发现率校正后仍然显著。',
  ],
  'moran.reading.local.adjusted': [
    'After adjustment for the false discovery rate, local I{when} was significant for {count} of the {total} regions: {names}.',
    '{when}经错误发现率校正后，{total} 个地区中有 {count} 个的局部莫兰指数显著：{names}。',
  ],
} as const satisfies Messages;
