import type { Messages } from '@shared/locales/text';

export const messages = {
  stationarity: ['Stationarity and Cointegration', '平稳性与协整检验'],
  'stationarity.help': [
    'Unit-root tests (ADF, KPSS), Engle-Granger cointegration and Granger causality.',
    '单位根检验（ADF、KPSS）、Engle-Granger 协整检验和 Granger 因果检验。',
  ],
  'stationarity.deterministic': ['Test equation', '检验形式'],
  'stationarity.deterministic.help': [
    'Which form decides the order of integration. Choose the trend for a series that grows steadily.',
    '按哪种形式判定单整阶数。序列持续增长时请选择含趋势的形式。',
  ],
  'stationarity.deterministic.constant': ['Constant', '含常数项'],
  'stationarity.deterministic.trend': ['Constant and trend', '含常数项和趋势'],
  'stationarity.deterministic.none': ['Neither', '不含常数项和趋势'],
  'stationarity.lags': ['Lags', '滞后阶数'],
  'stationarity.lags.help': [
    'For all the tests. Left empty, each test chooses its own from the data.',
    '用于各项检验。留空则由各检验根据数据选定。',
  ],
  'stationarity.relations': ['Between the variables', '变量之间的检验'],
  'stationarity.relations.help': [
    'For two to six variables. Cointegration takes the first as the dependent one.',
    '适用于 2 至 6 个变量。协整检验以第一个变量为因变量。',
  ],
  'stationarity.relations.cointegration': ['Engle-Granger cointegration', 'Engle-Granger 协整检验'],
  'stationarity.relations.granger': ['Granger causality', 'Granger 因果检验'],
  'stationarity.short': [
    'With fewer than {count} periods these tests seldom reject anything, so a failure to reject says little.',
    '少于 {count} 期时这些检验很难拒绝原假设，“不能拒绝”并不说明原假设成立。',
  ],
  'stationarity.tooMany': [
    'Cointegration and Granger causality take at most {max} variables, and were left out.',
    '协整检验和 Granger 因果检验最多处理 {max} 个变量，本次未作这两项检验。',
  ],
  'stationarity.noCointegrationTest': [
    'Cointegration could not be tested where the variables share too few periods, or one is an exact sum of the others.',
    '变量的共同时期过少或存在完全线性关系时，无法作协整检验。',
  ],
  'stationarity.adf': ['Augmented Dickey-Fuller tests', 'ADF 单位根检验'],
  'stationarity.adfNote': [
    'The null hypothesis is a unit root. The p values are asymptotic; the conclusions use the 5% critical values, which allow for the sample size.',
    '原假设为存在单位根。p 值为渐近值；结论依据按样本量校正的 5% 临界值。',
  ],
  'stationarity.kpss': ['KPSS tests', 'KPSS 平稳性检验'],
  'stationarity.kpssNote': [
    'The null hypothesis is stationarity, and is rejected above the 5% critical value.',
    '原假设为序列平稳，统计量大于 5% 临界值时拒绝。',
  ],
  'stationarity.form': ['Tested on', '检验对象'],
  'stationarity.form.0': ['Levels', '原序列'],
  'stationarity.form.1': ['First differences', '一阶差分'],
  'stationarity.form.2': ['Second differences', '二阶差分'],
  'stationarity.critical': ['Critical values', '临界值'],
  'stationarity.verdict': ['Conclusion', '结论'],
  'stationarity.stationary': ['Stationary', '平稳'],
  'stationarity.unitRoot': ['Unit root not rejected', '不能拒绝单位根'],
  'stationarity.notStationary': ['Not stationary', '不平稳'],
  'stationarity.notRejected': ['Stationarity not rejected', '不能拒绝平稳'],
  'stationarity.untestable': ['Cannot be tested', '无法检验'],
  'stationarity.pacf': ['Partial autocorrelation', '偏自相关系数'],
  'stationarity.correlogram': ['Correlogram: {name}', '自相关与偏自相关图：{name}'],
  'stationarity.autocorrelations': ['Autocorrelations: {name}', '自相关与偏自相关系数：{name}'],
  'stationarity.cointegration': ['Engle-Granger cointegration test', 'Engle-Granger 协整检验'],
  'stationarity.cointegrationNote': [
    'The null hypothesis is no cointegration. The critical values allow for the number of variables. The test assumes that every series is I(1).',
    '原假设为不存在协整关系。临界值已按变量个数校正。该检验以各序列同为一阶单整为前提。',
  ],
  'stationarity.dependent': ['Dependent variable', '因变量'],
  'stationarity.cointegrated': ['Stationary residuals', '残差平稳'],
  'stationarity.notCointegrated': ['Cointegration not shown', '未发现协整关系'],
  'stationarity.longRun': ['Regression in levels', '水平回归方程'],
  'stationarity.granger': ['Granger causality tests', 'Granger 因果检验'],
  'stationarity.grangerNote': [
    'The null hypothesis is that the past of X does not help to predict Y.',
    '原假设为 X 不是 Y 的 Granger 原因。',
  ],
  'stationarity.augmentedNote': [
    'The ordinary test is not valid for series with a unit root, so the Toda-Yamamoto test decides.',
    '序列存在单位根时普通检验不再有效，故以 Toda-Yamamoto 检验为准。',
  ],
  'stationarity.cause': ['X', 'X'],
  'stationarity.effect': ['Y', 'Y'],
  'stationarity.plain': ['Ordinary test', '普通检验'],
  'stationarity.augmented': ['Toda-Yamamoto test', 'Toda-Yamamoto 检验'],
  'stationarity.extra': ['Extra lags', '附加滞后'],
  'stationarity.methods': [
    'The stationarity of {variables} was examined by augmented Dickey-Fuller (ADF) tests ({@dickey1979}), with approximate p values ({@mackinnon1994}), and by KPSS tests ({@kwiatkowski1992}).',
    '用 ADF 检验（{@dickey1979}）和 KPSS 检验（{@kwiatkowski1992}）考察 {variables} 的平稳性，ADF 检验的 p 值为近似值（{@mackinnon1994}）。',
  ],
  'stationarity.methods.gaps': ['Missing periods were filled by linear interpolation.', '缺失的时期用线性插值填补。'],
  'stationarity.methods.constant': [
    'The order of integration was the fewest differences after which the ADF test with a constant rejected a unit root at the 5% level.',
    '以含常数项的 ADF 检验在 5% 水平上拒绝单位根所需的最少差分次数为单整阶数。',
  ],
  'stationarity.methods.trend': [
    'The order of integration was the fewest differences after which the ADF test rejected a unit root at the 5% level, with a constant and trend for the levels and a constant for the differences.',
    '以 ADF 检验在 5% 水平上拒绝单位根所需的最少差分次数为单整阶数，原序列的检验含常数项和趋势，差分序列的检验含常数项。',
  ],
  'stationarity.methods.none': [
    'The order of integration was the fewest differences after which the ADF test without a constant rejected a unit root at the 5% level.',
    '以不含常数项的 ADF 检验在 5% 水平上拒绝单位根所需的最少差分次数为单整阶数。',
  ],
  'stationarity.methods.lags': ['The number of lags was set in advance at {lags}.', '滞后阶数事先给定为 {lags}。'],
  'stationarity.methods.lagsChosen': [
    'The lags of each ADF test were chosen by BIC, and those of each KPSS test were the whole part of 4(n/100)^¼.',
    'ADF 检验的滞后阶数按 BIC 选定，KPSS 检验的滞后阶数取 4(n/100)^¼ 的整数部分。',
  ],
  'stationarity.methods.cointegration': [
    'Cointegration was tested by regressing the first variable on the others and a constant, and applying the ADF test to the residuals ({@engle1987}).',
    '协整检验采用两步法（{@engle1987}）：以第一个变量对其余变量及常数项回归，再对残差作 ADF 检验。',
  ],
  'stationarity.methods.granger': [
    'Granger causality ({@granger1969}) was tested in each pair by F tests, with at least one lag.',
    '对每对变量用 F 检验作 Granger 因果检验（{@granger1969}），滞后阶数至少为 1。',
  ],
  'stationarity.methods.grangerChosen': [
    'Granger causality ({@granger1969}) was tested in each pair by F tests, with the lags chosen by the AIC of their vector autoregression.',
    '对每对变量用 F 检验作 Granger 因果检验（{@granger1969}），滞后阶数按二者向量自回归模型的 AIC 选定。',
  ],
  'stationarity.methods.augmented': [
    'Where a series was not shown to be stationary, untested lags were added for the order of integration, or one if that was not determined ({@toda1995}).',
    '序列未被判定为平稳时，按单整阶数（未能确定时取 1）附加不参与检验的滞后项（{@toda1995}）。',
  ],
  'stationarity.reading.0': [
    '{name} was stationary, I(0) (ADF t = {statistic}, 5% critical value {critical}).',
    '{name} 为平稳序列，即 I(0)（ADF t = {statistic}，5% 临界值为 {critical}）。',
  ],
  'stationarity.reading.1': [
    'For {name}, a unit root was rejected only after one difference, consistent with I(1) (ADF t = {statistic}, 5% critical value {critical}).',
    '{name} 经一阶差分后方能拒绝单位根，可视为一阶单整 I(1)（ADF t = {statistic}，5% 临界值为 {critical}）。',
  ],
  'stationarity.reading.2': [
    'For {name}, a unit root was rejected only after two differences, consistent with I(2) (ADF t = {statistic}, 5% critical value {critical}).',
    '{name} 经二阶差分后方能拒绝单位根，可视为二阶单整 I(2)（ADF t = {statistic}，5% 临界值为 {critical}）。',
  ],
  'stationarity.reading.agrees': [
    'The KPSS test did not contradict this (statistic {statistic}).',
    'KPSS 检验与此不矛盾（统计量为 {statistic}）。',
  ],
  'stationarity.reading.disagrees': [
    'The KPSS test, however, still rejected stationarity (statistic {statistic}), so the order is uncertain.',
    '但 KPSS 检验仍拒绝平稳性（统计量为 {statistic}），单整阶数尚不确定。',
  ],
  'stationarity.reading.undecided': [
    'For {name}, a unit root was not rejected even after two differences, so its order of integration was not determined.',
    '{name} 经二阶差分后仍不能拒绝单位根，单整阶数未能确定。',
  ],
  'stationarity.reading.untestable': [
    '{name} could not be tested, being too short for its lags or exactly regular.',
    '{name} 相对于滞后阶数过短，或变化完全规则，无法检验。',
  ],
  'stationarity.reading.notAlike': [
    'The cointegration test is not interpreted, because {names} {names|was|were} not found to be I(1).',
    '{names} 未被判定为一阶单整，不满足协整检验的前提，故不对其结果作解释。',
  ],
  'stationarity.reading.cointegrated': [
    '{names} were cointegrated (Engle-Granger t = {statistic}, 5% critical value {critical}).',
    '{names} 之间存在协整关系（Engle-Granger t = {statistic}，5% 临界值为 {critical}）。',
  ],
  'stationarity.reading.notCointegrated': [
    'No cointegration was established among {names} (Engle-Granger t = {statistic}, 5% critical value {critical}).',
    '未发现 {names} 之间存在协整关系（Engle-Granger t = {statistic}，5% 临界值为 {critical}）。',
  ],
  'stationarity.precedes': ['from {cause} to {effect} ({p})', '{cause} 是 {effect} 的 Granger 原因（{p}）'],
  'stationarity.reading.granger': [
    'Granger causality, in the sense of prediction, was significant {pairs}.',
    '在预测的意义上，{pairs}。',
  ],
  'stationarity.reading.noGranger': [
    'No Granger causality was significant at the 5% level.',
    '在 5% 水平上未发现显著的 Granger 因果关系。',
  ],
} as const satisfies Messages;
