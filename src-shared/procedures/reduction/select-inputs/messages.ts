import type { Messages } from '@shared/locales/text';

export const messages = {
  selection: ['Select Inputs', '自变量筛选'],
  'selection.help': [
    'Find the few inputs that a model needs: by genetic algorithm, Newton saliency or rough sets.',
    '用遗传算法、牛顿法显著度或粗糙集，找出模型真正需要的少数自变量。',
  ],
  'selection.methods': [
    'Inputs for {target} were selected from {inputs}. Method: {method}.',
    '从 {inputs} 中筛选 {target} 的自变量，方法为{method}。',
  ],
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
  'selection.table': ['Inputs kept and dropped', '筛选结果'],
  'selection.outcome': ['Outcome', '结果'],
  'selection.kept': ['Kept', '保留'],
  'selection.dropped': ['Dropped', '剔除'],
  'selection.core': ['Kept: in the core', '保留（核属性）'],
  'selection.reduct': ['Kept: in the reduct', '保留（约简属性）'],
  'selection.score.genetic': ['Gain in the criterion', '准则改善量'],
  'selection.score.newton': ['Saliency', '显著度'],
  'selection.note.genetic': [
    'How much lower the criterion is with the input than without, the others as chosen.',
    '其他入选变量不变时，加入该变量使准则值下降的幅度。',
  ],
  'selection.note.newton': [
    'The rise in the network’s error if the input were cut. A dropped input shows its last value.',
    '剪去该自变量后网络误差的增加量。被剔除的变量显示其剔除前的值。',
  ],
  'selection.search': ['The search', '搜索过程'],
  'selection.step.genetic': ['Generation', '进化代数'],
  'selection.step.newton': ['Inputs left', '剩余自变量个数'],
  'selection.criterion.genetic': ['Extended BIC of the best set', '最优组合的扩展 BIC'],
  'selection.criterion.newton': ['Estimated error', '估计误差'],
  'selection.shortlisted': [
    'The {count} inputs that correlate best with the target were shortlisted.',
    '先按与因变量的相关程度初选 {count} 个自变量。',
  ],
  'selection.how.genetic': [
    'A population of 40 sets evolved to minimise the extended BIC of a regression on each set, with any squares and products that lowered it.',
    '种群规模为 40，适应度为各组合回归模型（含能降低准则值的平方项和交互项）的扩展 BIC。',
  ],
  'selection.how.newton': [
    'The least salient inputs were cut from a network of 4 hidden units in turn, with retraining, and the sets were compared by generalised cross-validation.',
    '在含 4 个隐含层节点的网络中依次剪去显著度最低的自变量并重新训练，用广义交叉验证比较各组合。',
  ],
  'selection.roughMethod': [
    'Numeric variables were cut into {bands} bands of equal counts. The reduct grew from the core by conditional entropy until it had the dependency of all the inputs.',
    '数值变量等频离散为 {bands} 个区间；从核属性出发按条件熵逐个添加属性，直至依赖度与全部属性相同。',
  ],
  'selection.attributes': ['Attributes, core and reduct', '属性、核与约简'],
  'selection.alone': ['Dependency alone', '单属性依赖度'],
  'selection.significance': ['Significance', '属性重要度'],
  'selection.discretised': ['Bands or categories', '区间或类别'],
  'selection.dependency': ['Dependency', '依赖度'],
  'selection.dependencyChart': ['Dependency by attribute', '各属性的依赖度'],
  'selection.dependencyNote': [
    'Dependency is the share of cases whose target the attributes settle. Significance is how far it falls without one.',
    '依赖度是能由条件属性确定决策值的样本比例；重要度是去掉该属性后依赖度的下降量。',
  ],
  'selection.roughReading': [
    'They settle the target for {share} of the cases, as all the inputs do.',
    '它们可确定 {share} 的样本的决策值，与使用全部属性相同。',
  ],
  'selection.coreIs': ['The core, which every reduct needs, is {names}.', '核属性（任何约简都必须包含）为 {names}。'],
  'selection.noCore': [
    'The core is empty: other sets of inputs would do as well.',
    '核为空集，即存在其他同样有效的约简。',
  ],
  'selection.checkTable': ['Cross-validated error of a small network', '小型网络的交叉验证误差'],
  'selection.withSelection': ['With the selection', '筛选后'],
  'selection.withAll': ['Without it', '不筛选'],
  'selection.checkMethod': [
    'A network of {units} hidden units was scored by {folds}-fold cross-validation with and without the selection, which was repeated within each fold.',
    '用 {folds} 折交叉验证比较筛选前后网络（{units} 个隐含层节点）的误差，每折内均重新筛选。',
  ],
  'selection.helps': [
    'On unseen cases nothing is lost: the {measure} is {selected} with the selection and {all} without.',
    '在未见样本上精度没有损失：筛选后{measure}为 {selected}，不筛选为 {all}。',
  ],
  'selection.hurts': [
    'On unseen cases the selection costs accuracy: the {measure} is {selected} with it and {all} without.',
    '在未见样本上筛选使精度下降：筛选后{measure}为 {selected}，不筛选为 {all}。',
  ],
  'selection.reading': [
    '{count} of the {total} inputs {count|was|were} kept: {names}.',
    '{total} 个自变量中保留 {count} 个：{names}。',
  ],
  'selection.goOn': [
    'Go on to a model of the best {count}, chosen afresh in each fold so that its scores stay honest:',
    '用最优的 {count} 个变量继续建模（每折内重新筛选，评价不偏乐观）：',
  ],
  'selection.goOnCondensed': ['The same, condensed into factors:', '同上，并先浓缩为因子：'],
} as const satisfies Messages;
