import type { Messages } from '@shared/locales/text';

export const messages = {
  impute: ['Fill Missing Values', '填补缺失值'],
  'impute.help': [
    'Fill gaps with the mean or median, by interpolation in time, by regression or from similar rows.',
    '用平均值、中位数、时间插值、回归或相似样本填补缺失值。',
  ],
  'impute.variables': ['Variables', '待填补变量'],
  'impute.variables.help': [
    'If none is chosen, every numeric input that has gaps.',
    '不选时，填补所有含缺失值的数值型自变量。',
  ],
  'impute.method': ['Method', '方法'],
  'impute.method.help': [
    'A categorical variable gets its commonest value, or that of its neighbours.',
    '分类变量取众数，或取近邻的众数。',
  ],
  'impute.method.mean': ['Mean', '平均值'],
  'impute.method.median': ['Median', '中位数'],
  'impute.method.mode': ['Commonest value', '众数'],
  'impute.method.interpolate': ['Interpolation in time', '按时间线性插值'],
  'impute.method.regression': ['Regression, with a 95% interval', '回归（含 95% 区间）'],
  'impute.method.neighbours': ['Nearest neighbours', '最近邻'],
  'impute.time': ['Time', '时间变量'],
  'impute.time.help': [
    'Gaps are filled by this time, within each unit of the dataset. Without a time, the rows count as equal steps.',
    '在每个个体内按此时间插值。没有时间时，各行视为等间隔。',
  ],
  'impute.inputs': ['Predictors', '预测变量'],
  'impute.inputs.help': [
    'Leave out whatever a model will predict. If a variable has the role Target, this may be empty: up to ten numeric inputs that correlate best are then used.',
    '不要选入之后要用模型预测的变量。若已有变量的角色为“目标”，可以不选：此时自动选用相关性最强的数值型自变量，最多十个。',
  ],
  'impute.neighbours': ['Neighbours', '近邻个数'],
  'impute.neighbours.help': ['How many similar rows to average.', '取多少个相似样本的平均值。'],
  'impute.table': ['Imputed values', '填补结果'],
  'impute.filled': ['Filled', '已填补'],
  'impute.unfilled': ['Still missing', '仍缺失'],
  'impute.complete': ['There are no missing values to fill.', '没有需要填补的缺失值。'],
  'impute.ends': [
    '{count} {count|value is|values are} still missing: interpolation needs a known value before and after.',
    '仍有 {count} 个值缺失：插值要求前后都有已知值。',
  ],
  'impute.tooLittle': [
    '{count} {count|value is|values are} still missing: too little is known of the row or its group.',
    '仍有 {count} 个值缺失：所在行或所在组的已知信息不足。',
  ],
  'impute.unknownTarget': [
    'Choose the predictors from which to estimate “{name}”, leaving out whatever a model will later predict: filling from that would make the model look better than it is.',
    '请指定用于估计“{name}”的预测变量，且不要选入之后要用模型预测的变量：用它来填补会使模型显得比实际更好。',
  ],
  'impute.noPredictors': [
    'There is no numeric variable from which to estimate “{name}”. Choose predictors, or another method.',
    '没有可用于估计“{name}”的数值变量。请指定预测变量或改用其他方法。',
  ],
  'impute.repeatedTime': [
    '“{name}” is {value} in more than one row. If this is a panel, add the variable that tells its series apart as a group.',
    '有多行的“{name}”均为 {value}。如果是面板数据，请将区分各序列的变量设为分组变量。',
  ],
  'impute.methods': ['Missing values were treated by single imputation.', '对缺失值作单一填补。'],
  'impute.reading': [
    '{count} {count|value was|values were} imputed; the results are in {names}.',
    '共填补 {count} 个值，结果已写入 {names}。',
  ],
  'impute.rowOrder': ['the order of the rows', '行的顺序'],
  'impute.methods.mean': ['{names} {names|was|were} imputed with the mean.', '{names} 以平均值填补。'],
  'impute.methods.median': ['{names} {names|was|were} imputed with the median.', '{names} 以中位数填补。'],
  'impute.methods.mode': ['{names} {names|was|were} imputed with the mode.', '{names} 以众数填补。'],
  'impute.methods.interpolate': [
    '{names} {names|was|were} interpolated linearly in {time}, without extrapolation.',
    '{names} 按 {time} 作线性插值，不作外推。',
  ],
  'impute.methods.regression': [
    '{names} {names|was|were} imputed by least-squares regression, fitted to the complete cases, on those of {inputs} that each case had.',
    '{names} 以最小二乘回归填补：在完整样本上拟合，自变量为 {inputs} 中该样本不缺失者。',
  ],
  'impute.methods.neighbours': [
    '{names} {names|was|were} imputed with the mean (for categories, the mode) of the {neighbours} nearest neighbours, by Euclidean distance on the z scores of {inputs}.',
    '{names} 以 {neighbours} 个最近邻样本的平均值（分类变量取众数）填补，距离为 {inputs} 标准化后的欧氏距离。',
  ],
} as const satisfies Messages;
