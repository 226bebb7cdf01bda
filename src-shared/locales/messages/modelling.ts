import type { Messages } from '../text';

export const messages = {
  'fit.outOfMemory': [
    'The data and the model need more than 4 GB of working memory. Use fewer rows, inputs or units.',
    '数据和模型所需的工作内存超过 4 GB。请减少样本、自变量或节点数。',
  ],
  'fit.textTarget': [
    '“{name}” is text, so it cannot be predicted as a number.',
    '“{name}”是文本，不能作为数值来预测。',
  ],
  'fit.hugeValue': [
    '“{name}” holds {value}, which is too large to calculate with. Mark it as missing, or divide the variable in a formula.',
    '“{name}”中的 {value} 过大，无法计算。请将其设为缺失值，或用公式缩小该变量的量级。',
  ],
  'fit.tinyValues': [
    'The values of “{name}” are too small to calculate with: the largest is {value}. Multiply the variable in a formula.',
    '“{name}”的取值过小，无法计算：其中绝对值最大的是 {value}。请用公式放大该变量的量级。',
  ],
  'fit.oneClassTarget': [
    'A classification has one target. Several targets must all be numbers.',
    '分类只能有一个因变量；多个因变量必须都是数值。',
  ],
  'fit.emptyTarget': ['The target “{name}” has no values: every one is missing.', '因变量“{name}”的值全部缺失。'],
  'fit.tooFewRows': [
    'Too few rows: {count} {count|has|have} a target value, and a model needs at least {min}.',
    '样本太少：只有 {count} 行有因变量的值，建模至少需要 {min} 行。',
  ],
  'fit.oneClass': [
    'The target “{name}” has only one class, “{value}”, so there is nothing to tell apart.',
    '因变量“{name}”只有一个类别“{value}”，无法分类。',
  ],
  'fit.constantTarget': [
    'The target “{name}” is constant, so there is nothing to predict.',
    '因变量“{name}”是常量，无从预测。',
  ],
  'fit.tooManyClasses': [
    'The target “{name}” has {count} different values in {rows} rows: too many to be classes. If it is a measurement, make it a numeric scale variable.',
    '因变量“{name}”在 {rows} 行中有 {count} 个不同的值，不宜作为类别。如果它是测量值，请将其改为数值型标度变量。',
  ],
  'fit.emptyInputs': ['Left out because every value is missing: {names}.', '以下自变量的值全部缺失，已排除：{names}。'],
  'fit.constantInputs': [
    'Left out because {names|it is|they are} constant: {names}.',
    '以下自变量是常量，已排除：{names}。',
  ],
  'fit.identifierInputs': [
    'Left out because nearly every row has its own value, like an ID or a name: {names}.',
    '以下自变量几乎每行都不同，像是编号或名称，已排除：{names}。',
  ],
  'fit.stoppedUntrained': [
    'Stopped before training began, so there is no model to keep.',
    '训练尚未开始即已停止，没有可保留的模型。',
  ],
  'fit.noInputs': ['No usable input remains. {reason}', '没有可用的自变量。{reason}'],
  'fit.rowsWithoutTarget': [
    '{count} {count|row has|rows have} a missing target, and {count|was|were} predicted but not used for fitting.',
    '有 {count} 行缺少因变量的值，仅作预测，未参与拟合。',
  ],
  'fit.rareClasses': [
    'Fewer than 3 rows are too few to learn a class from: {names}.',
    '以下类别不足 3 个样本，难以学习：{names}。',
  ],
  'fit.maybeClasses': [
    '“{name}” holds only {count} whole numbers and was predicted as a quantity. If they are class codes, set the task to classification.',
    '“{name}”只有 {count} 种整数取值，已按数值预测。如果它们是类别代码，请将任务类型设为分类。',
  ],
  'fit.pcaTooLarge': [
    'Principal components need at most {max} input columns, or at most {max} rows.',
    '主成分分析要求输入列数或样本数不超过 {max}。',
  ],
  'fit.tooManyFeatures': [
    'With their categories spread out, the inputs pass the limit of {features} columns or {cells} cells. Use fewer inputs or rows.',
    '类别展开后，自变量超过了 {features} 列或 {cells} 个单元格的上限。请减少自变量或样本。',
  ],
  'fit.cannotTransform': [
    '“{name}” goes down to {min}, so that transform cannot be taken.',
    '“{name}”的最小值为 {min}，不能做该变换。',
  ],
  'fit.noSuchClass': [
    'There is no class “{name}”. The classes are: {classes}.',
    '没有类别“{name}”。现有类别：{classes}。',
  ],
  'fit.cutoffNeedsTwoClasses': ['A cut-off needs a target with exactly two classes.', '判别阈值仅适用于二分类。'],
  'split.missingValues': [
    '“{name}” has missing values, so the rows cannot be split by it.',
    '“{name}”有缺失值，不能据此划分样本。',
  ],
  'split.tooFewGroups': [
    'Cross-validation by group needs at least 3 groups in “{name}”.',
    '分组交叉验证要求“{name}”至少有 3 个组。',
  ],
  'split.unknownSubset': [
    'The partition variable “{name}” holds “{value}”. Use train, validation or test.',
    '分区变量“{name}”中有“{value}”。请使用“训练”“验证”或“测试”。',
  ],
  'split.badPartition': [
    'The partition variable “{name}” must mark at least 3 training rows (train, or a positive number) and some others (test, 0 or a negative number).',
    '分区变量“{name}”须标出至少 3 个训练样本（“训练”或正数）和一些其他样本（“测试”、0 或负数）。',
  ],
  'split.tooFewTimes': ['Too few rows come before the test period to train on.', '测试时段之前的样本太少，无法训练。'],
  'split.tooFewToTrain': [
    'Too few rows are left for training. Make the test and validation shares smaller.',
    '留给训练的样本太少。请减小测试集和验证集的比例。',
  ],
  'split.tooManyForLoo': [
    'Leave-one-out takes at most {max} rows. Use k-fold cross-validation.',
    '留一法最多支持 {max} 行，请改用 k 折交叉验证。',
  ],
  'split.tooFewForHoldout': [
    'Too few rows to split three ways: there are {count}, and at least {min} are needed. Use cross-validation.',
    '样本太少，无法分成三部分：现有 {count} 行，至少需要 {min} 行。请改用交叉验证。',
  ],
  'stage.baseline': ['Fitting the linear baseline', '正在拟合线性基准模型'],
  'stage.training': ['Training', '正在训练'],
  'model.linear': ['Linear model', '线性模型'],
  'model.network': ['BP network {shape}', 'BP 神经网络 {shape}'],
  'model.networks': ['Average of {count} BP networks ({shapes})', '{count} 个 BP 神经网络的平均（{shapes}）'],
  'model.foreign': ['This is not an Almanac model.', '这不是 Almanac 模型。'],
  'model.unreadable': [
    '{path} is not an Almanac model file, or it is damaged.',
    '{path} 不是 Almanac 模型文件，或已损坏。',
  ],
  'model.newer': [
    'This model was made by a newer Almanac. Update Almanac to use it.',
    '此模型由更新版本的 Almanac 生成，请先升级。',
  ],
  'model.damaged': ['The model is damaged (at {part}).', '模型已损坏（位置：{part}）。'],
  'model.overflows': [
    'The model is damaged: its weights are too extreme to give an answer.',
    '模型已损坏：其权重过于极端，无法算出结果。',
  ],
  'apply.overflows': [
    '{count} {count|row lies|rows lie} so far outside the training range that no answer can be calculated.',
    '有 {count} 行远远超出训练范围，无法算出结果。',
  ],
  'model.tooLarge': ['A model file may be at most {megabytes} MB.', '模型文件不能超过 {megabytes} MB。'],
  'cli.predict': ['Apply a saved model to a data file and print CSV', '将已保存的模型应用于数据文件，输出 CSV'],
  'apply.missingColumns': [
    'The data lacks {names|a column|columns} that the model needs: {names}. Another column can be matched to {names|it|each} by hand (--match).',
    '数据中缺少模型所需的列：{names}。可手动指定对应的列（--match）。',
  ],
  'apply.noSuchInput': [
    'The model has no input called “{name}”. Its inputs are: {inputs}.',
    '模型没有名为“{name}”的输入。它的输入有：{inputs}。',
  ],
  'apply.notNumber': [
    'The model needs numbers in “{name}”, which holds “{value}”.',
    '模型要求“{name}”为数值，但其中有“{value}”。',
  ],
  'apply.notDate': [
    'The model needs dates in “{name}”, which holds “{value}”.',
    '模型要求“{name}”为日期，但其中有“{value}”。',
  ],
  'apply.dateForNumber': [
    'The model needs numbers in “{name}”, which holds dates.',
    '模型要求“{name}”为数值，但该列是日期。',
  ],
  'apply.unseenCategories': [
    '“{name}” has {values|a category|categories} that the model has not seen: {values}. Those rows were predicted as if they were “{typical}”, and flagged as extrapolation.',
    '“{name}”中有模型未见过的类别：{values}。这些行已按“{typical}”预测，并标记为外推。',
  ],
  'apply.blankRows': [
    '{count} {count|row has|rows have} no value for any input, and so no prediction.',
    '有 {count} 行的输入全部缺失，因此没有预测值。',
  ],
  'apply.limitsWithinRange': [
    'This model’s 95% limits were measured within its training data. For the flagged rows the true error may be far larger.',
    '该模型的 95% 预测区间是在训练数据范围内测得的。对于标记为外推的行，实际误差可能大得多。',
  ],
  'apply.pooledLevels': [
    'Beyond the {count} commonest categories of {names}, the rest were pooled into one.',
    '{names} 中最常见的 {count} 个类别之外的类别合并为一类。',
  ],
  'apply.filledIn': [
    'Missing values were replaced by the typical training value in: {names}.',
    '以下变量的缺失值已用训练集的典型值代替：{names}。',
  ],
  'apply.outsideRange': [
    'Some rows lie outside the training range of {names}, and are flagged as extrapolation.',
    '部分样本的 {names} 超出了训练范围，已标记为外推。',
  ],
  'apply.noIntervals': [
    'The 95% limits are empty: the model was fitted without validation, on too few rows to estimate them.',
    '95% 预测区间为空：该模型未经验证，且样本太少，无法估计区间。',
  ],
} as const satisfies Messages;
