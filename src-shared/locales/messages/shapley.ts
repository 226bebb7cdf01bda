import type { Messages } from '../text';

export const messages = {
  'modelling.explain.shapley': ['Shapley values (SHAP)', 'Shapley 值（SHAP）'],
  'shapley.swarm': ['Shapley values by input', '各自变量的 Shapley 值分布'],
  'shapley.swarmNote': [
    'Each point is a case. Categories and missing values are grey.',
    '每个点代表一个样本，分类变量和缺失值以灰色表示。',
  ],
  'shapley.percentile': ['Percentile of the input', '自变量的百分位'],
  'shapley.axis': ['Shapley value: {outcome}', 'Shapley 值：{outcome}'],
  'shapley.logOddsOf': ['Log-odds of {name}', '“{name}”的对数几率'],
  'shapley.scoreOf': ['Score of {name} before the softmax', '“{name}”在 softmax 之前的得分'],
  'shapley.bars': ['Mean absolute Shapley values', 'Shapley 值的平均绝对值'],
  'shapley.table': ['Importance by Shapley values', '基于 Shapley 值的变量重要性'],
  'shapley.size': ['Mean |Shapley value|', '平均 |Shapley 值|'],
  'shapley.share': ['Share', '占比'],
  'shapley.overClasses': ['The values are summed over the classes.', '表中数值为各类别之和。'],
  'shapley.dependence': ['Shapley values against {name}', '{name} 的 Shapley 值依赖图'],
  'shapley.waterfall': ['Contributions to the prediction for row {row}', '第 {row} 行预测值的分解'],
  'shapley.waterfallNote': [
    'The bars lead from the mean prediction for the background cases, {base}, to the prediction for this case, {prediction}.',
    '各条形由背景样本的平均预测值 {base} 累加至该样本的预测值 {prediction}。',
  ],
  'shapley.raises': ['Positive', '正向贡献'],
  'shapley.lowers': ['Negative', '负向贡献'],
  'shapley.missing': ['missing', '缺失'],
  'shapley.others': ['{count} other {count|input|inputs}', '其余 {count} 个自变量'],
  'shapley.cases': ['Shapley values by case', '各样本的 Shapley 值'],
  'shapley.base': ['Base value', '基准值'],
  'shapley.everyClass': [
    'The same was done for the other classes, and an input’s importance was the sum of its mean absolute values over all classes.',
    '对其余类别作同样计算，各自变量的重要性为其在各类别上的平均绝对值之和。',
  ],
  'shapley.methods': [
    'Shapley values ({@lundberg2017}) of the final model’s output ({outcome}) were computed for {count} cases, with absent inputs taken from {background} randomly drawn background cases.',
    '对 {count} 个样本计算最终模型输出（{outcome}）的 Shapley 值（{@lundberg2017}），未纳入的自变量取自随机抽取的 {background} 个背景样本。',
  ],
  'shapley.method.trees': [
    'They were computed exactly from the trees ({@lundberg2020}).',
    '各值依据树结构精确计算（{@lundberg2020}）。',
  ],
  'shapley.method.coalitions': [
    'They were computed exactly from all subsets of the inputs.',
    '各值通过枚举自变量的全部子集精确计算。',
  ],
  'shapley.method.orders': [
    'They were estimated from {count} random orders of the inputs for each case, in opposite pairs ({@strumbelj2014}).',
    '每个样本使用 {count} 个两两互逆的随机自变量排列进行估计（{@strumbelj2014}）。',
  ],
  'shapley.chosenCase': ['Row {row} was chosen to be shown in detail.', '选取第 {row} 行作详细展示。'],
  'shapley.reading': [
    'The largest shares of the mean absolute Shapley value were those of {parts}.',
    'Shapley 值平均绝对值占比最大的是 {parts}。',
  ],
} as const satisfies Messages;
