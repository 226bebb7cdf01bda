import type { Messages } from '@shared/locales/text';

export const messages = {
  logistic: ['Logistic Regression', 'Logistic 回归'],
  'logistic.help': [
    'The probability of each class, with odds ratios: binary logit or probit, or multinomial.',
    '估计各类别的概率并给出优势比：二元 Logit、Probit 或多项 Logistic 回归。',
  ],
  'logistic.methods': [
    'A {link} model of {target} on {inputs} was fitted by maximum likelihood.',
    '以 {target} 为因变量、{inputs} 为自变量，用极大似然法拟合 {link} 模型。',
  ],
  'logistic.link': ['Link', '连接函数'],
  'logistic.link.help': [
    'Logit gives odds ratios, and takes any number of classes. Probit uses the normal curve, and takes two.',
    'Logit 可给出优势比，类别数不限；Probit 基于正态分布，只用于二分类。',
  ],
  'logistic.link.logit': ['Logit', 'Logit'],
  'logistic.link.probit': ['Probit', 'Probit'],
  'logistic.probitModel': ['Probit regression', 'Probit 回归'],
  'logistic.multinomial': [
    'The model is multinomial, with “{reference}” as the reference class.',
    '模型为多项 Logistic 回归，参考类别为“{reference}”。',
  ],
  'logistic.reference': ['The reference class is “{reference}”.', '参考类别为“{reference}”。'],
  'logistic.models': [
    'The model gives the probability of “{label}” rather than “{reference}”.',
    '模型估计的是“{label}”（相对于“{reference}”）的概率。',
  ],
  'logistic.tests': ['Tests of the model', '模型检验'],
  'logistic.omnibus': ['All coefficients (likelihood ratio)', '模型系数的似然比检验'],
  'logistic.hosmer': ['Lack of fit (Hosmer-Lemeshow)', '霍斯默-莱梅肖拟合优度检验'],
  'logistic.separation': [
    'Complete separation: the classes are told apart without error by {names}, so no maximum-likelihood coefficients exist. Those shown are penalised, and have no tests.',
    '完全分离：{names} 可以毫无误差地区分各类别，极大似然估计不存在。所列系数经过惩罚收缩，不提供检验。',
  ],
  'logistic.partlyInfinite': [
    'Quasi-complete separation: {names} {names|predicts|predict} some cases without error, so some coefficients are infinite. The others keep their maximum-likelihood estimates and tests.',
    '拟完全分离：{names} 可以毫无误差地判别部分样本，因此部分系数为无穷大。其余系数仍为极大似然估计，检验照常有效。',
  ],
  'logistic.infiniteNote': [
    'Because of separation, some coefficients have no finite estimate and no test. The B shown for them is the penalised value that the saved model uses.',
    '由于存在分离，部分系数没有有限的估计值，也不作检验；表中所列的 B 是保存的模型所用的惩罚估计值。',
  ],
  'logistic.atLimit': [
    'Because of separation, the likelihood and the finite coefficients were taken at their limits. For prediction, the infinite ones were held finite by a standard normal prior.',
    '由于存在分离，似然值和有限的系数取其极限值；为便于预测，对无穷大的系数施加标准正态先验使其有限。',
  ],
  'logistic.denominator': ['Denominator df', '分母自由度'],
  'logistic.instead.wald': ['All coefficients (Wald)', '模型系数的瓦尔德检验'],
  'logistic.instead.score': ['All coefficients (score)', '模型系数的得分检验'],
  'logistic.instead.net': ['All coefficients, net of the trend', '剔除趋势后的模型系数检验'],
  'logistic.insteadNote': [
    'The likelihood ratio needs many independent cases, so the second test is the one to report: {test}.',
    '似然比检验要求大量相互独立的样本，因此应报告第二行的检验：{test}。',
  ],
  'logistic.byScore': [
    'The model was tested through the classes’ means of the inputs (a score test), because the likelihood ratio would reject too often in these data.',
    '似然比检验在此数据中会过多地拒绝原假设，故通过比较各类别的自变量均值来检验模型整体（得分检验）。',
  ],
  'logistic.termOf': ['{label}: {term}', '{label}：{term}'],
  'logistic.netScale': [
    'B is the change in probability for one unit of the input (a linear probability model).',
    'B 为自变量每增加一个单位时概率的变化量（线性概率模型）。',
  ],
  'logistic.readingBy': [
    'Together the inputs predict the class better than a constant does ({test}; Nagelkerke R² = {r2}).',
    '模型整体显著（{test}；内戈尔科 R² = {r2}）。',
  ],
  'logistic.noBetterBy': [
    'Together the inputs do not clearly improve on a constant ({test}; Nagelkerke R² = {r2}).',
    '模型整体不显著（{test}；内戈尔科 R² = {r2}）。',
  ],
  'logistic.netRaises': [
    'Net of the trend, {term} makes “{label}” more likely ({p}).',
    '剔除趋势后，{term} 越大，“{label}”的概率越高（{p}）。',
  ],
  'logistic.netLowers': [
    'Net of the trend, {term} makes “{label}” less likely ({p}).',
    '剔除趋势后，{term} 越大，“{label}”的概率越低（{p}）。',
  ],
  'logistic.penalised': [
    'Because of separation, each standardised slope was given a standard normal prior (a ridge penalty).',
    '由于存在分离，对各标准化斜率施加了标准正态先验（岭惩罚）。',
  ],
  'logistic.reading': [
    'Together the inputs predict the class better than a constant does (χ²({df}) = {chiSquare}, {p}; Nagelkerke R² = {r2}).',
    '模型整体显著（χ²({df}) = {chiSquare}，{p}；内戈尔科 R² = {r2}）。',
  ],
  'logistic.noBetter': [
    'Together the inputs do not clearly improve on a constant (χ²({df}) = {chiSquare}, {p}; Nagelkerke R² = {r2}).',
    '模型整体不显著（χ²({df}) = {chiSquare}，{p}；内戈尔科 R² = {r2}）。',
  ],
  'logistic.categoryOdds': [
    'Where {term}, the odds of “{label}” against “{reference}” are {size} times those in the reference category ({p}).',
    '{term} 时，“{label}”相对于“{reference}”的优势是参照类别的 {size} 倍（{p}）。',
  ],
  'logistic.odds': [
    'Each unit of {term} multiplies the odds of “{label}” against “{reference}” by {size} ({p}).',
    '{term} 每增加一个单位，“{label}”相对于“{reference}”的优势变为原来的 {size} 倍（{p}）。',
  ],
  'logistic.raises': [
    '{term} makes “{label}” more likely (B = {size}, {p}).',
    '{term} 越大，“{label}”的概率越高（B = {size}，{p}）。',
  ],
  'logistic.lowers': [
    '{term} makes “{label}” less likely (B = {size}, {p}).',
    '{term} 越大，“{label}”的概率越低（B = {size}，{p}）。',
  ],
} as const satisfies Messages;
