import type { Messages } from '@shared/locales/text';

export const scoring = {
  'composite.scoring': ['Scoring', '合成方法'],
  'composite.scoring.help': ['How the weighted indicators become one score.', '由各指标及其权重得到综合得分的方法。'],
  'composite.scoring.sum': ['Weighted sum', '加权求和'],
  'composite.scoring.topsis': ['TOPSIS', 'TOPSIS'],
  'composite.scoring.grey': ['Grey relational', '灰色关联分析'],
  'composite.scoring.fuzzy': ['Fuzzy comprehensive', '模糊综合评价'],
  'composite.rho': ['Distinguishing coefficient', '分辨系数'],
  'composite.rho.help': ['Nearly all papers use 0.5.', '通常取 0.5。'],
  'composite.obstacles': ['Obstacle degrees', '障碍度'],
  'composite.obstacles.help': ['Which indicators hold each region back.', '诊断制约各地区的主要指标。'],
  'composite.sensitivity': ['Ranks under other weightings', '其他赋权方法下的排名'],
  'composite.sensitivity.help': ['How far the ranks depend on the choice of weights.', '考察排名对权重的依赖程度。'],
  'composite.needsBands': [
    'Fuzzy scoring needs at least one grade limit (--bands).',
    '模糊综合评价至少需要一个等级分界值（--bands）。',
  ],

  'composite.methods.weighting.critic': [
    'By the CRITIC method ({@diakoulaki1995}), each weight was proportional to the normalised indicator’s standard deviation times Σ(1 − r), where r is its correlation with each other indicator.',
    '用 CRITIC 法（{@diakoulaki1995}）赋权，权重与无量纲值的标准差和 Σ(1 − r) 之积成正比，其中 r 为该指标与其他各指标的相关系数。',
  ],
  'composite.methods.scoring.sum': ['The index was the weighted sum.', '综合指数为各指标的加权和。'],
  'composite.methods.scoring.topsis': [
    'By TOPSIS ({@hwang1981}), the index was the closeness D⁻/(D⁺ + D⁻), where D⁺ and D⁻ are the Euclidean distances of the weighted values from the best and the worst of each indicator.',
    '用 TOPSIS 法（{@hwang1981}）合成，综合指数为相对贴近度 D⁻/(D⁺ + D⁻)，其中 D⁺、D⁻ 分别为加权后的指标值到正、负理想解的欧氏距离。',
  ],
  'composite.methods.scoring.grey': [
    'The index was the grey relational grade ({@deng1982}): the weighted mean of the relational coefficients with the best value of each indicator, at a distinguishing coefficient of {rho}.',
    '综合指数为灰色关联度（{@deng1982}），即以各指标的最优值为参考序列、分辨系数取 {rho} 时关联系数的加权平均。',
  ],
  'composite.methods.scoring.fuzzy': [
    'In a fuzzy comprehensive evaluation, each indicator had triangular memberships that peaked at the midpoints of the grades, with shoulders at the two ends. They were combined by the weighted-average operator, and the index was the membership-weighted mean of the midpoints.',
    '采用模糊综合评价：各指标对各等级的隶属函数为以等级区间中点为峰值的三角形（两端为半梯形），用加权平均型算子合成，综合指数为各等级中点按隶属度的加权平均。',
  ],
  'composite.methods.fuzzyBands': [
    'Grades were divided at {bands}, and each case took the grade of its greatest membership.',
    '等级分界值为 {bands}，按最大隶属度原则确定等级。',
  ],
  'composite.fuzzyNote': [
    'The grade is that of greatest membership, so the index need not lie within its limits.',
    '等级按最大隶属度原则确定，综合指数未必落在该等级的区间内。',
  ],
  'composite.fuzzyTies': [
    '{count} cases tie at the lowest or the highest index, because all their indicators lie beyond the midpoint of an end grade. To rank them, move the grade limits or use the weighted sum.',
    '有 {count} 个样本并列最低或最高，因为其各项指标均超出了两端等级的区间中点。如需区分名次，请调整等级分界值或改用加权求和。',
  ],
  'composite.methods.obstacles': [
    'An indicator’s obstacle degree was its share of Σw(1 − z), where w is the weight and z the normalised value.',
    '指标的障碍度为其 w(1 − z) 占各指标该值之和的比重，其中 w 为权重，z 为无量纲值。',
  ],
  'composite.methods.sensitivity': [
    'As a check of robustness, the ranks were computed again under other weightings.',
    '为检验稳健性，另用其他赋权方法重新排名。',
  ],

  'composite.figure.entropy': ['Entropy', '信息熵'],
  'composite.figure.divergence': ['Divergence', '差异系数'],
  'composite.figure.sd': ['Std. deviation', '对比强度'],
  'composite.figure.conflict': ['Conflict', '冲突性'],
  'composite.figure.information': ['Information', '信息量'],
  'composite.distance': ['Distance', '距离'],
  'composite.toBest': ['To the best (D⁺)', '正理想解（D⁺）'],
  'composite.toWorst': ['To the worst (D⁻)', '负理想解（D⁻）'],
  'composite.membership': ['Membership', '隶属度'],
  'composite.greyTable': ['Grey relational coefficients', '灰色关联系数'],
  'composite.map': ['Spatial distribution of the composite index', '综合指数的空间分布'],

  'composite.obstacleTable': ['Mean obstacle degrees', '各指标的平均障碍度'],
  'composite.mainObstacles': ['Main obstacle factors', '主要障碍因子'],
  'composite.groupTotal': ['Total of {name}', '{name} 合计'],
  'composite.obstacleRank': ['Obstacle {rank}', '第 {rank} 位'],
  'composite.obstacleDegree': ['Degree', '障碍度'],
  'composite.chiefObstacle': [
    'The largest mean obstacle degree{when} was that of {name} ({degree}).',
    '{when}平均障碍度最大的指标是 {name}（{degree}）。',
  ],

  'composite.sensitivityTable': ['Changes of rank under other weightings', '改用其他赋权方法后的排名变化'],
  'composite.ranksTable': ['Ranks under each weighting', '各赋权方法下的排名'],
  'composite.spearman': ['Spearman’s ρ', 'Spearman 相关系数'],
  'composite.meanShift': ['Mean change', '平均变动位次'],
  'composite.mostShift': ['Largest change', '最大变动位次'],
  'composite.farthest': ['Moved farthest', '变动最大者'],
  'composite.ranksMoved': [
    'Under the other weightings, the ranks{when} correlated with these at {rho} or more, and moved by at most {count} {count|place|places}.',
    '{when}改用其他赋权方法后，排名与原排名的相关系数不低于 {rho}，最多变动 {count} 位。',
  ],
  'composite.ranksHeld': [
    'The ranks{when} were the same under the other weightings.',
    '{when}改用其他赋权方法后排名不变。',
  ],
  'composite.unsteady': [
    'The ranking depends heavily on the weights. Give your reason for this weighting, and do not make much of small differences in rank.',
    '排名在很大程度上取决于权重。请说明选用该赋权方法的理由，不宜过分解读较小的名次差别。',
  ],
} as const satisfies Messages;
