import type { Messages } from '../text';

export const messages = {
  'stage.explaining': ['Explaining the model', '正在解释模型'],
  'explain.leftOut': ['{name} was left out: {reason}.', '未生成“{name}”：{reason}。'],
  'explain.needsValidation': ['it needs test rows, so choose a validation method', '需要测试样本，请选择一种验证方法'],
  'explain.tooManyRefits': ['it would take more than {max} fits', '所需的拟合次数超过 {max}'],
  'explain.tooManyInputs': ['there are too many inputs', '自变量太多'],
  'explain.needsTwoInputs': ['it needs at least two inputs', '至少需要两个自变量'],
  'explain.needsTwoNumbers': ['it needs two of the model’s numeric inputs', '需要模型中的两个数值型自变量'],
  'explain.needsNumbers': ['it needs a numeric input', '需要数值型自变量'],
  'explain.stopped': ['you stopped the run', '运行已被停止'],
  'explain.noSuchRow': ['Row {row} is not among the rows analysed.', '第 {row} 行不在参与分析的样本之中。'],
  'explain.squaredError': ['mean squared error', '均方误差'],
  'explain.brier': ['Brier score', 'Brier 分数'],
  'explain.importanceNote': [
    'Each predictor’s share of the total rise in the {loss} when the predictors are permuted in turn, with its 95% margin. Correlated predictors can each appear unimportant.',
    '重要性为逐一随机置换各自变量后，其引起的 {loss} 增量占总增量的比例，并给出 95% 误差限。彼此相关的自变量，其重要性可能均被低估。',
  ],
  'explain.margin': ['95% margin', '95% 误差限'],
  'explain.share': ['Importance', '重要性'],
  'explain.normalised': ['Normalised', '相对重要性'],
  'explain.topInputs': ['The {count} most important inputs are shown.', '仅给出最重要的 {count} 个自变量。'],
  'explain.without': ['Input left out', '剔除的自变量'],
  'explain.ratio': ['Error ratio', '误差比'],
  'explain.allInputs': ['(None)', '（不剔除）'],
  'explain.dropOneNote': [
    'The model was refitted without each predictor in turn. The ratio is its error over that of the full model.',
    '逐一剔除自变量后重新建模，误差比为其误差与完整模型误差之比。',
  ],
  'explain.trainingRows': ['Training rows', '训练样本数'],
  'explain.trainingShare': ['Share used', '所用比例'],
  'explain.probabilityOf': ['Probability of {name}', '“{name}”的概率'],
  'explain.dependenceOn': ['Partial dependence on {name}', '对 {name} 的偏依赖'],
  'explain.dependenceNote': [
    'The mean prediction when this input is set to each value and the others stay as observed.',
    '其余自变量保持实测值、该自变量取不同值时的平均预测。',
  ],
  'explain.responseOf': ['Response map: {name}', '响应图：{name}'],
  'explain.responseNote': ['The other inputs are held at their typical values.', '其余自变量固定在典型值。'],
  'explain.sensitivityOf': [
    'Sensitivity to ±25% changes: {name}, {subject}',
    '对 ±25% 变动的敏感性：{name}，{subject}',
  ],
  'explain.typicalCase': ['a typical case', '典型样本'],
  'explain.rowNumber': ['row {row}', '第 {row} 行'],
  'explain.together': ['All at once, at random', '全部同时随机变动'],
  'explain.sensitivityNote': [
    'Unchanged, the prediction is {value}. The mean and standard deviation are over changes spread evenly from −25% to +25%.',
    '不作变动时的预测值为 {value}。平均值和标准差按 −25% 至 +25% 的均匀变动计算。',
  ],
  'explain.sensitivityOutside': [
    'These changes take {names} outside the training range, where predictions are unreliable.',
    '这些变动使 {names} 超出训练范围，范围之外的预测不可靠。',
  ],
  'explain.row': ['Row', '行号'],
  'explain.leverage': ['Leverage', '杠杆值'],
  'explain.cook': ['Cook’s distance', '库克距离'],
  'explain.influenceNote': [
    'The usual threshold for Cook’s distance, 4/n, is {limit}. Leverage is that of a linear model, so the distances are approximate.',
    '库克距离的常用界值 4/n 为 {limit}。杠杆值取自线性模型，故距离为近似值。',
  ],
  'explain.sampled': ['{count} evenly spaced rows were examined.', '等距检查了 {count} 个样本。'],
  'explain.connectionsNote': [
    'Garson’s method apportions the absolute weights, and Olden’s keeps their signs. Both ignore the units’ nonlinearity.',
    'Garson 法按权值的绝对值分配贡献，Olden 法保留正负号；两者均未考虑节点的非线性。',
  ],
  'explain.methods.importance': [
    'The predictors’ importance was measured by permutation ({@breiman2001}).',
    '自变量重要性用置换法（{@breiman2001}）度量。',
  ],
  'explain.methods.drop-one': [
    'The model was refitted without each predictor in turn.',
    '另逐一剔除自变量并重新建模。',
  ],
  'explain.methods.dependence': [
    'Partial dependence ({@friedman2001}) was computed for the most important predictors.',
    '对最重要的自变量计算偏依赖（{@friedman2001}）。',
  ],
  'explain.methods.response-map': [
    'The response to two predictors was mapped with the others held at their median or mode.',
    '将其余自变量固定在中位数或众数，绘制对两个自变量的响应图。',
  ],
  'explain.methods.sensitivity': [
    'Sensitivity was assessed by varying the numeric predictors of {subject} by ±25%.',
    '将{subject}的数值型自变量变动 ±25%，作敏感性分析。',
  ],
  'explain.methods.influence': [
    'Influential cases were identified by an approximate Cook’s distance.',
    '用近似的库克距离识别强影响样本。',
  ],
  'explain.methods.learning-curve': [
    'A learning curve was obtained by refitting the model to growing shares of the training set.',
    '依次增大训练样本的比例并重新建模，得到学习曲线。',
  ],
} as const satisfies Messages;
