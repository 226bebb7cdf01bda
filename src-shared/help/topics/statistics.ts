import type { Topics } from './topic';

export const statistics: Topics = {
  linear: {
    use: [
      'Explain or predict a number with an equation whose coefficients you can report. It is the safest model for few rows. For classes use {logistic}, for curved effects {network}, and for the future of a series {forecast}.',
      '用一个可以报告系数的方程来解释或预测数值，样本少时最为稳妥。因变量是类别请用{logistic}；关系非线性请用{network}；预测序列的未来值请用{forecast}。',
    ],
    method: [
      'Least squares on the complete rows, with all inputs or with those that partial F tests select. A category is compared with its first level. An input that the others determine is named and left out. Errors are clustered when a unit has several rows, and robust when unequal variances call for it. Variables that trend together are tested net of the trend.',
      '在无缺失的行上作最小二乘估计，可纳入全部自变量，也可按偏 F 检验逐步筛选。分类变量以第一个类别为参照。可由其他自变量线性表示的变量会被指出并剔除。同一个体有多行时采用聚类稳健标准误差，存在异方差时采用稳健标准误差；具有共同趋势的变量在剔除趋势后检验。',
    ],
    reading: [
      'B is the change in the target for one unit of an input, the others held fixed. R² is the share of variance explained. A VIF above about 10 means that inputs overlap and their separate coefficients are unstable. Stepwise selection makes p values look better than they are.',
      'B 表示其他变量不变时，自变量每增加一个单位因变量的变化量；R² 是方差的解释比例。VIF 大于 10 左右说明存在多重共线性，单个系数不稳定。逐步筛选后的 p 值会偏乐观。',
    ],
  },
  logistic: {
    use: [
      'Estimate the probability of an outcome such as ill or well, and the effect of each risk factor. If the time until the outcome matters use {survival}; if only accuracy matters try {compare}.',
      '用于估计某种结局（如是否患病）的概率及各因素的作用。关心结局发生的时间请用{survival}；只追求准确率可试用{compare}。',
    ],
    method: [
      'Maximum likelihood with a logit or probit link. More than two classes give a multinomial model against the first. Stepwise selection tests Wilks’s lambda, so it can differ from SPSS’s. A coefficient that separation makes infinite gets no test, and the others keep theirs. Units and trends are allowed for as in {linear}.',
      '采用 logit 或 probit 连接的极大似然估计。多于两类时为多项模型，以第一类为参照。逐步筛选依据 Wilks λ 检验，结果可能与 SPSS 不同。因分离而为无穷大的系数不作检验，其余系数照常检验。对个体和趋势的处理与{linear}相同。',
    ],
    reading: [
      'An odds ratio above 1 raises the odds of the class for each unit of the input, and one below 1 lowers them; an interval that includes 1 shows no clear effect. A small Hosmer-Lemeshow p means a poor fit. With a rare class, read sensitivity and AUC, not accuracy.',
      '优势比大于 1 表示自变量每增加一个单位，该类的优势上升，小于 1 则下降；置信区间包含 1 表示作用不明确。Hosmer-Lemeshow 检验的 p 值小说明拟合不佳。某类很少时，应看灵敏度和 AUC，而不是准确率。',
    ],
  },
  discriminant: {
    use: [
      'Assign cases to known classes from numeric measurements, even with few rows. It works best when the classes have a similar spread. For odds ratios or many categorical inputs use {logistic}; if no classes are known use {kmeans}.',
      '根据数值指标把样本判入已知类别，样本较少时也适用，各类离散程度相近时效果最好。需要优势比或分类自变量较多时请用{logistic}；类别未知请用{kmeans}。',
    ],
    method: [
      'Fisher’s functions are the linear combinations that best separate the class means, relative to the spread within classes. You can instead select inputs stepwise, cut the best single variable, or apply Altman’s fixed Z-score to its five ratios, in order and as fractions.',
      'Fisher 判别函数是使类间差异相对于类内差异最大的线性组合。也可逐步筛选变量、用最佳单变量的截断值判别，或对五个财务比率（按顺序、以小数表示）套用 Altman 的 Z 值公式。',
    ],
    reading: [
      'A small Wilks’s lambda with a small p means that the classes differ. Standardised and structure coefficients show which inputs drive each function. A case goes to the class whose classification function is largest.',
      'Wilks λ 小且 p 值小，说明各类确有差异。标准化系数和结构系数显示各判别函数主要取决于哪些变量。样本归入分类函数值最大的一类。',
    ],
  },
  mixture: {
    use: [
      'Look for hidden subgroups behind a histogram with several humps, and give each row a probability of belonging to each. For many variables, or a model that assigns new rows, use {kmeans}.',
      '直方图呈多峰时，用于寻找背后的潜在子群，并给出每行属于各子群的概率。变量较多，或需要给新样本归类时，请用{kmeans}。',
    ],
    method: [
      'Normal components are fitted by the EM algorithm from several starts. Unless you give their number, the lowest BIC chooses it. Starts and sizes are tried on at most 3,000 rows.',
      '用 EM 算法从多个初值拟合若干正态成分。未指定成分个数时，取 BIC 最小者。初值和个数的比较最多使用 3000 行。',
    ],
    reading: [
      'Each component has a share of the cases, a mean and a variance. The fitted curve should follow the histogram. One skewed group can also need several components, so they are not proof of real subgroups.',
      '每个成分有各自的占比、均值和方差，拟合曲线应贴合直方图。单一的偏态总体也可能需要多个成分来拟合，因此成分不一定对应真实的子群。',
    ],
  },
  factor: {
    use: [
      'Condense many correlated indicators into a few, or find the dimensions of a questionnaire. For a ranking with cost indicators use {composite}. To feed a model, condense the inputs in that model’s own wizard, so that its test rows stay unseen.',
      '用于把众多相关指标浓缩为少数几个，或探索问卷的维度。含逆向指标的排名请用{composite}。若为建模降维，请在该模型的向导中设置，以免测试集信息泄漏。',
    ],
    method: [
      'Principal components or principal axes are extracted from the correlation matrix, by default those with eigenvalues above 1, or above their average if there are far more variables than rows. Varimax and promax use Kaiser normalisation. Scores are regression scores, and the composite weights them by each factor’s variance.',
      '从相关矩阵中提取主成分或主轴因子，默认保留特征值大于 1 者；变量远多于样本时，保留大于平均值者。最大方差和 Promax 旋转均作 Kaiser 正态化。因子得分按回归法估计，综合得分按各因子的方差贡献加权。',
    ],
    reading: [
      'A KMO of 0.6 or more and a significant Bartlett test mean that the data suits the method. Cumulative variance says how much is kept. Name each factor from its largest loadings, and check that a high score is a good thing before you use the composite ranking.',
      'KMO 不低于 0.6 且巴特利特检验显著，说明数据适合作因子分析。累计方差贡献率表示保留了多少信息。根据载荷最大的变量为因子命名；使用综合排名前，请确认各因子都是得分越高越好。',
    ],
  },
  autoencoder: {
    use: [
      'Condense variables that are related in curved ways, when you have plenty of rows. Try {factor} first: it is faster, and its factors can be named.',
      '变量之间呈非线性关系且样本充足时，用于降维。建议先试{factor}：它更快，因子也便于解释。',
    ],
    method: [
      'A network learns to rebuild the standardised variables through a narrow layer, whose values are the new features. Its tanh layers are pretrained one by one and then tuned together, on at most 5,000 rows and 100 principal components.',
      '让网络经过一个狭窄的中间层重构标准化后的变量，该层的输出即为新特征。各 tanh 层先逐层预训练，再整体微调，最多使用 5000 行和前 100 个主成分。',
    ],
    reading: [
      'The reconstruction error is measured on a held-out fifth of the rows: 0 is perfect, and about 1 is no better than the means. Prefer the autoencoder only if its error is clearly below that of as many principal components.',
      '重构误差在留出的五分之一样本上计算：0 为完全重构，接近 1 则与只用均值无异。只有误差明显低于相同个数的主成分时，才值得使用自编码器。',
    ],
  },
  'select-inputs': {
    use: [
      'Find which of many candidate inputs a target needs, keeping the original variables. To blend them into new ones use {factor}. For a final model, select inside its own wizard, or its scores will be too good.',
      '从众多候选自变量中找出真正需要的几个，保留原变量。要合成新变量请用{factor}。建立最终模型时，请在该模型的向导中筛选，否则评分会偏高。',
    ],
    method: [
      'The genetic algorithm minimises the extended BIC of a regression with curved terms. Newton saliency prunes a small network. Both start from the 40 inputs that correlate best with the target. Rough sets cut numbers into bands, and find a reduct that settles the target as well as all the inputs do.',
      '遗传算法使含非线性项的回归的扩展 BIC 最小；牛顿显著性法对一个小网络逐个剪除输入；两者都从与因变量相关性最强的 40 个变量开始。粗糙集先把数值离散化，再求与全部属性依赖度相同的约简。',
    ],
    reading: [
      'Compare the cross-validated error with and without the selection: if it is no higher, the dropped inputs are not needed. A dropped input may still be related to the target, since a similar one can stand in for it.',
      '比较筛选前后的交叉验证误差：若筛选后没有升高，被剔除的变量就是多余的。被剔除不等于与因变量无关，它可能只是被相似的变量替代了。',
    ],
  },
  'concept-tree': {
    use: [
      'Boil a long, detailed table down to a few general rows and rules. To add broader categories without merging rows use {hierarchy}, and for rules that are tested on unseen rows use {tree}.',
      '把冗长的明细表浓缩为少量概括性的行和规则。只想添加上层类别而不合并行，请用{hierarchy}；需要经过测试的预测规则，请用{tree}。',
    ],
    method: [
      'Attribute-oriented induction: each variable climbs the concept tree that you give, or is cut into bands if numeric, until it has few enough concepts. Rows that have become equal are merged and counted.',
      '采用面向属性的归纳：各变量沿给定的概念树向上概化，数值变量也可分段，直到概念数不超过上限，再合并相同的行并计数。',
    ],
    reading: [
      'Each merged row is a rule that is true of its percent of the cases, and the whole table becomes a new dataset. The rules describe this data only; distrust those with few cases.',
      '每个合并行即一条特征规则，百分比是它覆盖的样本比例；整张表另存为新数据集。规则只描述现有数据，样本很少的规则不可轻信。',
    ],
  },
  composite: {
    use: [
      'Score, rank and grade regions, firms or plans on several indicators, for one year or many. Put every indicator for which less is better among the cost indicators. If the true scores are known and you want to predict them, use {linear} or {network}.',
      '根据多项指标对地区、企业或方案打分、排名和分级，可以是一年，也可以是多年。越小越好的指标务必列入逆向指标。若已有真实评分、目的是预测，请用{linear}或{network}。',
    ],
    method: [
      'Indicators are normalised to between 0 and 1, with costs reversed, and summed with weights. Entropy weights favour the indicators whose values differ most; weights can also come from factor analysis, be equal, or be typed. Ranks are within each period.',
      '各指标先无量纲化到 0～1，逆向指标反向处理，再加权求和。熵权法给差异大的指标更高的权重；也可用因子分析赋权、等权或自定义权重。排名在各时期内进行。',
    ],
    reading: [
      'A higher index is better, but only relative to the other rows of this table. Check each indicator’s direction and weight: a large entropy weight means varied, not important. A network trained on the index only imitates the formula, and does not validate it.',
      '指数越高越好，但只是相对于本表中的其他对象而言。请核对各指标的方向和权重：熵权大只说明差异大，不代表重要。用网络学习该指数只是模仿公式，不能证明指数合理。',
    ],
  },
  appraise: {
    use: [
      'Decide whether an investment pays, from a row per period of investment, revenue and costs, or of net cash flow. To estimate future revenue first use {forecast}, and to weigh criteria other than money use {composite}.',
      '根据逐期的投资、收入和成本（或净现金流量）判断项目是否值得投资，每期一行。需要先估计未来收入请用{forecast}；要权衡经济以外的因素请用{composite}。',
    ],
    method: [
      'Cash flows are discounted at the given rate; by default the first row is not discounted. Sensitivity changes one factor at a time. Given many projects with known decisions, a network learns from six indicators and judges the undecided ones.',
      '按给定折现率对现金流量折现，默认第一行不折现。敏感性分析每次只变动一个因素。若有多个结论已知的项目，可由网络学习六项指标，再判断尚无结论的项目。',
    ],
    reading: [
      'A project earns its cost of capital if its NPV is at least 0. The IRR is the rate at which the NPV is 0; if there are several or none, judge by NPV. The steepest line of the sensitivity chart is the estimate that most needs checking.',
      '净现值不小于 0，项目即能收回资金成本。内部收益率是使净现值为 0 的折现率；有多个或不存在时，以净现值为准。敏感性图中最陡的线，就是最需要核实的因素。',
    ],
  },
  staged: {
    use: [
      'Combine up to three groups of inputs, such as a firm’s ratios two and three years before distress. With one group, {logistic} or {network} is simpler.',
      '用于组合至多三组自变量，如企业陷入困境前两年和前三年的财务比率。只有一组时，用{logistic}或{network}更简单。',
    ],
    method: [
      'Each group is screened by rank tests, optionally condensed into factors, and given its own regression or network. Weights that sum to 1 are searched on their out-of-fold outputs, which then train a BP network. Every step is repeated inside each validation fold.',
      '每组变量先经秩检验筛选，可再提取因子，然后各建一个回归或网络模型。在它们的折外输出上搜索总和为 1 的权重，再训练 BP 网络。所有步骤都在每一折内重做。',
    ],
    reading: [
      'The comparison table scores each single model, their weighted average and the staged network on the same rows. The weights show which group carries the information. If one model alone does as well, use it.',
      '比较表在相同样本上给出各单一模型、加权平均和组合网络的得分。权重显示哪组变量信息最多。若某个单一模型同样好，用它即可。',
    ],
  },
};
