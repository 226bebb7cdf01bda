import type { Messages } from '@shared/locales/text';

export const messages = {
  inequality: ['Regional Gaps (Gini, Theil)', '区域差异（基尼系数、泰尔指数）'],
  'inequality.help': [
    'Measure how unequal the regions are, how that changes, and how much of it lies between their groups.',
    '测度地区间差异的大小及其变化，并分解为组内差异和组间差异。',
  ],
  'inequality.group': ['Group', '组别'],
  'inequality.group.help': [
    'Optional, such as east, central and west. The gaps are then decomposed.',
    '可选，如东部、中部、西部。指定后对差异进行分解。',
  ],
  'inequality.population': ['Weight by population', '人口权重'],
  'inequality.population.help': [
    'Optional, for figures per head. If empty, every region counts once.',
    '可选，适用于人均指标。留空则各地区等权。',
  ],
  'inequality.periods': ['Periods for the densities', '核密度曲线的时期'],
  'inequality.periods.help': [
    'Such as 2013, 2018, 2022. If empty, up to five, evenly spaced.',
    '如“2013, 2018, 2022”。留空则等间隔选取至多五期。',
  ],
  'inequality.negative': [
    '“{name}” has negative values, for which these measures mean nothing. Use an amount, or an index from 0 to 1.',
    '“{name}”含有负值，这些差异指标对其没有意义。请使用非负的总量、人均量或 0～1 的指数。',
  ],
  'inequality.nothing': [
    '“{name}” needs at least two values in a period, not all zero. If each row is a period of one series, there are no regions to compare.',
    '“{name}”在同一时期内至少需要两个取值，且不能全为 0。如果每行只是同一序列的一个时期，则没有可比较的地区。',
  ],
  'inequality.badPopulation': [
    '“{name}” must be above zero to serve as a population.',
    '“{name}”必须大于 0 才能作为人口权重。',
  ],
  'inequality.oneGroup': ['“{name}” has only one group.', '“{name}”只有一个组别。'],
  'inequality.addZones': [
    'To decompose the gaps, first add each province’s zone.',
    '如需分解差异，请先添加各省份所属的区域。',
  ],
  'inequality.methods': [
    'Disparities in {variables} were measured by the Gini coefficient, Theil’s T index ({@theil1967}) and the coefficient of variation, whose standard deviation had the divisor n.',
    '用基尼系数、泰尔 T 指数（{@theil1967}）和变异系数（标准差以 n 为分母）测度 {variables} 的差异。',
  ],
  'inequality.methods.gaps': ['Missing values of {names} were left out.', '{names} 的缺失值不参与计算。'],
  'inequality.methods.passedOver': [
    'No measures of {name} were computed for {periods}, which had fewer than two values or only zeros.',
    '{periods} 的 {name} 不足两个取值或全为 0，未计算差异指标。',
  ],
  'inequality.methods.unweighted': ['Every unit counted equally.', '各单元等权。'],
  'inequality.methods.population': ['Units were weighted by {name}.', '各单元按 {name} 加权。'],
  'inequality.methods.groups': [
    'Over the groups of {name} ({groups}), the Gini coefficient was decomposed into gaps within groups, net gaps between them and transvariation ({@dagum1997}), and the Theil index into parts within and between groups.',
    '按 {name}（{groups}）分组，将基尼系数分解为组内差异、组间净差异和超变密度（{@dagum1997}），将泰尔指数分解为组内差异和组间差异。',
  ],
  'inequality.methods.density': [
    'Densities were estimated with a Gaussian kernel and Silverman’s bandwidth.',
    '核密度估计采用高斯核，带宽按 Silverman 法则确定。',
  ],
  'inequality.gini': ['Gini coefficient', '基尼系数'],
  'inequality.theil': ['Theil index', '泰尔指数'],
  'inequality.cv': ['Coefficient of variation', '变异系数'],
  'inequality.overall': ['Overall', '总体'],
  'inequality.source': ['Source', '差异来源'],
  'inequality.share': ['Contribution', '贡献率'],
  'inequality.giniWithin': ['Within groups', '组内'],
  'inequality.giniBetween': ['Net between groups', '组间净差异'],
  'inequality.transvariation': ['Transvariation', '超变密度'],
  'inequality.theilWithin': ['Within groups', '组内'],
  'inequality.theilBetween': ['Between groups', '组间'],
  'inequality.groupTheil': ['Theil index of each group', '各组的泰尔指数'],
  'inequality.table': ['Disparities in {name}', '{name} 的总体差异'],
  'inequality.dagum': ['Dagum decomposition of the Gini coefficient of {name}', '{name} 的 Dagum 基尼系数及其分解'],
  'inequality.groupGini': ['Gini coefficients of {name} within and between groups', '{name} 的组内与组间基尼系数'],
  'inequality.theilTable': ['Decomposition of the Theil index of {name}', '{name} 的泰尔指数及其分解'],
  'inequality.trend': ['Disparities in {name} over time', '{name} 的差异随时间的变化'],
  'inequality.sources': ['Sources of the disparity in {name}', '{name} 的差异来源及贡献率'],
  'inequality.density': ['Kernel density of {name}', '{name} 的核密度曲线'],
  'inequality.densityAxis': ['Density', '核密度'],
  'inequality.level': [
    'The Gini coefficient of {name} was {gini}, the Theil index {theil} and the coefficient of variation {cv}.',
    '{name} 的基尼系数为 {gini}，泰尔指数为 {theil}，变异系数为 {cv}。',
  ],
  'inequality.fromTo': [
    'From {first} to {last}, the Gini coefficient of {name} went from {firstGini} to {gini}, the Theil index from {firstTheil} to {theil}, and the coefficient of variation from {firstCv} to {cv}.',
    '从 {first} 到 {last}，{name} 的基尼系数由 {firstGini} 变为 {gini}，泰尔指数由 {firstTheil} 变为 {theil}，变异系数由 {firstCv} 变为 {cv}。',
  ],
  'inequality.from.giniWithin': ['gaps within groups', '组内差异'],
  'inequality.from.giniBetween': ['net gaps between groups', '组间净差异'],
  'inequality.from.transvariation': ['transvariation', '超变密度'],
  'inequality.chiefSource': [
    'The largest part of the Gini coefficient{when} came from {source} ({share}), and gaps between groups made up {between} of the Theil index.',
    '{when}对基尼系数贡献最大的是{source}（{share}）；组间差异占泰尔指数的 {between}。',
  ],
} as const satisfies Messages;
