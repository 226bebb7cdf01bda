import type { Messages } from '../text';

export const messages = {
  'writeUp.methods': ['Methods', '方法'],
  'writeUp.reading': ['Reading', '结果解读'],
  'writeUp.references': ['References', '参考文献'],
  'writeUp.bilingual': ['{en}', '{zh}'],
  'writeUp.automatic': ['automatic', '自动'],
  'writeUp.none': ['none', '无'],
  'writeUp.yes': ['yes', '是'],
  'writeUp.no': ['no', '否'],
  'writeUp.allRows': ['All {count} cases were used.', '共使用 {count} 个样本。'],
  'writeUp.someRows': [
    'Of {total} cases, the {count} with a known outcome were used.',
    '在 {total} 个样本中，使用了因变量已知的 {count} 个。',
  ],
  'writeUp.unusedInputs': [
    'The unusable {names|input|inputs} {names} {names|was|were} left out.',
    '{names} 不适合作为自变量，已剔除。',
  ],
  'writeUp.scaling.zscore': ['Numeric inputs were standardised to z-scores.', '数值型自变量经 z 分数标准化。'],
  'writeUp.scaling.symmetric': ['Numeric inputs were scaled to [−1, 1].', '数值型自变量归一化到 [−1, 1]。'],
  'writeUp.scaling.unit': ['Numeric inputs were scaled to [0, 1].', '数值型自变量归一化到 [0, 1]。'],
  'writeUp.scaling.narrow': ['Numeric inputs were scaled to [0.2, 0.8].', '数值型自变量归一化到 [0.2, 0.8]。'],
  'writeUp.scaling.maximum': ['Numeric inputs were divided by their maxima.', '数值型自变量除以各自的最大值。'],
  'writeUp.compressed': ['The long tails of {names} were compressed first.', '其中 {names} 事先作了长尾压缩。'],
  'writeUp.coded': ['Indicator variables were made for {names}.', '{names} 编码为指示变量。'],
  'writeUp.imputed': [
    'Missing values of {names} were filled in from the training cases.',
    '{names} 的缺失值依据训练样本填补。',
  ],
  'writeUp.screened': ['Screening kept {count} of the {total} inputs.', '经筛选，{total} 个自变量中保留 {count} 个。'],
  'writeUp.projected': [
    'The inputs were replaced by {count} principal {count|component|components}.',
    '提取 {count} 个主成分代替原自变量。',
  ],
  'writeUp.target.log': [
    '{name} was modelled on a logarithmic scale and is reported in its original units.',
    '{name} 取对数后建模，结果以原始单位报告。',
  ],
  'writeUp.target.sqrt': [
    '{name} was modelled on a square-root scale and is reported in its original units.',
    '{name} 开平方后建模，结果以原始单位报告。',
  ],
  'writeUp.balanced': ['Cases were weighted so that every class counted equally.', '对样本加权，使各类别同等重要。'],
  'writeUp.scheme.none': ['The model was not tested on independent cases.', '模型未经独立样本检验。'],
  'writeUp.scheme.holdout': [
    'The cases were split at random, with stratification, into {train} for training, {validation} for validation and {test} for testing.',
    '样本经分层随机划分为训练集 {train} 个、验证集 {validation} 个、测试集 {test} 个。',
  ],
  'writeUp.scheme.time': [
    'The cases were split in time order into {train} for training, {validation} for validation and the latest {test} for testing.',
    '样本按时间顺序划分为训练集 {train} 个、验证集 {validation} 个，最晚的 {test} 个为测试集。',
  ],
  'writeUp.scheme.rolling': [
    'Performance was estimated on the latest {test} cases, in {folds} {folds|step|steps}, each predicted by a model fitted to earlier periods only, and the final model was fitted to all cases.',
    '将时间最晚的 {test} 个样本分 {folds} 段滚动检验，每段均由仅用此前时期拟合的模型预测，最终模型用全部样本拟合。',
  ],
  'writeUp.keptWhole': [
    'Cases with the same {name} were kept on one side of every split.',
    '{name}相同的样本始终划在同一侧。',
  ],
  'writeUp.scheme.partition': [
    'The cases were split by {name} into {train} for training, {validation} for validation and {test} for testing.',
    '样本按 {name} 划分为训练集 {train} 个、验证集 {validation} 个、测试集 {test} 个。',
  ],
  'writeUp.scheme.kfold': [
    'Performance was estimated by {folds}-fold cross-validation, and the final model was fitted to all cases.',
    '采用 {folds} 折交叉验证估计模型性能，最终模型用全部样本拟合。',
  ],
  'writeUp.scheme.grouped': [
    'Performance was estimated by {folds}-fold cross-validation that kept cases with the same {name} together, and the final model was fitted to all cases.',
    '采用按 {name} 分组的 {folds} 折交叉验证估计模型性能，最终模型用全部样本拟合。',
  ],
  'writeUp.scheme.loo': [
    'Performance was estimated by leave-one-out cross-validation, and the final model was fitted to all cases.',
    '采用留一法交叉验证估计模型性能，最终模型用全部样本拟合。',
  ],
  'writeUp.scheme.refit': [
    'Performance was estimated on {test} cases held out at random, and the final model was fitted to all cases.',
    '随机留出 {test} 个样本估计模型性能，最终模型用全部样本拟合。',
  ],
  'writeUp.repeated': ['The cross-validation was repeated {repeats} times.', '交叉验证重复 {repeats} 次。'],
  'writeUp.baselines': [
    'No scored case took part in preprocessing, tuning or fitting the model that predicted it, and the errors were compared, case by case, with those of a linear model and of {guess}.',
    '用于评分的样本均未参与相应模型的预处理、调参与拟合，其误差与线性模型及{guess}的误差作配对比较。',
  ],
  'writeUp.baseline': [
    'No scored case took part in preprocessing, tuning or fitting the model that predicted it, and the errors were compared, case by case, with those of {guess}.',
    '用于评分的样本均未参与相应模型的预处理、调参与拟合，其误差与{guess}的误差作配对比较。',
  ],
  'writeUp.seed': ['The random seed was {seed}.', '随机数种子为 {seed}。'],
  'writeUp.unseenRows': ['cases that it had not seen', '未参与建模的样本'],
  'writeUp.fittedRows': ['the cases that it was fitted to', '建模所用的样本'],
  'writeUp.explains': [
    'On {rows}, the model accounts for {share} of the variance of {name}, and its predictions are off by {error} on average.',
    '在{rows}上，模型解释了 {name} 方差的 {share}，预测值平均偏差 {error}。',
  ],
  'writeUp.explainsBeyond': [
    'On {rows}, the model’s squared error for {name} is {share} below that of {guess}, and its predictions are off by {error} on average.',
    '在{rows}上，模型对 {name} 的误差平方和比{guess}低 {share}，预测值平均偏差 {error}。',
  ],
  'writeUp.explainsNoMore': [
    'On {rows}, the model predicts {name} no better than {guess}, and its predictions are off by {error} on average.',
    '在{rows}上，模型对 {name} 的预测并不优于{guess}，预测值平均偏差 {error}。',
  ],
  'writeUp.explainsNothing': [
    'On {rows}, the model accounts for none of the variance of {name}, and its predictions are off by {error} on average.',
    '在{rows}上，模型未能解释 {name} 的方差，预测值平均偏差 {error}。',
  ],
  'writeUp.accuracy': [
    'Of {rows}, the model classifies {accuracy} correctly, or {balanced} when every class counts equally.',
    '在{rows}上，模型的分类准确率为 {accuracy}，各类别等权时为 {balanced}。',
  ],
  'writeUp.auc': [
    'The area under the ROC curve is {auc}, where 0.5 is chance and 1 is perfect.',
    'ROC 曲线下面积为 {auc}（0.5 相当于随机猜测，1 为完全区分）。',
  ],
  'writeUp.importance': [
    'It relies most on {names}: shuffling {first} raises its loss by {rise}.',
    '模型最依赖的自变量为 {names}；打乱 {first} 的取值后，损失上升 {rise}。',
  ],
  'writeUp.moreThan': ['more than {value}', '{value} 以上'],
  'writeUp.noClearInput': [
    'No single input clearly matters to its predictions.',
    '没有哪个自变量对预测有明确的单独贡献。',
  ],
} as const satisfies Messages;
