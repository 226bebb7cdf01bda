import type { Messages } from '@shared/locales/text';

export const messages = {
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
    'Keep a weighted average of learners if it validates better than the best one.',
    '若多个学习器的加权平均在验证中优于最佳单个学习器，则保留融合模型。',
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
    'All models were scored on the same test cases. Each p value is from a paired test against the best single method ({leader}). For the final model the choice among methods was repeated in every split, so its error may differ from that of the method finally chosen.',
    '各模型在同一批测试样本上评价。p 值来自与最优单一模型（{leader}）的配对检验。最终模型在每次划分中均重新选择，故其误差可能与最后选中的模型不同。',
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
  'compare.ranMethods': [
    'The settings of each method ({names}) were chosen to minimise {tuning}.',
    '各模型（{names}）的参数均以{tuning}最小为准则选定。',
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
    'On the same criterion, the final model was either the best method or a weighted average found by greedy selection ({@caruana2004}).',
    '按同一准则，在最优单一模型与贪心选择得到的加权平均（{@caruana2004}）之间确定最终模型。',
  ],
  'compare.singleMethods': [
    'The method that was best on that criterion became the final model.',
    '按同一准则取最优者为最终模型。',
  ],
} as const satisfies Messages;
