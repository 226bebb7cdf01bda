import type { Messages } from '@shared/locales/text';

export const messages = {
  'example.prognosis': ['Cancer prognosis', '癌症预后'],
  'example.prognosis.help': [
    'Simulated. A network predicts survival after surgery from censored follow-up, beside Cox regression.',
    '模拟数据。用网络由含删失的随访资料预测术后生存，并与 Cox 回归比较。',
  ],
  'example.prognosis.age': ['Age', '年龄'],
  'example.prognosis.stage': ['Stage', '分期'],
  'example.prognosis.size': ['Tumour size', '肿瘤大小'],
  'example.prognosis.bmi': ['Body mass index', '体重指数'],
  'example.prognosis.receptor': ['Receptor status', '受体状态'],
  'example.prognosis.therapy': ['Targeted therapy', '靶向治疗'],
  'example.prognosis.months': ['Months of follow-up', '随访月数'],
  'example.prognosis.died': ['Died', '死亡'],
  'survival.survival': ['Survival', '生存率'],
  'survival.survivalAt': ['Survival at t = {horizon}', 't = {horizon} 时的生存率'],
  'survival.median': ['Median survival time', '中位生存时间'],
  'survival.events': ['Events', '事件数'],
  'survival.censored': ['Censored', '删失数'],
  'survival.units': ['Units', '个体数'],
  'survival.leftOut': ['Rows left out', '剔除行数'],
  'survival.caseSummary': ['Cases and events', '样本与事件数'],
  'survival.model': ['Model', '模型'],
  'survival.atRisk': ['Number at risk', '风险集例数'],
  'survival.everyone': ['All cases', '全部样本'],
  'survival.summary': ['Survival summary', '生存情况汇总'],
  'survival.curves': ['Kaplan-Meier curves', 'Kaplan-Meier 生存曲线'],
  'survival.dotsNote': ['Dots mark censored cases.', '圆点表示删失样本。'],
  'survival.bandsNote': ['Shading marks the 95% confidence interval.', '阴影为 95% 置信区间。'],
  'survival.notReached': [
    'A dash means that the curve, or its limit, did not fall to 50% during follow-up.',
    '“—”表示随访期内生存曲线或其置信限未降至 50%。',
  ],
  'survival.lifeTable': ['Survival table: {name}', '生存表：{name}'],
  'survival.thinned': ['Only {count} evenly spaced event times are listed.', '仅等间隔列出 {count} 个事件时间。'],
  'survival.logRank': ['Log-rank test', 'Log-rank 检验'],
  'survival.coefficients': ['Coefficients: {method}', '回归系数：{method}'],
  'survival.hazardRatio': ['Hazard ratio', '风险比（HR）'],
  'survival.ratioNote': [
    'The hazard ratio of a numeric covariate is for an increase of one unit.',
    '数值变量的风险比对应每增加一个单位。',
  ],
  'survival.references': ['Reference categories: {references}.', '参照类别：{references}。'],
  'survival.hazardFormula': [
    'The cumulative hazard is t^k · exp(a + ΣB·x), with shape k = {shape} and a = {intercept}.',
    '累积风险为 t^k · exp(a + ΣB·x)，其中形状参数 k = {shape}，a = {intercept}。',
  ],
  'survival.shapeSe': ['The standard error of the shape is {se}.', '形状参数的标准误差为 {se}。'],
  'survival.fit': ['Fit of the regression', '回归拟合情况'],
  'survival.ratioTest': ['Likelihood-ratio test', '似然比检验'],
  'survival.ph': ['Test of proportional hazards in the Cox model', 'Cox 模型的比例风险假定检验'],
  'survival.phNote': [
    'The null hypothesis is that the hazard ratio is constant over time.',
    '原假设为风险比不随时间变化。',
  ],
  'survival.global': ['Global', '整体'],
  'survival.aliased': [
    'No coefficient can be estimated for {names}, which the other terms determine or the events say nothing about.',
    '{names} 可由其他项确定，或事件数据不含其信息，无法估计系数。',
  ],
  'survival.infinite': [
    'The estimated effect of {names} is infinite, as when a category has no events, so there is no hazard ratio to quote. The other terms and the test of the model stand. Predictions use a finite effect, shrunk by a weak prior.',
    '{names} 的效应估计值为无穷大（如某类别没有事件），没有可引用的风险比。其他各项及模型整体检验仍然有效。预测时用弱先验将该效应收缩为有限值。',
  ],
  'survival.ratioTested': [
    'The p value of {name} is from a likelihood-ratio test: χ²(1) = {chiSquare}.',
    '{name} 的 p 值来自似然比检验：χ²(1) = {chiSquare}。',
  ],
  'survival.robustNote': [
    'The standard errors are sandwich estimates. Each t has one degree of freedom fewer than the effective number of units behind its term.',
    '标准误差为三明治估计。各项 t 检验的自由度为该项的有效个体数减 1。',
  ],
  'survival.robustScoreTest': ['Robust score test', '稳健得分检验'],
  'survival.robustLogRank': ['Robust log-rank test', '稳健 log-rank 检验'],
  'survival.fewEvents': [
    'There are {events} events for {terms} {terms|term|terms}. With fewer than 10 per term, the coefficients are unstable.',
    '{terms} 项只有 {events} 个事件。每项少于 10 个事件时，系数不稳定。',
  ],
  'survival.drifting': [
    'The effect of {names} changes with time, so its hazard ratio is only an average. The discrete-time and time-coded networks allow for this.',
    '{names} 的效应随时间变化，其风险比只是平均值。离散时间网络和时间编码网络可处理这种情况。',
  ],
  'survival.stopped': [
    'Training was stopped early, so the model was not cross-validated.',
    '训练被提前停止，模型未作交叉验证。',
  ],
  'survival.scores': ['Cross-validated predictive performance', '交叉验证的预测性能'],
  'survival.cIndex': ['C-index', 'C 指数'],
  'survival.brier': ['Brier score', 'Brier 分数'],
  'survival.atHorizon': ['At t = {horizon}', 't = {horizon}'],
  'survival.scoresNote': [
    'The C-index and AUC are 0.5 without discrimination and 1 with perfect discrimination. A lower Brier score is better.',
    'C 指数和 AUC 为 0.5 表示无区分能力，为 1 表示完全区分。Brier 分数越小越好。',
  ],
  'survival.usualCutoff': [
    'A case counted as positive if its predicted probability of the event reached the Kaplan-Meier probability in the training folds.',
    '预测的事件概率不低于训练集的 Kaplan-Meier 累积发生率时判为阳性。',
  ],
  'survival.givenCutoff': [
    'A case counted as positive if its predicted probability of the event reached {cutoff}.',
    '预测的事件概率不低于 {cutoff} 时判为阳性。',
  ],
  'survival.roc': ['Time-dependent ROC curve at t = {horizon}', '时间依赖 ROC 曲线（t = {horizon}）'],
  'survival.falseAlarms': ['1 − specificity', '1 − 特异度'],
  'survival.riskGroupsBy': ['Survival by risk group: {method}', '各风险组的生存情况：{method}'],
  'survival.riskCurves': ['Kaplan-Meier curves by risk group: {method}', '各风险组的 Kaplan-Meier 曲线：{method}'],
  'survival.riskGroupOf': ['Risk group, from 1 (lowest) to {count}', '风险组（1 最低，{count} 最高）'],
  'survival.lowRisk': ['Low risk', '低风险'],
  'survival.mediumRisk': ['Intermediate risk', '中风险'],
  'survival.middleRisk': ['Intermediate risk ({number})', '中风险（{number}）'],
  'survival.highRisk': ['High risk', '高风险'],
  'survival.groupsNote': [
    'Each case was assigned by the model fitted without its fold.',
    '各样本由不含其所在折的数据拟合的模型分组。',
  ],
  'survival.groupsTest': ['Log-rank χ² = {chiSquare}, {p}.', 'Log-rank χ² = {chiSquare}，{p}。'],
  'survival.individualCurves': ['Predicted survival of individual cases', '个体预测生存曲线'],
  'survival.effects.some': ['The risk of the event is linked to {names}.', '事件风险与 {names} 有关。'],
  'survival.read.unreached': ['not reached', '未达到'],
  'survival.effects.jointly': [
    'Together the inputs are linked to the risk of the event, but none stands out alone.',
    '自变量整体上与事件风险有关，但没有哪一个单独显著。',
  ],
  'survival.effects.doubtful': [
    'The test of the whole model is not significant, so treat the small p value of {names} with caution.',
    '模型整体检验不显著，对 {names} 的显著结果应谨慎看待。',
  ],
  'survival.effects.none': [
    'No input is clearly linked to the risk of the event. The intervals show how large an effect is still possible.',
    '没有哪个自变量与事件风险明确相关。效应可能有多大，请看置信区间。',
  ],
  'survival.predictedCurve': ['Predicted survival', '预测生存曲线'],
  'survival.row': ['Row {row}', '第 {row} 行'],
  'survival.dashedCox': ['Dashed lines are the Cox model’s.', '虚线为 Cox 模型的预测。'],
  'survival.verdict.useful': [
    'As a predictor for new cases, the model ranks risk better than chance.',
    '用于预测新样本时，模型的风险排序优于随机水平。',
  ],
  'survival.verdict.useless': [
    'As a predictor for new cases, the model is not clearly better than chance. Do not use it to predict for individuals.',
    '用于预测新样本时，模型并不明显优于随机水平，请勿用于个体预测。',
  ],
  'survival.verdict.better': [
    'As a predictor for new cases, the model beats Cox regression.',
    '用于预测新样本时，该模型优于 Cox 回归。',
  ],
  'survival.verdict.same': [
    'As a predictor for new cases, the model is not clearly different from Cox regression. Cox regression will do.',
    '用于预测新样本时，该模型与 Cox 回归没有明显差别，用 Cox 回归即可。',
  ],
  'survival.verdict.worse': [
    'As a predictor for new cases, the model is worse than Cox regression. Use Cox regression.',
    '用于预测新样本时，该模型不如 Cox 回归，建议使用 Cox 回归。',
  ],
  'survival.methods': [
    'Survival was analysed with {time} as the follow-up time and {event} as the outcome.',
    '以 {time} 为随访时间、{event} 为结局进行生存分析。',
  ],
  'survival.counted': [
    'Of {count} {count|case|cases}, {events} had the event ({name} = {meanings}), and the others were censored.',
    '{count} 个样本中有 {events} 个发生事件（{name} = {meanings}），其余为删失。',
  ],
  'survival.uncensored': [
    'All {count} {count|case|cases} had the event ({name} = {meanings}).',
    '{count} 个样本均发生事件（{name} = {meanings}），无删失。',
  ],
  'survival.methods.km': [
    'Survival was estimated by the Kaplan-Meier method ({@kaplan1958}), with Greenwood standard errors and log-scale confidence intervals.',
    '用 Kaplan-Meier 法（{@kaplan1958}）估计生存率，标准误差按 Greenwood 公式计算，置信区间基于对数变换。',
  ],
  'survival.methods.horizon': ['Survival was reported at t = {horizon}.', '报告 t = {horizon} 时的生存率。'],
  'survival.methods.clustered': [
    'Standard errors and tests were clustered by {unit} ({count} units).',
    '标准误差和检验按 {unit} 聚类（共 {count} 个个体）。',
  ],
  'survival.methods.robust': [
    'Standard errors and tests used the robust (sandwich) variance.',
    '标准误差和检验采用稳健（三明治）方差。',
  ],
  'survival.methods.robustKm': [
    'Survival was estimated by the Kaplan-Meier method ({@kaplan1958}), with infinitesimal-jackknife standard errors and log-scale confidence intervals.',
    '用 Kaplan-Meier 法（{@kaplan1958}）估计生存率，标准误差按无穷小刀切法计算，置信区间基于对数变换。',
  ],
  'survival.methods.robustLogRank': [
    'The groups of {name} were compared by the log-rank test ({@mantel1966}) with a robust variance.',
    '用稳健方差的 log-rank 检验（{@mantel1966}）比较 {name} 各组。',
  ],
  'survival.methods.logRank': [
    'The groups of {name} were compared by the log-rank test ({@mantel1966}).',
    '用 log-rank 检验（{@mantel1966}）比较 {name} 各组。',
  ],
  'survival.methods.cox': [
    'A Cox proportional-hazards model ({@cox1972}) was fitted with {inputs} as {inputs|the covariate|covariates}, and Efron’s method for ties ({@efron1977}).',
    '以 {inputs} 为自变量拟合 Cox 比例风险模型（{@cox1972}），相同生存时间（结）用 Efron 法（{@efron1977}）处理。',
  ],
  'survival.methods.exponential': [
    'An exponential model was fitted by maximum likelihood, with {inputs} as {inputs|the covariate|covariates}.',
    '以 {inputs} 为自变量，用极大似然法拟合指数模型。',
  ],
  'survival.methods.weibull': [
    'A Weibull proportional-hazards model was fitted by maximum likelihood, with {inputs} as {inputs|the covariate|covariates}.',
    '以 {inputs} 为自变量，用极大似然法拟合 Weibull 比例风险模型。',
  ],
  'survival.methods.faraggi-simon': [
    'A network on {inputs} took the place of the linear predictor in Cox’s partial likelihood ({@faraggi1995}).',
    '以 {inputs} 为输入建立神经网络，用其输出代替 Cox 偏似然中的线性预测值（{@faraggi1995}）。',
  ],
  'survival.methods.discrete-time': [
    'A discrete-time network ({@liestol1994}) on {inputs} had one output for the hazard in each of {intervals} intervals, cut at quantiles of the event times.',
    '以 {inputs} 为输入建立离散时间网络（{@liestol1994}），按事件时间的分位数划分 {intervals} 个区间，每个区间的风险对应一个输出。',
  ],
  'survival.methods.time-coded': [
    'A time-coded network ({@biganzoli1998}) predicted the hazard in each of {intervals} intervals, cut at quantiles of the event times, from {inputs} and the interval’s number.',
    '按事件时间的分位数划分 {intervals} 个区间，建立时间编码网络（{@biganzoli1998}），由 {inputs} 和区间序号预测各区间的风险。',
  ],
  'survival.methods.single-point': [
    'A network on {inputs} predicted the event by one time point, with cases weighted by their inverse probability of remaining uncensored; its curves took the shape of the overall hazard.',
    '以 {inputs} 为输入建立网络，预测事件是否在预测时点前发生，样本按未删失概率的倒数加权；个体曲线沿用总体风险的形状。',
  ],
  'survival.methods.buckley-james': [
    'A network on {inputs} predicted log time, with censored times imputed iteratively ({@buckley1979}).',
    '以 {inputs} 为输入建立网络预测对数时间，删失时间用 Buckley-James 法（{@buckley1979}）迭代填补。',
  ],
  'survival.methods.unused': [
    '{names} could not serve as {names|a covariate|covariates}, and {names|was|were} left out.',
    '{names} 不适合作为自变量，未纳入模型。',
  ],
  'survival.methods.references': [
    'The reference {references|category was|categories were} {references}.',
    '参照类别为 {references}。',
  ],
  'survival.methods.tests': [
    'Hazard ratios (HR) had Wald tests and 95% confidence intervals (CI), and the whole model was tested by the {test}; tests were two-sided at the 5% level.',
    '风险比（HR）的检验和 95% 置信区间（CI）采用 Wald 法，模型整体采用 {test}，均为双侧检验，α = 0.05。',
  ],
  'survival.methods.aliased': ['No coefficient could be estimated for {names}.', '{names} 的系数无法估计。'],
  'survival.methods.infinite': [
    'The likelihood had no finite maximum for {names}; for prediction only, such coefficients were refitted under a normal prior with a standard deviation of 2.5.',
    '{names} 的系数不存在有限的极大似然估计；仅在预测时，以标准差为 2.5 的正态先验重新估计。',
  ],
  'survival.methods.filled': [
    'Missing values of {names} were replaced by the median or the commonest category of the training cases.',
    '{names} 的缺失值用训练样本的中位数或众数填补。',
  ],
  'survival.methods.network': [
    'Three networks, each with {hidden} tanh units and direct links, were trained by L-BFGS on standardised inputs and averaged. The weight decay, {decay}, was chosen from {decays} by an inner three-fold cross-validation.',
    '输入标准化后，用 L-BFGS 训练三个各含 {hidden} 个 tanh 节点和直连权值的网络并取平均。权值衰减系数由内层三折交叉验证从 {decays} 中选定，为 {decay}。',
  ],
  'survival.methods.besideCox': [
    'A Cox model ({@cox1972}) with Efron’s method for ties was fitted to the same covariates for comparison.',
    '另以相同自变量拟合 Cox 模型（{@cox1972}；Efron 法处理结）作为对照。',
  ],
  'survival.methods.validation': [
    'Prediction was assessed by {folds}-fold cross-validation, stratified by the outcome (random seed {seed}).',
    '用按结局分层的 {folds} 折交叉验证（随机种子 {seed}）评价预测性能。',
  ],
  'survival.methods.keptTogether': [
    'Rows of one unit, and identical rows, were kept in one fold.',
    '同一个体的各行及完全相同的行划入同一折。',
  ],
  'survival.methods.scores': [
    'Harrell’s C-index ({@harrell1982}) and the time-dependent AUC compared pairs within folds, and the variance of the C-index was doubled to allow for the dependence between folds. The AUC, Brier score, sensitivity and specificity were at t = {horizon}, with inverse-probability-of-censoring weights.',
    'Harrell C 指数（{@harrell1982}）和时间依赖 AUC 仅比较同一折内的样本对；考虑到各折间的相关性，C 指数的方差取两倍。AUC、Brier 分数、灵敏度和特异度在 t = {horizon} 处按删失概率的逆概率加权计算。',
  ],
  'survival.methods.medianHorizon': ['That time was the median event time.', '该时点为事件时间的中位数。'],
  'survival.methods.riskGroups': [
    'Cases were divided into {groups} risk groups at quantiles of the predicted risk in the training folds.',
    '按训练集预测风险的分位数将样本分为 {groups} 个风险组。',
  ],
  'survival.methods.tiedGroups': [
    'Cases were to be divided into {groups} risk groups at quantiles of the predicted risk, but tied risks left fewer.',
    '拟按预测风险的分位数将样本分为 {groups} 个风险组，因预测值相同，实际组数较少。',
  ],
  'survival.methods.rival': [
    'Cox regression was scored on the same folds, and the difference in the C-index was tested at the 5% level.',
    'Cox 回归在相同的折上评价，并对 C 指数之差作检验（α = 0.05）。',
  ],
  'survival.methods.ph': [
    'Proportional hazards in the Cox model were tested on the Kaplan-Meier time scale ({@grambsch1994}).',
    'Cox 模型的比例风险假定用 Grambsch-Therneau 法（{@grambsch1994}）检验，时间取 Kaplan-Meier 变换。',
  ],
  'survival.read.overall': ['Overall', '全部样本'],
  'survival.read.inGroup': ['For {grouping} = {name}', '{grouping} = {name} 组'],
  'survival.read.median': [
    '{subject}, the median survival time was {median}.',
    '{subject} 的中位生存时间为 {median}。',
  ],
  'survival.read.medianWithin': [
    '{subject}, the median survival time was {median} (95% CI {low} to {high}).',
    '{subject} 的中位生存时间为 {median}（95% CI {low}～{high}）。',
  ],
  'survival.read.noMedian': [
    '{subject}, the median survival time was not reached.',
    '{subject} 的中位生存时间未达到。',
  ],
  'survival.read.survival': ['Survival at t = {horizon} was {share}.', 't = {horizon} 时的生存率为 {share}。'],
  'survival.read.differ': [
    'Survival differed significantly between the groups of {grouping} (log-rank χ²({df}) = {chiSquare}, {p}).',
    '{grouping} 各组生存曲线的差异有统计学意义（log-rank χ²({df}) = {chiSquare}，{p}）。',
  ],
  'survival.read.alike': [
    'Survival did not differ significantly between the groups of {grouping} (log-rank χ²({df}) = {chiSquare}, {p}).',
    '{grouping} 各组生存曲线的差异无统计学意义（log-rank χ²({df}) = {chiSquare}，{p}）。',
  ],
  'survival.read.ratioTest': ['likelihood-ratio test', '似然比检验'],
  'survival.read.robustScoreTest': ['robust score test', '稳健得分检验'],
  'survival.read.model': [
    'The model as a whole was significant ({test}, χ²({df}) = {chiSquare}, {p}).',
    '模型整体有统计学意义（{test}，χ²({df}) = {chiSquare}，{p}）。',
  ],
  'survival.read.noModel': [
    'The model as a whole was not significant ({test}, χ²({df}) = {chiSquare}, {p}).',
    '模型整体无统计学意义（{test}，χ²({df}) = {chiSquare}，{p}）。',
  ],
  'survival.read.adjusted': [
    'Each hazard ratio is adjusted for the other covariates.',
    '以下风险比均已校正其他自变量。',
  ],
  'survival.read.ratio': [
    'HR {hazardRatio}, 95% CI {lower95} to {upper95}, {p}',
    'HR = {hazardRatio}，95% CI {lower95}～{upper95}，{p}',
  ],
  'survival.read.higher': ['higher', '较高'],
  'survival.read.lower': ['lower', '较低'],
  'survival.read.perUnit': [
    'Higher values of {name} were associated with a {direction} hazard (per unit, {ratio}).',
    '{name} 取值较大者事件风险{direction}（每增加一个单位，{ratio}）。',
  ],
  'survival.read.category': [
    'The hazard was {direction} for {name} than for {reference} ({ratio}).',
    '与 {reference} 相比，{name} 的事件风险{direction}（{ratio}）。',
  ],
  'survival.read.further': [
    'There were also significant associations for {names}.',
    '{names} 与事件风险的关联也有统计学意义。',
  ],
  'survival.read.quoted': ['{name} ({ratio})', '{name}（{ratio}）'],
  'survival.read.unclear': [
    'No significant association was found for {names}.',
    '{names} 与事件风险的关联无统计学意义。',
  ],
  'survival.read.infinite': ['The hazard ratio for {name} had no finite estimate.', '{name} 的风险比不存在有限估计。'],
  'survival.read.infiniteTested': [
    'The hazard ratio for {name} had no finite estimate (likelihood-ratio test of the term, {p}).',
    '{name} 的风险比不存在有限估计（该项的似然比检验 {p}）。',
  ],
  'survival.read.proportional': [
    'The global test found no departure from proportional hazards ({p}).',
    '整体检验未发现违背比例风险假定（{p}）。',
  ],
  'survival.read.drifts': ['The global test rejected proportional hazards ({p}).', '整体检验拒绝比例风险假定（{p}）。'],
  'survival.read.drifting': [
    'The hazard {names|ratio|ratios} of {names} varied with time, and {names|is an average|are averages} over follow-up.',
    '{names} 的风险比随时间变化，所列数值为随访期内的平均水平。',
  ],
  'survival.read.useful': [
    'For prediction, the cross-validated C-index was {cIndex} (95% CI {low} to {high}), significantly above 0.5.',
    '预测性能方面，交叉验证的 C 指数为 {cIndex}（95% CI {low}～{high}），显著高于 0.5。',
  ],
  'survival.read.useless': [
    'For prediction, the cross-validated C-index was {cIndex} (95% CI {low} to {high}), not significantly above 0.5.',
    '预测性能方面，交叉验证的 C 指数为 {cIndex}（95% CI {low}～{high}），未显著高于 0.5。',
  ],
  'survival.read.cox.better': [
    'It was significantly higher than that of Cox regression ({cox}).',
    '该值显著高于 Cox 回归（{cox}）。',
  ],
  'survival.read.cox.same': [
    'It did not differ significantly from that of Cox regression ({cox}).',
    '该值与 Cox 回归（{cox}）的差异无统计学意义。',
  ],
  'survival.read.cox.worse': [
    'It was significantly lower than that of Cox regression ({cox}).',
    '该值显著低于 Cox 回归（{cox}）。',
  ],
  'survival.read.horizon': [
    'For the event by t = {horizon}, the AUC was {auc}, the sensitivity {sensitivity} and the specificity {specificity}.',
    '对 t = {horizon} 前是否发生事件的预测，AUC 为 {auc}，灵敏度为 {sensitivity}，特异度为 {specificity}。',
  ],
  'survival.title': ['Survival Analysis', '生存分析'],
  'survival.title.help': [
    'Time until an event, with censored cases: Kaplan-Meier, Cox, Weibull and neural networks.',
    '分析含删失的事件发生时间：Kaplan-Meier、Cox、Weibull 及神经网络模型。',
  ],
  'survival.time': ['Time', '时间变量'],
  'survival.time.help': [
    'How long each case was followed, until the event or the last contact.',
    '每个样本从起点到事件发生或末次随访的时长。',
  ],
  'survival.event': ['Event', '结局'],
  'survival.event.help': ['Whether follow-up ended in the event or was censored.', '随访以事件发生还是删失结束。'],
  'survival.group': ['Group', '组别'],
  'survival.group.help': [
    'Alone, it gives a curve for each group. With inputs, it is one more input.',
    '单独指定时绘制各组的生存曲线；另有自变量时作为一个分类自变量。',
  ],
  'survival.method': ['Method', '方法'],
  'survival.method.help': [
    'Automatic is Cox regression if there are inputs, and otherwise Kaplan-Meier.',
    '自动：有自变量时用 Cox 回归，否则用 Kaplan-Meier 法。',
  ],
  'survival.method.auto': ['Automatic', '自动'],
  'survival.method.km': ['Kaplan-Meier', 'Kaplan-Meier 法'],
  'survival.method.cox': ['Cox regression', 'Cox 回归'],
  'survival.method.exponential': ['Exponential regression', '指数回归'],
  'survival.method.weibull': ['Weibull regression', 'Weibull 回归'],
  'survival.method.faraggi-simon': ['Faraggi-Simon network', 'Faraggi-Simon 网络'],
  'survival.method.discrete-time': ['Discrete-time network (Liestøl)', '离散时间网络（Liestøl）'],
  'survival.method.time-coded': ['Time-coded network', '时间编码网络'],
  'survival.method.single-point': ['Single-time-point network', '单时间点网络'],
  'survival.method.buckley-james': ['Buckley-James network', 'Buckley-James 网络'],
  'survival.eventValue': ['Value that means the event', '表示事件发生的值'],
  'survival.eventValue.help': [
    'Every other value is censored. By default 1, yes or dead, but 0 in a column such as “censored”.',
    '其余取值均为删失。默认取 1、“是”或“死亡”；“是否删失”之类的列则取 0。',
  ],
  'survival.errors': ['Standard errors', '标准误差'],
  'survival.errors.help': [
    'Automatic clusters them by the dataset’s unit if a unit has several rows, such as a patient’s two eyes.',
    '自动：同一个体有多行（如患者的双眼）时，按数据集的个体聚类。',
  ],
  'survival.errors.auto': ['Automatic', '自动'],
  'survival.errors.classical': ['Classical', '普通'],
  'survival.errors.robust': ['Robust', '稳健'],
  'survival.errors.clustered': ['Clustered by unit', '按个体聚类'],
  'survival.noUnits': [
    'Clustered errors need a unit that has several rows and is neither the group nor an input. Set it under Data › Unit, Time and Weight (--unit).',
    '聚类标准误差要求个体有多行，且个体变量不是组别或自变量。请在“数据 › 个体、时间与权重”中设置（--unit）。',
  ],
  'survival.robustWeighted': [
    'Robust errors take each row for one case, so weighted Kaplan-Meier curves cannot have them. Choose classical or clustered errors.',
    '稳健标准误差把每行视为一个样本，不能用于加权的 Kaplan-Meier 曲线。请选择普通或聚类标准误差。',
  ],
  'survival.badWeights': [
    'A survival regression needs case weights that are whole numbers and add up to at most {max}, and those of “{name}” do not. Round them, use Kaplan-Meier, or take the weight off (--weight none).',
    '生存回归要求频数权重为整数且总和不超过 {max}，“{name}”不满足。请将其取整、改用 Kaplan-Meier 法，或取消权重（--weight none）。',
  ],
  'survival.horizon': ['Horizon', '预测时点'],
  'survival.horizon.help': [
    'The time at which survival is reported and predictions are scored. A model uses the median event time by default.',
    '报告生存率和评价预测的时间点。模型默认取事件时间的中位数。',
  ],
  'survival.hidden': ['Hidden units', '隐含层节点数'],
  'survival.hidden.help': [
    'Spare units do little harm, because the weight decay is tuned.',
    '权值衰减会自动调优，节点略多影响不大。',
  ],
  'survival.intervals': ['Time intervals', '时间区间数'],
  'survival.intervals.help': [
    'Follow-up is cut into intervals with equal numbers of events.',
    '将随访期划分为事件数相等的若干区间。',
  ],
  'survival.riskGroups': ['Risk groups', '风险分组数'],
  'survival.riskGroups.help': [
    'Cases are divided by predicted risk into groups of about equal size. Cases with the same risk stay together.',
    '按预测风险将样本大致等分为若干组，风险相同的样本归入同一组。',
  ],
  'survival.cases': ['Rows to draw curves for', '绘制个体曲线的行号'],
  'survival.cases.help': [
    'By default, one case each of low, middle and high risk.',
    '默认取低、中、高风险的样本各一个。',
  ],
  'survival.missing': ['Rows with missing inputs', '自变量有缺失的行'],
  'survival.missing.help': [
    'Gaps are filled with the training rows’ median or commonest category.',
    '填补时使用训练样本的中位数或众数。',
  ],
  'survival.missing.listwise': ['Leave them out', '排除'],
  'survival.missing.fill': ['Fill in the training median or commonest category', '用训练样本的中位数或众数填补'],
  'survival.cutoff': ['Cut-off', '判别阈值'],
  'survival.cutoff.help': [
    'A case is called positive if its chance of the event by the horizon reaches this. By default, the overall chance.',
    '预测时点前发生事件的概率达到此值即判为阳性。默认取总体发生率。',
  ],
  'survival.needsInputs': [
    'This method needs at least one input. Without any, choose Kaplan-Meier.',
    '此方法至少需要一个自变量。没有自变量时请选择 Kaplan-Meier 法。',
  ],
  'survival.whichEvent': [
    '“{name}” holds {values}. Say which of them means that the event happened, in “Value that means the event” (--event-value).',
    '“{name}”的取值为 {values}。请在“表示事件发生的值”（--event-value）中指明哪个值表示事件发生。',
  ],
  'survival.noSuchValue': [
    '“{name}” has no value “{value}”. It holds {values}.',
    '“{name}”中没有“{value}”，其取值为 {values}。',
  ],
  'survival.negativeTime': [
    '“{name}” holds {value}, but a follow-up time cannot be negative.',
    '“{name}”中有 {value}，但随访时间不能为负数。',
  ],
  'survival.noEvents': [
    'By “{name}”, no case had the event, so there is nothing to estimate.',
    '按“{name}”，没有任何样本发生事件，无法估计。',
  ],
  'survival.oneTime': [
    'The events all share one time, or are copies of one case, so no model can be fitted and checked.',
    '所有事件都发生在同一时间或属于同一样本的重复记录，无法拟合并检验模型。',
  ],
  'survival.badHorizon': [
    'The horizon must be at least {first}, the first event’s time, and below {last}, the longest follow-up.',
    '预测时点须不早于首个事件的时间 {first}，且早于最长随访时间 {last}。',
  ],
  'survival.tooManyTerms': [
    'The inputs make {terms} terms, and the limit is {max}. Choose fewer, or reduce them with factor analysis.',
    '自变量共产生 {terms} 项，上限为 {max}。请减少自变量，或先用因子分析降维。',
  ],
  'survival.tooFewEvents': [
    'A model with {terms} {terms|term|terms} needs at least {needed} events, and the rows used have {events}. Choose fewer inputs, fill their gaps, or use Kaplan-Meier.',
    '含 {terms} 项的模型至少需要 {needed} 个事件，而可用样本中只有 {events} 个。请减少自变量、填补缺失值，或改用 Kaplan-Meier 法。',
  ],
} as const satisfies Messages;
