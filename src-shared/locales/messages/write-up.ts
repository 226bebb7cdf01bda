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
  'writeUp.allRows': ['The data comprised {count} cases.', '数据共含 {count} 个样本。'],
  'writeUp.someRows': [
    'Of {total} cases, {count} were analysed after excluding those with missing data ({reasons}).',
    '在 {total} 个样本中，排除数据缺失者（{reasons}）后，纳入分析的有 {count} 个。',
  ],
  'writeUp.unusedInputs': [
    '{names} {names|was|were} excluded as constant, empty or an identifier.',
    '{names} 为常量、全部缺失或仅起标识作用，未纳入模型。',
  ],
  'writeUp.scaling.zscore': ['{what} were standardised to z-scores.', '{what}经 z 分数标准化。'],
  'writeUp.scaling.symmetric': ['{what} were scaled to [−1, 1].', '{what}归一化到 [−1, 1]。'],
  'writeUp.scaling.unit': ['{what} were scaled to [0, 1].', '{what}归一化到 [0, 1]。'],
  'writeUp.scaling.narrow': ['{what} were scaled to [0.2, 0.8].', '{what}归一化到 [0.2, 0.8]。'],
  'writeUp.scaling.maximum': ['{what} were divided by their maxima.', '{what}除以各自的最大值。'],
  'writeUp.compressed': [
    '{names} {names|was|were} transformed by the inverse hyperbolic sine to reduce skewness and the weight of extreme values.',
    '对 {names} 作反双曲正弦变换，以减小偏态和极端值的影响。',
  ],
  'writeUp.coded': ['{names} {names|was|were} dummy coded.', '{names} 编码为虚拟变量。'],
  'writeUp.imputed': [
    'Missing values of {names} were replaced by the median or mode of the training cases.',
    '{names} 的缺失值以训练样本的中位数或众数填补。',
  ],
  'writeUp.screened': [
    'The {count} of {total} predictors most strongly correlated with the outcome in the training cases were retained.',
    '在 {total} 个自变量中，保留训练样本内与因变量相关最强的 {count} 个。',
  ],
  'writeUp.projected': [
    'The predictors were replaced by {count} principal {count|component|components} of the training cases.',
    '在训练样本上提取 {count} 个主成分代替原自变量。',
  ],
  'writeUp.target.log': [
    '{name} was modelled on a logarithmic scale and is reported in its original units.',
    '{name} 取对数后建模，结果以原始单位报告。',
  ],
  'writeUp.target.sqrt': [
    '{name} was modelled on a square-root scale and is reported in its original units.',
    '{name} 开平方后建模，结果以原始单位报告。',
  ],
  'writeUp.balanced': [
    'Cases were weighted inversely to the size of their class.',
    '各样本按所属类别样本量的倒数加权。',
  ],
  'writeUp.scheme.none': ['The model was not tested on independent cases.', '模型未经独立样本检验。'],
  'writeUp.scheme.holdout': [
    'The cases were split by stratified random sampling into {sets}.',
    '样本经分层随机抽样划分为{sets}。',
  ],
  'writeUp.scheme.time': ['The cases were split in order of {time} into {sets}.', '样本按 {time} 的顺序划分为{sets}。'],
  'writeUp.scheme.rolling': [
    'Predictive performance was estimated on the last {test} cases by {time}, in {folds} rolling {folds|step|steps}, each predicted by a model fitted to earlier periods only.',
    '按 {time} 取最后 {test} 个样本，分 {folds} 段滚动检验预测性能，每段均由仅用此前时期拟合的模型预测。',
  ],
  'writeUp.keptWhole': [
    'Cases with the same {name} were kept in the same subset.',
    '{name} 相同的样本始终划入同一子集。',
  ],
  'writeUp.scheme.partition': ['The cases were split by {name} into {sets}.', '样本按 {name} 划分为{sets}。'],
  'writeUp.scheme.kfold': [
    'Predictive performance was estimated by stratified {folds}-fold cross-validation.',
    '采用分层 {folds} 折交叉验证估计预测性能。',
  ],
  'writeUp.scheme.grouped': [
    'Predictive performance was estimated by {folds}-fold cross-validation that kept cases with the same {name} together.',
    '采用按 {name} 分组的 {folds} 折交叉验证估计预测性能。',
  ],
  'writeUp.scheme.loo': [
    'Predictive performance was estimated by leave-one-out cross-validation.',
    '采用留一法交叉验证估计预测性能。',
  ],
  'writeUp.scheme.refit': [
    'Predictive performance was estimated on {test} cases held out by stratified random sampling.',
    '分层随机留出 {test} 个样本估计预测性能。',
  ],
  'writeUp.repeated': ['The cross-validation was repeated {repeats} times.', '交叉验证重复 {repeats} 次。'],
  'writeUp.seed': ['The random seed was {seed}.', '随机种子为 {seed}。'],
  'writeUp.importance': [
    'The largest {parts|share|shares} of permutation importance belonged to {parts}.',
    '置换重要性占比最高的自变量为 {parts}。',
  ],
  'writeUp.noClearInput': [
    'No single predictor had a permutation importance significantly above zero.',
    '各自变量的置换重要性均未显著大于零。',
  ],
  'writeUp.lacking.target': ['{count} without the outcome', '因变量缺失 {count} 个'],
  'writeUp.lacking.input': ['{count} with a missing predictor', '自变量缺失 {count} 个'],
  'writeUp.numericInputs': ['Numeric predictors', '数值型自变量'],
  'writeUp.allInputs': ['All predictors, dummy variables included,', '全部自变量（含虚拟变量）'],
  'writeUp.targetValues': ['For fitting, the outcome’s values', '拟合时因变量'],
  'writeUp.expanded': [
    'For BP networks with hidden units, each continuous predictor was supplemented by up to four inverse hyperbolic sine basis functions, centred at its 12.5th, 37.5th, 62.5th and 87.5th percentiles, giving {count} input units.',
    '对含隐含层的 BP 神经网络，每个连续型自变量另扩展出至多 4 个反双曲正弦基函数（中心位于其第 12.5、37.5、62.5 和 87.5 百分位数），共得 {count} 个输入节点。',
  ],
  'writeUp.gapsMarked': ['An indicator of missingness was added for {names}.', '另为 {names} 加入缺失指示变量。'],
  'writeUp.kept': ['The final model used {names}.', '最终模型使用 {names}。'],
  'writeUp.keptFixed': ['Their number was fixed in advance.', '保留个数为事先给定。'],
  'writeUp.tunedOn.validation': ['the error in the validation set', '验证集误差'],
  'writeUp.tunedOn.folds': [
    'the {folds}-fold cross-validation error within the training set',
    '训练集内的 {folds} 折交叉验证误差',
  ],
  'writeUp.tunedOn.someFolds': [
    'the error in {count} of {folds} cross-validation folds within the training set',
    '训练集内 {folds} 折交叉验证中 {count} 折的误差',
  ],
  'writeUp.cutoff': [
    'A case was classified as “{label}” if its predicted probability reached {cutoff}.',
    '预测概率达到 {cutoff} 时判为“{label}”。',
  ],
  'writeUp.likeliest': ['Each case was assigned to its most probable class.', '各样本判入预测概率最大的类别。'],
  'writeUp.rejected': [
    'Cases whose largest probability was below {threshold} were left unclassified.',
    '最大概率低于 {threshold} 的样本予以拒判。',
  ],
  'writeUp.twoSets': ['a training set of {train} and a test set of {test}', '训练集 {train} 个、测试集 {test} 个'],
  'writeUp.threeSets': [
    'a training set of {train}, a validation set of {validation} and a test set of {test}',
    '训练集 {train} 个、验证集 {validation} 个、测试集 {test} 个',
  ],
  'writeUp.rowOrder': ['position in the data', '数据中的先后位置'],
  'writeUp.someFolds': [
    'Only {done} of the {planned} folds were completed and scored.',
    '{planned} 折中仅 {done} 折完成并参与评价。',
  ],
  'writeUp.finalFit': ['The final model was fitted to {count} cases.', '最终模型用 {count} 个样本拟合。'],
  'writeUp.heldBack': ['A further {count} formed its validation set.', '另以 {count} 个样本作为其验证集。'],
  'writeUp.interrupted': [
    'Training was interrupted, and the best model found by then was retained.',
    '训练被提前中止，保留中止前的最优模型。',
  ],
  'writeUp.noLeak': [
    'No test case was used to preprocess, tune or fit the model that predicted it.',
    '测试样本均未参与相应模型的预处理、参数选择与拟合。',
  ],
  'writeUp.andRidge': [
    '{guess} and of a linear baseline, a ridge regression ({@hoerl1970}) on the untransformed variables',
    '{guess}及线性基准模型，后者为未经变换的变量上的岭回归（{@hoerl1970}）',
  ],
  'writeUp.andLogistic': [
    '{guess} and of a linear baseline, a ridge-penalised logistic regression',
    '{guess}及线性基准模型，后者为带岭惩罚的 Logistic 回归',
  ],
  'writeUp.judgedByError': [
    'The root mean squared error (RMSE) was compared, by a paired 95% confidence interval (CI), with that of {rivals}.',
    '用配对的 95% 置信区间比较均方根误差（RMSE），比较对象为{rivals}。',
  ],
  'writeUp.judgedByAuc': [
    'The area under the ROC curve (AUC) was compared, by a paired 95% confidence interval (CI; {@delong1988}), with that of {rivals}.',
    '用配对的 95% 置信区间（{@delong1988}）比较 ROC 曲线下面积（AUC），比较对象为{rivals}。',
  ],
  'writeUp.onTraining': ['In the {count} training cases', '在 {count} 个训练样本上'],
  'writeUp.onTest': ['In the {count} test cases', '在 {count} 个测试样本上'],
  'writeUp.inFolds': ['In cross-validation on {count} cases', '在 {count} 个样本的交叉验证中'],
  'writeUp.errors': [
    '{rows}, the model predicted {name} with an RMSE of {rmse} and a mean absolute error of {mae}.',
    '{rows}，模型预测 {name} 的 RMSE 为 {rmse}，平均绝对误差为 {mae}。',
  ],
  'writeUp.errorsAndR2': [
    '{rows}, the model predicted {name} with an RMSE of {rmse}, a mean absolute error of {mae} and R² = {r2}.',
    '{rows}，模型预测 {name} 的 RMSE 为 {rmse}，平均绝对误差为 {mae}，R² = {r2}。',
  ],
  'writeUp.oneClass': [
    '{rows}, which were all of one class, accuracy was {accuracy} and discrimination could not be assessed.',
    '{rows}，准确率为 {accuracy}；这些样本同属一个类别，无法评价区分能力。',
  ],
  'writeUp.classes': [
    '{rows}, the mean AUC over the classes was {auc}, accuracy was {accuracy} and balanced accuracy was {balanced}.',
    '{rows}，各类别的平均 AUC 为 {auc}，准确率为 {accuracy}，均衡准确率为 {balanced}。',
  ],
  'writeUp.twoClasses': [
    '{rows}, the AUC was {auc}; at a cut-off of {cutoff} for “{label}”, sensitivity was {sensitivity}, specificity {specificity} and accuracy {accuracy}.',
    '{rows}，AUC 为 {auc}；以“{label}”的概率 {cutoff} 为阈值时，灵敏度为 {sensitivity}，特异度为 {specificity}，准确率为 {accuracy}。',
  ],
  'writeUp.optimistic': [
    'These figures come from the cases used for fitting and overstate performance on new cases.',
    '上述指标来自建模样本，会高估模型对新样本的预测性能。',
  ],
  'writeUp.measure.auc': ['AUC', 'AUC'],
  'writeUp.measure.rmse': ['RMSE', 'RMSE'],
  'writeUp.measure.scaledRmse': [
    'RMSE over all outcomes, in standard deviations,',
    '各因变量以标准差为单位的总体 RMSE',
  ],
  'writeUp.against.higher': [
    'The {measure} was significantly higher than that of {rival} ({figures}).',
    '模型的 {measure} 显著高于{rival}（{figures}）。',
  ],
  'writeUp.against.lower': [
    'The {measure} was significantly lower than that of {rival} ({figures}).',
    '模型的 {measure} 显著低于{rival}（{figures}）。',
  ],
  'writeUp.against.alike': [
    'The {measure} did not differ significantly from that of {rival} ({figures}).',
    '模型的 {measure} 与{rival}无显著差异（{figures}）。',
  ],
  'writeUp.aucGain': [
    '{score}; 95% CI of the difference, {low} to {high}',
    '{score}；差值的 95% 置信区间为 {low}～{high}',
  ],
  'writeUp.rmseGain': [
    '{score}; 95% CI of the reduction, {low} to {high}',
    '{score}；降幅的 95% 置信区间为 {low}～{high}',
  ],
  'writeUp.named': ['{name} ({figure})', '{name}（{figure}）'],
  'writeUp.pooled': [
    'The training set includes the {count} drawn for validation, as the model had nothing to tune.',
    '因模型无须调参，抽作验证集的 {count} 个样本已并入训练集。',
  ],
} as const satisfies Messages;
