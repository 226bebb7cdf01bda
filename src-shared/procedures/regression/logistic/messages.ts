import type { Messages } from '@shared/locales/text';
import { ordinalMessages } from './ordinal-messages';

export const messages = {
  ...ordinalMessages,
  logistic: ['Logistic Regression', 'Logistic 回归'],
  'logistic.help': [
    'The probability of each class, with odds ratios: binary logit or probit, multinomial or ordinal.',
    '估计各类别的概率并给出优势比：二元 Logit、Probit、多项或有序 Logistic 回归。',
  ],
  'logistic.methods': [
    '{target} was regressed on {inputs} by maximum likelihood.',
    '以 {target} 为因变量、{inputs} 为自变量，用极大似然法建立回归模型。',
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
    'The model was a multinomial logistic regression ({@hosmer2013}), with “{reference}” as the reference class.',
    '模型为多项 Logistic 回归（{@hosmer2013}），以“{reference}”为参照类别。',
  ],
  'logistic.reference': ['The outcome’s reference class is “{reference}”.', '因变量的参照类别为“{reference}”。'],
  'logistic.models': ['The event is “{label}”, against “{reference}”.', '以“{label}”为事件，“{reference}”为参照。'],
  'logistic.tests': ['Tests of the model', '模型检验'],
  'logistic.omnibus': ['All coefficients (likelihood ratio)', '模型系数的似然比检验'],
  'logistic.hosmer': ['Goodness of fit (Hosmer-Lemeshow)', 'Hosmer-Lemeshow 拟合优度检验'],
  'logistic.separation': [
    'Complete separation: the classes are told apart without error by {names}, so no maximum-likelihood coefficients exist. Those shown are penalised, and have no tests.',
    '完全分离：{names} 可以毫无误差地区分各类别，极大似然估计不存在。所列系数经过惩罚收缩，不提供检验。',
  ],
  'logistic.partlyInfinite': [
    'Quasi-complete separation: {names} {names|predicts|predict} some cases without error, so some coefficients are infinite. The others keep their maximum-likelihood estimates and tests.',
    '拟完全分离：{names} 可以毫无误差地判别部分样本，因此部分系数为无穷大。其余系数仍为极大似然估计，检验照常有效。',
  ],
  'logistic.infiniteNote': [
    'Because of separation, some coefficients have no finite estimate and no test. The B shown for them is a penalised estimate.',
    '由于存在分离，部分系数没有有限的估计值，也不作检验；表中所列的 B 为惩罚估计值。',
  ],
  'logistic.atLimit': [
    'Because of separation, the likelihood and the finite coefficients were taken at their limits. For prediction, the infinite ones were held finite by a standard normal prior.',
    '由于存在分离，似然值和有限的系数取其极限值；为便于预测，对无穷大的系数施加标准正态先验使其有限。',
  ],
  'logistic.denominator': ['Denominator df', '分母自由度'],
  'logistic.instead.wald': ['All coefficients (Wald)', '模型系数的 Wald 检验'],
  'logistic.instead.score': ['All coefficients (score)', '模型系数的得分检验'],
  'logistic.instead.net': ['All coefficients, net of the trend', '剔除趋势后的模型系数检验'],
  'logistic.insteadNote': [
    'The likelihood ratio test needs many independent cases, so the second test is used instead: {test}.',
    '似然比检验要求大量相互独立的样本，故以第二行的检验为准：{test}。',
  ],
  'logistic.byScore': [
    'The model as a whole was assessed by a score test, because the likelihood ratio test would reject too often in these data.',
    '似然比检验在此数据中会过多地拒绝原假设，故用得分检验评价模型整体。',
  ],
  'logistic.termOf': ['{label}: {term}', '{label}：{term}'],
  'logistic.netMethods': [
    'Those tests and their coefficients came from a linear probability model.',
    '上述检验及其系数来自线性概率模型。',
  ],
  'logistic.netScale': [
    'B is the change in probability for one unit of the predictor (a linear probability model).',
    'B 为自变量每增加一个单位时概率的变化量（线性概率模型）。',
  ],
  'logistic.readingBy': [
    'The model as a whole was significant ({test}; Nagelkerke R² = {r2}).',
    '模型整体显著（{test}；Nagelkerke R² = {r2}）。',
  ],
  'logistic.noBetterBy': [
    'The model as a whole was not significant ({test}; Nagelkerke R² = {r2}).',
    '模型整体不显著（{test}；Nagelkerke R² = {r2}）。',
  ],
  'logistic.penalised': [
    'Because of separation, each standardised slope was given a standard normal prior (a ridge penalty).',
    '由于存在分离，对各标准化斜率施加了标准正态先验（岭惩罚）。',
  ],
  'logistic.reading': [
    'The model as a whole was significant (χ²({df}) = {chiSquare}, {p}; Nagelkerke R² = {r2}).',
    '模型整体显著（χ²({df}) = {chiSquare}，{p}；Nagelkerke R² = {r2}）。',
  ],
  'logistic.noBetter': [
    'The model as a whole was not significant (χ²({df}) = {chiSquare}, {p}; Nagelkerke R² = {r2}).',
    '模型整体不显著（χ²({df}) = {chiSquare}，{p}；Nagelkerke R² = {r2}）。',
  ],
  'logistic.categoryOdds': [
    'Where {variable} was {level} rather than {reference}, the odds ratio for “{label}” against “{versus}” was {size} (95% CI {low} to {high}, {p}).',
    '{variable} 为 {level} 者与为 {reference} 者相比，“{label}”相对于“{versus}”的优势比为 {size}（95% 置信区间 {low}～{high}，{p}）。',
  ],
  'logistic.odds': [
    'For each increase of {step} in {term}, the odds ratio for “{label}” against “{versus}” was {size} (95% CI {low} to {high}, {p}).',
    '{term} 每增加 {step}，“{label}”相对于“{versus}”的优势比为 {size}（95% 置信区间 {low}～{high}，{p}）。',
  ],
  'logistic.oddsInterval': ['95% CI of Exp(B)', 'Exp(B) 的 95% 置信区间'],
  'logistic.positive': [
    '{term} was positively associated with the probability of “{label}” (B = {size}, {p}).',
    '{term} 与“{label}”的概率呈正相关（B = {size}，{p}）。',
  ],
  'logistic.negative': [
    '{term} was negatively associated with the probability of “{label}” (B = {size}, {p}).',
    '{term} 与“{label}”的概率呈负相关（B = {size}，{p}）。',
  ],
  'logistic.separated': [
    '{names} predicted some or all cases without error (separation), so the coefficients concerned have no finite estimate and were not tested.',
    '{names} 可无误判别部分或全部样本（分离现象），相应的系数没有有限的估计值，未作检验。',
  ],
  'logistic.how.logit': [
    'The model was a binary logistic regression ({@hosmer2013}) of “{label}” against “{reference}”.',
    '模型为二元 Logistic 回归（{@hosmer2013}），以“{label}”为事件，“{reference}”为参照。',
  ],
  'logistic.how.probit': [
    'The model was a probit regression of “{label}” against “{reference}”.',
    '模型为 Probit 回归，以“{label}”为事件，“{reference}”为参照。',
  ],
} as const satisfies Messages;
