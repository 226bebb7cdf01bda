import type { Messages } from '@shared/locales/text';

export const messages = {
  composite: ['Composite Index', '综合评价指数'],
  'composite.help': [
    'Combine benefit and cost indicators into one index, with grades, ranks and trends.',
    '将正向和逆向指标合成为综合指数，并给出等级、排名和趋势。',
  ],
  'composite.methods': [
    'A composite index was computed as a weighted sum of normalised indicators.',
    '将各指标无量纲化后加权求和，得到综合指数。',
  ],
  'composite.methods.min-max': [
    'Each indicator was rescaled to [0, 1] by min-max normalisation.',
    '无量纲化采用极差法，将各指标变换到 [0, 1]。',
  ],
  'composite.methods.maximum': [
    'Each indicator was normalised by its ratio to the best value: x/max for a benefit, and min/x for a cost.',
    '无量纲化采用极大值法：正向指标取 x/max，逆向指标取 min/x。',
  ],
  'composite.methods.fuzzy': [
    'Each indicator was converted to a ridge-shaped fuzzy membership, (1 − cos πu)/2, where u is its relative position between a lower and an upper limit, cut off at 0 and 1.',
    '无量纲化采用岭形隶属函数 (1 − cos πu)/2，其中 u 为指标值在上下限之间的相对位置，超出上下限时取 0 或 1。',
  ],
  'composite.methods.limit': ['{min} and {max} for {name}', '{name}（{min}～{max}）'],
  'composite.methods.limits': ['The limits were set at {limits}.', '给定上下限的指标为 {limits}。'],
  'composite.methods.otherLimits': [
    'The other indicators took their observed minimum and maximum.',
    '其余指标以样本的最小值和最大值为上下限。',
  ],
  'composite.methods.ownLimits': [
    'The limits were the observed minimum and maximum.',
    '上下限取样本的最小值和最大值。',
  ],
  'composite.methods.noCosts': ['Higher values counted as better throughout.', '各指标均按正向指标处理。'],
  'composite.methods.pooled': [
    'All periods were pooled for the normalisation and the weights, so the index is comparable over time.',
    '无量纲化和赋权均基于各期的合并样本，故指数可跨期比较。',
  ],
  'composite.methods.weighting.entropy': [
    'By the entropy method ({@shannon1948}), each weight was proportional to 1 − e, where e = −Σp·ln p/ln n and p is a case’s share of the indicator’s normalised total (0·ln 0 = 0).',
    '用熵权法（{@shannon1948}）赋权，权重与 1 − e 成正比，其中 e = −Σp·ln p/ln n，p 为各样本的无量纲值占该指标总和的比重（规定 0·ln 0 = 0）。',
  ],
  'composite.methods.weighting.factor': [
    'Weights came from the principal components of the correlation matrix with eigenvalues above 1: each was proportional to the indicator’s absolute eigenvector elements, summed with the eigenvalues as multipliers.',
    '对相关系数矩阵提取特征值大于 1 的主成分，以特征值为权，对各指标在特征向量中系数的绝对值加权求和，归一化后作为权重。',
  ],
  'composite.methods.weighting.equal': ['The weights were equal.', '各指标权重相等。'],
  'composite.methods.weighting.typed': [
    'The weights were set in advance, and after scaling to a sum of one were, in that order, {weights}.',
    '权重事先给定，归一化后依次为 {weights}。',
  ],
  'composite.methods.group': [
    'The sub-index {name} combined {members}, with their weights rescaled to sum to one.',
    '分项指数“{name}”由 {members} 合成，权重在组内重新归一化。',
  ],
  'composite.methods.bands': [
    'Grades were divided at {bands}, with a value on a limit taking the higher grade.',
    '等级分界值为 {bands}，等于分界值时归入较高等级。',
  ],
  'composite.methods.ranked': ['The units ranked were those of {region}.', '按 {region} 排名。'],
  'composite.methods.rankedWithin': [
    'The units of {region} were ranked within each period of {time}.',
    '在 {time} 的各期内按 {region} 排名。',
  ],
  'composite.methods.yearlyTrend': [
    'Trends were least-squares slopes of the index on {time}, in years.',
    '变化趋势取综合指数对 {time}（以年计）的最小二乘回归斜率。',
  ],
  'composite.methods.trend': [
    'Trends were least-squares slopes of the index on {time}.',
    '变化趋势取综合指数对 {time} 的最小二乘回归斜率。',
  ],
  'composite.methods.network': [
    'A network was then trained to reproduce the index from the indicators.',
    '随后以各指标为输入、综合指数为输出训练神经网络。',
  ],
  'composite.methods.heldOut': ['{names} {names|was|were} held out for testing.', '留出 {names} 作为测试样本。'],
  'composite.networkStep': ['Network', '神经网络'],
  'composite.by': ['Region', '地区'],
  'composite.by.help': ['Optional. Names what is being evaluated.', '可选。评价对象的名称。'],
  'composite.time': ['Time', '时间变量'],
  'composite.time.help': [
    'Optional. Regions are then ranked within each period, and their trends shown.',
    '可选。指定后按各期分别排名，并给出变化趋势。',
  ],
  'composite.indicators': ['Indicators', '评价指标'],
  'composite.indicators.help': [
    'More is better, unless an indicator is also listed as a cost.',
    '除同时列为逆向指标者外，均为越大越好。',
  ],
  'composite.costs': ['Cost indicators', '逆向指标'],
  'composite.costs.help': ['Those for which less is better.', '越小越好的指标。'],
  'composite.normalise': ['Normalisation', '无量纲化'],
  'composite.normalise.help': [
    'Each puts an indicator between 0 and 1, with 1 the best.',
    '各方法均把指标变换到 0～1，1 为最优。',
  ],
  'composite.normalise.min-max': ['Min-max', '极差法'],
  'composite.normalise.maximum': ['Ratio to the best', '极大值法'],
  'composite.normalise.fuzzy': ['Fuzzy membership (ridge)', '模糊隶属度（岭形）'],
  'composite.limits': ['Membership limits', '隶属函数的上下限'],
  'composite.limits.help': [
    'Lines such as green: 20, 45. Other indicators use their own range.',
    '每行一项，如“绿化率: 20, 45”。其余指标使用自身的最小值和最大值。',
  ],
  'composite.weighting': ['Weighting', '赋权方法'],
  'composite.weighting.help': [
    'Entropy favours indicators that tell cases apart; factors favour those that move with the others.',
    '熵权法偏重区分度大的指标；因子法偏重与其他指标共同变化的指标。',
  ],
  'composite.weighting.entropy': ['Entropy', '熵权法'],
  'composite.weighting.factor': ['Factor analysis', '因子分析法'],
  'composite.weighting.equal': ['Equal', '等权'],
  'composite.weighting.typed': ['Typed in', '自定义'],
  'composite.weights': ['Your weights', '自定义权重'],
  'composite.weights.help': [
    'One for each indicator in order, then for any cost indicator not among them. They are scaled to sum to 1.',
    '按评价指标的顺序各填一个，其后是未列入其中的逆向指标。权重会自动归一化。',
  ],
  'composite.groups': ['Groups of indicators', '指标分组（准则层）'],
  'composite.groups.help': [
    'Lines such as Economy: gdp, income. Each group gets an index of its own.',
    '每行一组，如“经济效益: 地均GDP, 收入”。每组给出一个分项指数。',
  ],
  'composite.bands': ['Grade limits', '等级分界值'],
  'composite.bands.help': ['An index on a limit takes the higher grade.', '恰好等于分界值时归入较高等级。'],
  'composite.grades': ['Grade names', '等级名称'],
  'composite.grades.help': [
    'From the lowest up, such as poor, fair, good, excellent.',
    '从低到高，如“差, 中, 良, 优”。',
  ],
  'composite.learn': ['Train a network on the index', '训练网络学习该指数'],
  'composite.learn.help': [
    'It can then score other regions from their indicators alone.',
    '训练后可仅凭指标值为其他地区打分。',
  ],
  'composite.holdOut': ['Regions for it to score', '留给网络打分的地区'],
  'composite.holdOut.help': [
    'They are kept out of training. If empty, regions are cross-validated.',
    '这些地区不参与训练。留空则按地区交叉验证。',
  ],
  'composite.needsWeights': [
    'Give {count} weights, one for each indicator, not all 0.',
    '请为每个指标各填一个权重（共 {count} 个，不能全为 0）。',
  ],
  'composite.needsRegions': ['Choose the variable that names the regions (--by).', '请选择表示地区的变量（--by）。'],
  'composite.needsGrades': [
    'These limits make {count} grades, so give {count} names.',
    '这些分界值划分出 {count} 个等级，请填写 {count} 个名称。',
  ],
  'composite.needsPositive': [
    '“{name}” has values at or below 0, so its ratio to the best means nothing. Use min-max.',
    '“{name}”含有 0 或负值，不能用极大值法，请改用极差法。',
  ],
  'composite.badLine': [
    '“{line}” should be a name, a colon and a list, such as Economy: gdp, income or green: 20, 45.',
    '“{line}”的格式应为“名称: 列表”，如“经济效益: GDP, 收入”或“绿化率: 20, 45”。',
  ],
  'composite.index': ['Index', '综合指数'],
  'composite.table': ['Composite index, rank and grade', '综合指数、排名与等级'],
  'composite.grade': ['Grade', '等级'],
  'composite.rankNote': ['Ranks are within each period.', '排名为各期内的排名。'],
  'composite.ranking': ['Ranking by the composite index', '综合指数排名'],
  'composite.rankingIn': ['Ranking by the composite index in {period}', '{period} 综合指数排名'],
  'composite.trend': ['Trend of the composite index', '综合指数的变化趋势'],
  'composite.trendChart': ['Composite index over time', '综合指数随时间的变化'],
  'composite.extremeTrends': [
    'Composite index over time: the {count} highest and {count} lowest trends',
    '综合指数随时间的变化（增幅最大和最小的各 {count} 个）',
  ],
  'composite.byPeriod': ['Composite index by period', '各期综合指数与排名'],
  'composite.latest': ['In {period}', '{period}'],
  'composite.unranked': [
    'No index for {names}. To rank them too, fill in their missing values first.',
    '{names} 没有综合指数。如需参与排名，请先填补其缺失值。',
  ],
  'composite.opposed': [
    '{names} {names|falls|fall} as the other indicators rise, but counted as “more is better”. If less is better, choose Change settings and add to Cost indicators.',
    '{names} 与其他指标的变化方向相反，但按“越大越好”计算。若越小越好，请在“修改设置”中将其加入“逆向指标”。',
  ],
  'composite.first': ['First period', '期初'],
  'composite.last': ['Last period', '期末'],
  'composite.slope': ['Slope per period', '趋势斜率（每期）'],
  'composite.yearlySlope': ['Slope per year', '趋势斜率（每年）'],
  'composite.indicator': ['Indicator', '指标'],
  'composite.weightTable': ['Indicators and weights', '指标与权重'],
  'composite.direction': ['Direction', '方向'],
  'composite.benefit': ['Benefit (+)', '正向（+）'],
  'composite.cost': ['Cost (−)', '逆向（−）'],
  'composite.gradeTable': ['Cases by grade', '各等级的样本数'],
  'composite.heldOut': ['Computed and predicted index of the held-out units', '留出样本的计算值与网络预测值'],
  'composite.computed': ['Computed', '计算值'],
  'composite.byNetwork': ['Predicted', '预测值'],
  'composite.costsMethod': [
    '{names} {names|was a cost indicator|were cost indicators}, and {names|was|were} reversed.',
    '{names} 为逆向指标，已作正向化处理。',
  ],
  'composite.row': ['row {row}', '第 {row} 行'],
  'composite.year': ['year', '年'],
  'composite.period': ['period', '期'],
  'composite.reading': [
    'The composite index was highest for {best} ({high}) and lowest for {worst} ({low}).',
    '综合指数最高的是 {best}（{high}），最低的是 {worst}（{low}）。',
  ],
  'composite.readingIn': [
    'In {period}, the composite index was highest for {best} ({high}) and lowest for {worst} ({low}).',
    '{period}，综合指数最高的是 {best}（{high}），最低的是 {worst}（{low}）。',
  ],
  'composite.level': ['The composite index of {names} was {value}.', '{names} 的综合指数为 {value}。'],
  'composite.heaviest': [
    'The indicator with the largest weight was {name} ({weight}).',
    '权重最大的指标是 {name}（{weight}）。',
  ],
  'composite.oneTrend': ['The fitted trend was {slope} per {step}.', '拟合的趋势斜率为每{step} {slope}。'],
  'composite.trendReading': [
    'The fitted trend was positive for {rising} of the {total} units, and averaged {slope} per {step}.',
    '{total} 个评价对象中有 {rising} 个的趋势斜率为正，平均斜率为每{step} {slope}。',
  ],
  'composite.imitates': [
    'Because the index is a function of the indicators, the network’s accuracy shows how well it reproduces that function, and does not validate the index.',
    '综合指数是各指标的确定函数，网络精度仅反映对该函数的逼近程度，不能作为指数有效性的证据。',
  ],
} as const satisfies Messages;
