import type { Messages } from '../text';

export const messages = {
  'modelTerms.terms': ['Interactions, squares, logs and lags', '交互项、平方项、对数项和滞后项'],
  'modelTerms.terms.help': [
    'Terms that enter the model beside the inputs, such as a*b, x^2, ln(x) or lag(x). An interaction with a category has a coefficient for each level but the first. A lag goes by the dataset’s time, within its unit.',
    '与自变量一同进入模型的项，如 a*b、x^2、ln(x) 或 lag(x)。与分类变量的交互项，除第一个类别外每个类别各有一个系数。滞后项按数据集的时间在同一个体内取值。',
  ],
  'modelTerms.only': ['Use only these terms', '只使用这些项'],
  'modelTerms.only.help': [
    'The model takes no inputs beside its terms, as in a regression on ln(x) alone.',
    '模型不再纳入其他自变量，例如只对 ln(x) 回归。',
  ],
  'modelTerms.onlyClash': [
    'Using only the terms (--terms-only) needs at least one term and no inputs.',
    '只使用这些项（--terms-only）时，须至少有一项，且不能指定自变量。',
  ],
  'modelTerms.kind': ['Kind of term', '项的类型'],
  'modelTerms.kind.interaction': ['Interaction', '交互项'],
  'modelTerms.kind.square': ['Square', '平方项'],
  'modelTerms.kind.log': ['Natural log', '自然对数'],
  'modelTerms.kind.lag': ['Lag', '滞后项'],
  'modelTerms.kind.formula': ['Other formula', '其他公式'],
  'modelTerms.variable': ['Variable', '变量'],
  'modelTerms.second': ['Multiplied by', '乘以'],
  'modelTerms.periods': ['Periods back', '滞后期数'],
  'modelTerms.formula': ['Formula', '公式'],
  'modelTerms.add': ['Add term', '添加'],
  'modelTerms.remove': ['Remove {term}', '移除 {term}'],

  'modelTerms.inTerm': ['The term “{term}” cannot be used. {problem}', '无法使用“{term}”这一项。{problem}'],
  'modelTerms.notNumber': ['It must give numbers.', '其结果必须是数值。'],
  'modelTerms.constant': ['It names no variable.', '其中没有变量。'],
  'modelTerms.plain': ['A variable alone belongs among the inputs (--inputs).', '单个变量请放入自变量（--inputs）。'],
  'modelTerms.otherRows': [
    '{name} reads the rows that test the model, and would mean something else on new data. Type the number itself, or compute a variable first.',
    '{name} 会读取用于检验模型的行，且在新数据上含义不同。请直接输入数值，或先计算出一个变量。',
  ],
  'modelTerms.needsTime': [
    'Earlier periods go by the dataset’s time, and it has none. Set its time (--time) first.',
    '前期的值按数据集的时间确定，但该数据集没有时间。请先设定时间（--time）。',
  ],
  'modelTerms.readsTarget': [
    'It would give away the target “{name}”, of which only a lag can be an input.',
    '它会泄露因变量“{name}”；只有因变量的滞后项才能作为自变量。',
  ],
  'modelTerms.tooMany': [
    'The term “{term}” would need {count} coefficients, and the limit is {max}. Merge some categories first.',
    '“{term}”需要 {count} 个系数，上限为 {max}。请先合并部分类别。',
  ],
  'modelTerms.oneLevel': [
    'The term “{term}” needs at least two categories of “{name}”.',
    '“{term}”要求“{name}”至少有两个类别。',
  ],
  'modelTerms.noRows': ['No row has a value for {names}.', '没有一行能算出 {names}。'],
  'modelTerms.lagged': [
    'This model cannot predict from single rows, because {names} needs earlier periods. To predict later periods, add their rows to the dataset with the target blank, run the model again and save its predictions.',
    '该模型无法根据单独的行作预测，因为 {names} 需要前期的值。如需预测以后各期，请把这些行加入数据集并将因变量留空，重新运行模型并保存预测值。',
  ],
  'modelTerms.model': ['{model}, with added terms', '{model}（含附加项）'],

  'modelTerms.valueless': [
    'Rows left out because {names} has no value there, as with the log of zero: {count}.',
    '有 {count} 行因 {names} 无法计算（如对零取对数）而未纳入。',
  ],
  'modelTerms.unpredicted': [
    'Rows with no prediction because {names} has no value there, as with the log of zero: {count}.',
    '有 {count} 行因 {names} 无法计算（如对零取对数）而没有预测值。',
  ],
  'modelTerms.byTime': ['Earlier values were taken by {time}.', '前期的值按 {time} 确定。'],
  'modelTerms.byUnit': [
    'Earlier values were taken by {time} within each {unit}.',
    '前期的值在每个 {unit} 内按 {time} 确定。',
  ],
  'modelTerms.noEarlier': [
    'Rows left out for lack of an earlier value: {count}.',
    '有 {count} 行因缺少前期的值而未纳入。',
  ],
  'modelTerms.noMainEffect': [
    'An interaction has {names}, which the inputs lack. Its coefficient may then show that variable’s own effect.',
    '交互项含有 {names}，但自变量中没有。交互项的系数可能混入该变量自身的作用。',
  ],
  'modelTerms.joint': [
    'The terms {names} share variables, so none of their coefficients is the effect of one variable alone.',
    '{names} 含有相同的变量，任何一项的系数都不代表某变量单独的效应。',
  ],
  'modelTerms.unclear': [
    'The {names|coefficient|coefficients} of {names} did not differ significantly from zero (p ≥ 0.05).',
    '{names} 的系数与零无显著差异（p ≥ 0.05）。',
  ],
  'modelTerms.positive': ['The coefficient of {term} was positive ({p}).', '{term} 的系数显著为正（{p}）。'],
  'modelTerms.negative': ['The coefficient of {term} was negative ({p}).', '{term} 的系数显著为负（{p}）。'],
} as const satisfies Messages;
