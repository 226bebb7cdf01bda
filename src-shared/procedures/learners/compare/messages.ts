import type { Messages } from '@shared/locales/text';
import { methodNames } from './method-names';

export const messages = {
  ...methodNames,
  compare: ['Compare Learners', '比较学习器'],
  'compare.help': [
    'Train the suitable learners on the same folds, rank them, and keep the best one or a blend.',
    '在相同的数据划分上训练各种适用的学习器并排名，保留最优者或其融合。',
  ],
  'compare.methods': [
    'Several methods were compared for predicting {target} from {inputs}, on the same splits and with a time limit of {budget} seconds.',
    '以 {inputs} 为自变量预测 {target}，在相同的数据划分上比较多种模型，时限为 {budget} 秒。',
  ],
  'compare.budget': ['Time budget (seconds)', '时间上限（秒）'],
  'compare.budget.help': [
    'Learners that have not finished by then are left out. The first always finishes.',
    '届时尚未完成的学习器不参与比较；第一个学习器总会完成。',
  ],
  'compare.blend': ['Allow a blend', '允许融合'],
  'compare.blend.help': [
    'Keep a weighted average of the learners that do well on held-out rows. It is usually more accurate than any one of them.',
    '保留在留出样本上表现较好的若干学习器的加权平均，通常比任一单个学习器更准确。',
  ],
  'compare.noLearners': ['Choose at least one learner.', '请至少选择一种学习器。'],
  'compare.training': ['Training {place} of {count}: {learner}', '正在训练第 {place}/{count} 个：{learner}'],
  'compare.refused': ['{learner} was left out. {reason}', '{learner}未参与比较。{reason}'],
  'compare.unsuitable': [
    'Left out as unsuited to this kind of target: {names}.',
    '以下学习器不适用于此类因变量，未参与比较：{names}。',
  ],
  'compare.unfinished': [
    'Left out because time ran out or training was stopped: {names}.',
    '因超时或训练被停止，以下学习器未参与比较：{names}。',
  ],
  'compare.leaderboard': ['Comparison of models', '模型比较'],
  'compare.interval': ['95% interval', '95% 置信区间'],
  'compare.p': ['Adjusted p', '校正后 p 值'],
  'compare.share': ['Weight in the final model', '在最终模型中的权重'],
  'compare.saved': ['Final model', '最终模型'],
  'compare.chart': ['Errors with their 95% intervals', '误差及其 95% 置信区间'],
  'compare.note': [
    'All models were scored on the same test cases. Each p value is from a paired test against the best single method ({leader}).',
    '各模型在同一批测试样本上评价。p 值来自与最优单一模型（{leader}）的配对检验。',
  ],
  'compare.part': ['{name} ({share})', '{name}（{share}）'],
  'compare.blended': ['The final model was a weighted average: {parts}.', '最终模型为加权平均：{parts}。'],
  'compare.single': ['The final model was a single method: {learner}.', '最终模型为单一模型：{learner}。'],
  'compare.leader': [
    'Among the single methods, the lowest test error was that of {learner} ({measure} {error}).',
    '各单一模型中，测试误差最小的是 {learner}（{measure}为 {error}）。',
  ],
  'compare.close': [
    'It did not differ significantly for {names} (adjusted p ≥ 0.05).',
    '{names} 与该模型无显著差异（校正后 p ≥ 0.05）。',
  ],
  'compare.used': ['The comparison covered {methods}.', '参与比较的方法有 {methods}。'],
  'compare.ranMethods': [
    'The remaining settings of {names} were chosen to minimise {tuning}.',
    '{names} 的其余参数以{tuning}最小为准则选定。',
  ],
  'compare.networks': [
    '{names} had the structure {shape} with {activation} hidden units, and {names|was|were} trained by {trainer}, with {settings}.',
    '{names} 的结构为 {shape}，隐含层激活函数为 {activation}，用 {trainer}训练，{settings}。',
  ],
  'compare.stoppingRows': [
    'One training case in seven was held back for early stopping.',
    '从训练样本中留出七分之一用于提前终止。',
  ],
  'compare.searchedWeights': [
    'For {name}, the initial weights and biases were optimised by {method}; the fitness was the training error, the population was {population} and there were {generations} generations.',
    '{name} 用{method}优化初始权值和阈值，以训练误差为适应度，种群规模为 {population}，迭代 {generations} 次。',
  ],
  'compare.searchedSettings': [
    'For {name}, the settings were searched on a logarithmic scale by {method}; the population was {population} and there were {generations} generations.',
    '{name} 用{method}在对数尺度上搜索参数，种群规模为 {population}，迭代 {generations} 次。',
  ],
  'compare.settingsTable': ['Structure and settings of each model', '各模型的结构与参数'],
  'compare.settingsColumn': ['Settings', '参数'],
  'compare.settingsNote': [
    'These are of the fit to the final training set. Tuning was repeated within every other split.',
    '表中为在最终训练集上拟合的结果；其他各次划分均在其训练集内重新调参。',
  ],
  'compare.learners': ['Learners to compare', '参与比较的学习器'],
  'compare.learners.help': [
    'Each tunes itself, except that Plain BP, GA-BP and their relatives are one network of 10 units, and differ only in how its weights start.',
    '各学习器自动调参；普通 BP、GA-BP 等均为含 10 个隐含层节点的单个网络，区别仅在于初始权值的确定方式。',
  ],
  'compare.testMethods': [
    'Test errors were compared by paired t tests, adjusted for the false discovery rate ({@benjamini1995}).',
    '测试误差用配对 t 检验比较，并作错误发现率校正（{@benjamini1995}）。',
  ],
  'compare.behind': [
    'The error was significantly higher for {names} (adjusted p < 0.05).',
    '{names} 的误差显著高于该模型（校正后 p < 0.05）。',
  ],
  'compare.blendMethods': [
    'The methods were given weights in the final model by greedy selection ({@caruana2004}), to minimise {tuning}.',
    '以{tuning}最小为准则，用贪心选择法（{@caruana2004}）确定各模型在最终模型中的权重。',
  ],
  'compare.singleMethods': [
    'The method that minimised {tuning} became the final model.',
    '取{tuning}最小者为最终模型。',
  ],
  'compare.choiceNote': [
    'For the final model the choice among methods was repeated in every split, so its error may differ from that of the method finally chosen.',
    '最终模型在每次划分中均重新选择，故其误差可能与最后选中的模型不同。',
  ],
  'learner.bp': ['Plain BP', '普通 BP'],
  'learner.ga-bp': ['GA-BP', 'GA-BP'],
  'learner.pso-bp': ['PSO-BP', 'PSO-BP'],
  'learner.ssa-bp': ['SSA-BP', 'SSA-BP'],
  'learner.gwo-bp': ['GWO-BP', 'GWO-BP'],
  'learner.woa-bp': ['WOA-BP', 'WOA-BP'],
  'learner.pso-svm': ['PSO-SVM', 'PSO-SVM'],
  'compare.configured': ['Learners with your own settings', '自定义参数的学习器'],
  'compare.configured.help': [
    'One to a line, with a name if you like: “My BP: network hidden=8 swarm=pso”. To have a line written for you, run the learner alone and press the button at the top of its result.',
    '每行一个，可在开头命名，如“我的 BP: network hidden=8 swarm=pso”。也可先单独运行该学习器，再点击结果顶部的按钮自动填写。',
  ],
  'compare.keep': ['Learner to keep as the model', '保留为模型的学习器'],
  'compare.keep.help': [
    'Leave empty to keep the best one or a blend. The buttons at the top of a comparison fill this in; it is a name such as svm or pso-bp, or one of your own.',
    '留空则保留最优者或其融合。可点击比较结果顶部的按钮自动填写，也可输入 svm、pso-bp 等名称或自定义的名称。',
  ],
  'compare.next': ['Compare these settings with other learners', '将这组参数与其他学习器比较'],
  'compare.keepNext': ['Keep this learner as the model instead:', '改为保留以下学习器：'],
  'compare.cannotKeep': [
    '“{name}” is not among the learners that are compared. Keep one of: {names}.',
    '“{name}”不在参与比较的学习器之中。可保留的有：{names}。',
  ],
  'compare.inLine': ['In “{line}”: {problem}', '“{line}”有误：{problem}'],
  'compare.unknownProcedure': [
    '“{id}” is not a learner. Begin with one of: {ids}.',
    '“{id}”不是学习器。请以下列名称之一开头：{ids}。',
  ],
  'compare.unknownFlag': [
    '{flag} is not a setting of this learner alone; variables, scaling and validation are set for the whole comparison. It takes: {flags}.',
    '{flag} 不是该学习器自身的参数（变量、归一化和验证方式对整个比较统一设置）。可用的参数有：{flags}。',
  ],
  'compare.sameName': [
    'Two learners are called “{name}”. Begin the line with another name and a colon.',
    '有两个学习器都叫“{name}”。请在该行开头另起名称，并加冒号。',
  ],
  'compare.settings': ['“{name}” was specified as: {settings}.', '“{name}”的设定为：{settings}。'],
  'compare.keptMethods': [
    'The final model ({learner}) was designated by the analyst.',
    '最终模型（{learner}）由研究者指定。',
  ],
  'compare.taylorMethods': [
    'The test predictions were also compared in a Taylor diagram ({@taylor2001}).',
    '另用泰勒图（{@taylor2001}）比较各模型的测试预测结果。',
  ],
  'compare.measures': ['Training and test performance of each model', '各模型在训练集和测试集上的评价指标'],
  'compare.ratesNote': [
    'Sensitivity, specificity, PPV and F1 are those of the positive class of two, and otherwise means over the classes.',
    '灵敏度、特异度、阳性预测值和 F1 在两类时针对阳性类别，多类时为各类别的平均值。',
  ],
  'compare.trainingSample': [
    'Training figures are from {count} evenly spaced cases.',
    '训练集指标由等间隔抽取的 {count} 个样本计算。',
  ],
  'compare.bySample': ['Observed and predicted {name} by test case', '各测试样本 {name} 的实测值与预测值'],
  'compare.sample': ['Test case', '测试样本序号'],
  'compare.observed': ['Observed', '实测值'],
  'compare.someSamples': ['{count} evenly spaced test cases are shown.', '图中为等间隔抽取的 {count} 个测试样本。'],
  'compare.someModels': [
    'Only the {count} {count|model|models} with the lowest test error {count|is|are} shown.',
    '仅显示测试误差最小的 {count} 个模型。',
  ],
  'compare.panels': ['Test predictions against observed values, by model', '各模型的测试预测值与实测值'],
  'compare.panelsNote': ['The dashed line marks equality.', '虚线表示预测值等于实测值。'],
  'compare.panel': ['{name}, R²\u00a0=\u00a0{r2}', '{name}，R²\u00a0=\u00a0{r2}'],
  'compare.classOrder': ['The cases are in the order of their observed class.', '样本按实际类别排序。'],
  'compare.boxes': ['Distribution of test errors by model', '各模型测试误差的箱线图'],
  'compare.doubt': ['1 − probability of the observed class', '1 − 实际类别的预测概率'],
  'compare.taylor': ['Taylor diagram', '泰勒图'],
  'compare.spread': ['Standard deviation, relative to the observed', '标准差（与实测值之比）'],
  'compare.taylorNote': [
    'The distance from the origin is the standard deviation of the test predictions, and the angle gives their correlation R with the observed values. Dashed arcs mark centred RMS errors of 0.25, 0.5, 0.75 and 1 observed standard deviations.',
    '到原点的距离为测试预测值的标准差，方位角对应其与实测值的相关系数 R。虚线圆弧表示中心化均方根误差为实测值标准差的 0.25、0.5、0.75 和 1 倍。',
  ],
} as const satisfies Messages;
