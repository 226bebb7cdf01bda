import type { Messages } from '@shared/locales/text';

export const methodsMessages = {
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
} as const satisfies Messages;
