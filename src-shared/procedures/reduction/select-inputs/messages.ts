import type { Messages } from '@shared/locales/text';

export const messages = {
  selection: ['Select Inputs', '自变量筛选'],
  'selection.help': [
    'Find the few inputs that a model needs: by genetic algorithm, Newton saliency or rough sets.',
    '用遗传算法、牛顿法显著度或粗糙集，找出模型真正需要的少数自变量。',
  ],
  'selection.methods': ['Variable selection was performed for {target}.', '以 {target} 为因变量进行变量筛选。'],
  'selection.method': ['Method', '方法'],
  'selection.method.help': [
    'The genetic algorithm searches sets of inputs. Newton prunes a network. Rough sets work on bands, and give rules.',
    '遗传算法搜索自变量的组合；牛顿法对网络剪枝；粗糙集基于离散区间，并给出规则。',
  ],
  'selection.method.genetic': ['Genetic algorithm', '遗传算法'],
  'selection.method.newton': ['Newton (Hessian) saliency', '牛顿法（Hessian 显著度）'],
  'selection.method.rough-set': ['Rough-set reduct', '粗糙集约简'],
  'selection.bands': ['Bands per variable', '每个变量的区间数'],
  'selection.bands.help': [
    'Numeric variables are cut into this many bands of equal counts.',
    '数值变量按等频离散为这么多个区间。',
  ],
  'selection.check': ['Check it by cross-validation', '用交叉验证检验'],
  'selection.check.help': [
    'Compare a small network with and without the selection, on rows that neither has seen.',
    '在未参与筛选和训练的样本上，比较筛选前后小型网络的误差。',
  ],
  'selection.table': ['Results of variable selection', '变量筛选结果'],
  'selection.outcome': ['Outcome', '结果'],
  'selection.kept': ['Kept', '保留'],
  'selection.dropped': ['Dropped', '剔除'],
  'selection.core': ['Kept: in the core', '保留（核属性）'],
  'selection.reduct': ['Kept: in the reduct', '保留（约简属性）'],
  'selection.score.genetic': ['Gain in the criterion', '准则改善量'],
  'selection.score.newton': ['Saliency', '显著度'],
  'selection.note.genetic': [
    'The gain is the fall in the criterion when the input is included, the other inputs being as selected.',
    '准则改善量为其他入选变量不变时，纳入该变量使准则值下降的幅度。',
  ],
  'selection.note.newton': [
    'Saliency is the estimated rise in the network’s error if the input were removed. A dropped input shows its last value.',
    '显著度为剪去该自变量后网络误差的估计增量。被剔除的变量显示其剔除前的值。',
  ],
  'selection.search': ['Progress of the search', '搜索过程'],
  'selection.step.genetic': ['Generation', '进化代数'],
  'selection.step.newton': ['Inputs left', '剩余自变量个数'],
  'selection.criterion.genetic': ['Extended BIC of the best set', '最优组合的扩展 BIC'],
  'selection.criterion.newton': ['Estimated error', '估计误差'],
  'selection.shortlisted': [
    'The {count} inputs most strongly correlated with the target were shortlisted.',
    '先按与因变量的相关程度初选 {count} 个自变量。',
  ],
  'selection.how.genetic': [
    'A genetic algorithm (population 40, {steps} generations, random seed {seed}) minimised the extended BIC ({@chen2008}) of a regression on each subset, with any squares and products that lowered it.',
    '采用遗传算法（种群规模 40，进化 {steps} 代，随机种子 {seed}），以各变量子集的回归模型（含能降低准则值的平方项和交互项）的扩展 BIC（{@chen2008}）最小为目标。',
  ],
  'selection.how.newton': [
    'The inputs of lowest Hessian saliency were pruned in turn from a network with 4 hidden units (random seed {seed}), with retraining, and the subsets were compared by generalised cross-validation.',
    '在含 4 个隐含层节点的网络（随机种子 {seed}）中依次剪去 Hessian 显著度最低的自变量并重新训练，用广义交叉验证比较各变量子集。',
  ],
  'selection.roughMethod': [
    'A rough-set reduct ({@pawlak1982}) was grown from the core by conditional entropy until it had the dependency of all the inputs, with numeric variables discretised into at most {bands} intervals of equal frequency.',
    '采用粗糙集属性约简（{@pawlak1982}）：数值变量等频离散为至多 {bands} 个区间，从核属性出发按条件熵逐个添加属性，直至依赖度与全部属性相同。',
  ],
  'selection.attributes': ['Attributes, core and reduct', '属性、核与约简'],
  'selection.alone': ['Dependency alone', '单属性依赖度'],
  'selection.significance': ['Significance', '属性重要度'],
  'selection.discretised': ['Bands or categories', '区间或类别'],
  'selection.dependency': ['Dependency', '依赖度'],
  'selection.dependencyChart': ['Dependency by attribute', '各属性的依赖度'],
  'selection.dependencyNote': [
    'Dependency is the proportion of cases whose target is determined by the attributes. Significance is its fall when one attribute is removed.',
    '依赖度是能由条件属性确定决策值的样本比例；重要度是去掉该属性后依赖度的下降量。',
  ],
  'selection.roughReading': [
    'The reduct determined the target for {share} of the cases, as did the full set of inputs.',
    '约简后的属性可确定 {share} 的样本的决策值，与使用全部属性相同。',
  ],
  'selection.coreIs': ['The core, common to every reduct, was {names}.', '核属性（任何约简都必须包含）为 {names}。'],
  'selection.noCore': [
    'The core was empty, so no single input was indispensable.',
    '核为空集，即没有哪个属性是不可缺少的。',
  ],
  'selection.checkTable': ['Cross-validated error with and without selection', '筛选前后的交叉验证误差'],
  'selection.withSelection': ['Selected inputs', '筛选后'],
  'selection.withAll': ['All inputs', '全部自变量'],
  'selection.checkMethod': [
    'A network with {units} hidden units was evaluated with and without the selection by {scheme} (random seed {seed}). The selection was repeated within each training set, and the losses were compared by a paired t test.',
    '采用 {scheme}（随机种子 {seed}）评价筛选前后的网络（{units} 个隐含层节点），每个训练集内均重新筛选，并对两者的损失作配对 t 检验。',
  ],
  'selection.reading': [
    'Of the {total} inputs, {count} {count|was|were} retained: {names}.',
    '{total} 个自变量中保留 {count} 个：{names}。',
  ],
  'selection.goOn': [
    'Go on to a model of the best {count}, chosen afresh in each fold so that its scores stay honest:',
    '用最优的 {count} 个变量继续建模（每折内重新筛选，评价不偏乐观）：',
  ],
  'selection.goOnCondensed': ['The same, condensed into factors:', '同上，并先浓缩为因子：'],
  'selection.candidates.regression': [
    'The target was treated as continuous, and the candidates were {names} ({count} cases).',
    '因变量按连续变量处理，候选自变量为 {names}，共 {count} 个样本。',
  ],
  'selection.candidates.classification': [
    'The target was treated as categorical, and the candidates were {names} ({count} cases).',
    '因变量按分类变量处理，候选自变量为 {names}，共 {count} 个样本。',
  ],
  'selection.withoutTarget': ['Rows with a missing target were excluded.', '因变量缺失的样本已剔除。'],
  'selection.sampled': ['The search used a systematic sample of size {size}.', '搜索基于等距抽取的 {size} 个样本。'],
  'selection.givenCount': ['The number of inputs to retain was set to {count}.', '保留的自变量个数设定为 {count}。'],
  'selection.byFolds': ['{folds}-fold cross-validation', '{folds} 折交叉验证'],
  'selection.byGroups': ['grouped {folds}-fold cross-validation', '{folds} 折分组交叉验证'],
  'selection.byRolling': ['rolling-origin validation with {folds} origins', '{folds} 轮滚动起点验证'],
  'selection.rmse': ['root mean squared error', '均方根误差'],
  'selection.errorRate': ['error rate', '错误率'],
  'selection.check.better': [
    'The cross-validated {measure} was significantly lower with the selection ({selected}) than with all inputs ({all}; {p}).',
    '筛选后的交叉验证{measure}（{selected}）显著低于使用全部自变量时（{all}；{p}）。',
  ],
  'selection.check.worse': [
    'The cross-validated {measure} was significantly higher with the selection ({selected}) than with all inputs ({all}; {p}).',
    '筛选后的交叉验证{measure}（{selected}）显著高于使用全部自变量时（{all}；{p}）。',
  ],
  'selection.check.same': [
    'The cross-validated {measure} was {selected} with the selection and {all} with all inputs, a difference that was not significant ({p}).',
    '筛选后的交叉验证{measure}为 {selected}，使用全部自变量时为 {all}，差异不显著（{p}）。',
  ],
} as const satisfies Messages;
