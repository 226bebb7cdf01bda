import type { Messages } from '@shared/locales/text';

export const messages = {
  mediation: ['Mediation', '中介效应'],
  'mediation.help': [
    'Test whether a predictor acts on the outcome through other variables, with bootstrap intervals and a path diagram.',
    '检验自变量是否通过其他变量影响因变量，给出 Bootstrap 置信区间和路径图。',
  ],
  'mediation.methods': [
    'Mediation of the association between {inputs} and {target} by {mediators} was tested by the product of coefficients.',
    '用系数乘积法检验 {mediators} 在 {inputs} 与 {target} 之间的中介效应。',
  ],
  'mediation.mediators': ['Mediators', '中介变量'],
  'mediation.mediators.help': [
    'The numbers through which the predictor may act.',
    '自变量可能经由其起作用的数值变量。',
  ],
  'mediation.chain': ['The mediators form a chain', '链式中介'],
  'mediation.chain.help': [
    'Each may also act on those listed after it. Otherwise they act side by side.',
    '每个中介变量还可影响排在它后面的中介变量。不勾选则为并行中介。',
  ],
  'mediation.samples': ['Bootstrap samples', 'Bootstrap 抽样次数'],
  'mediation.samples.help': [
    'More give steadier limits. Papers usually report 5,000.',
    '次数越多，置信限越稳定。论文中通常取 5000 次。',
  ],
  'mediation.longChain': ['A chain can have at most {max} mediators.', '链式中介最多支持 {max} 个中介变量。'],
  'mediation.tooFew': [
    'The bootstrap needs at least {min} independent cases or units, and there are {count}.',
    'Bootstrap 至少需要 {min} 个相互独立的样本或个体，现只有 {count} 个。',
  ],
  'mediation.title': ['Regressions in the mediation of {x} and {y}', '{x} 与 {y} 之间中介模型的回归结果'],
  'mediation.effects': ['Total, direct and indirect effects', '总效应、直接效应与间接效应'],
  'mediation.effect': ['Effect', '效应值'],
  'mediation.share': ['Share of the total', '效应占比'],
  'mediation.total': ['Total effect', '总效应'],
  'mediation.direct': ['Direct effect', '直接效应'],
  'mediation.indirect': ['Indirect effect', '间接效应'],
  'mediation.allIndirect': ['Total indirect effect', '总间接效应'],
  'mediation.effectsNote': [
    'The standard errors and intervals of indirect effects come from {count} bootstrap samples.',
    '间接效应的标准误差和置信区间来自 {count} 次 Bootstrap 抽样。',
  ],
  'mediation.sobel': ['Sobel’s test', 'Sobel 检验'],
  'mediation.diagram': ['Path diagram', '中介效应路径图'],
  'mediation.diagramNote': [
    'The figures are regression coefficients. Dashed paths are not significant.',
    '图中数字为回归系数，虚线表示路径不显著。',
  ],
  'mediation.inChain': ['The mediators were modelled as a chain, in that order.', '各中介变量按上述顺序构成链式中介。'],
  'mediation.inParallel': ['The mediators were modelled in parallel.', '各中介变量为并行中介。'],
  'mediation.bootstrap': [
    'Indirect effects were given 95% percentile intervals from {count} bootstrap samples (seed {seed}; {@preacher2008}).',
    '间接效应的 95% 置信区间用百分位 Bootstrap 法估计，抽样 {count} 次（随机种子 {seed}；{@preacher2008}）。',
  ],
  'mediation.byUnit': ['The bootstrap drew whole units of {names}.', 'Bootstrap 按 {names} 整群抽样。'],
  'mediation.bundled': [
    'For resampling, the data were dealt at random into {count} bundles, which were drawn whole.',
    '抽样时先将数据随机分为 {count} 组，再整组抽取。',
  ],
  'mediation.reading.total': [
    'The total effect of {x} on {y} was significant (B = {b}, {p}).',
    '{x} 对 {y} 的总效应显著（B = {b}，{p}）。',
  ],
  'mediation.reading.totalUnclear': [
    'The total effect of {x} on {y} was not significant (B = {b}, {p}).',
    '{x} 对 {y} 的总效应不显著（B = {b}，{p}）。',
  ],
  'mediation.reading.direct': [
    'With the mediation allowed for, the direct effect was significant (B = {b}, {p}).',
    '控制中介变量后，直接效应显著（B = {b}，{p}）。',
  ],
  'mediation.reading.directUnclear': [
    'With the mediation allowed for, the direct effect was not significant (B = {b}, {p}).',
    '控制中介变量后，直接效应不显著（B = {b}，{p}）。',
  ],
  'mediation.reading.found': [
    'The indirect effect along {route} was {b}, and its 95% interval ({low} to {high}) excluded zero, which supports mediation.',
    '路径“{route}”的间接效应为 {b}，95% 置信区间（{low}～{high}）不含 0，中介效应显著。',
  ],
  'mediation.reading.weak': [
    'The indirect effect along {route} was {b}. Its 95% interval ({low} to {high}) excluded zero, but not every path along it was significant, so the evidence of mediation is weak.',
    '路径“{route}”的间接效应为 {b}，95% 置信区间（{low}～{high}）不含 0，但其中并非每段路径都显著，中介效应的证据较弱。',
  ],
  'mediation.reading.none': [
    'The indirect effect along {route} was {b}, and its 95% interval ({low} to {high}) included zero, so mediation was not shown.',
    '路径“{route}”的间接效应为 {b}，95% 置信区间（{low}～{high}）包含 0，中介效应不显著。',
  ],
  'mediation.reading.share': ['It made up {share} of the total effect.', '该效应占总效应的 {share}。'],
  'mediation.reading.opposed': [
    'Its sign was opposite to that of the direct effect (suppression).',
    '该效应与直接效应方向相反，表现为遮掩效应。',
  ],
  'mediation.reading.causes': [
    'The causal order of the variables was assumed, and was not tested.',
    '变量间的因果顺序是模型的假定，未经检验。',
  ],
  'why.mediation': [
    'Once the scale scores are saved, this tests whether one acts on another through a third.',
    '保存各维度得分后，可检验一个变量是否通过另一变量影响第三个变量。',
  ],
} as const satisfies Messages;
