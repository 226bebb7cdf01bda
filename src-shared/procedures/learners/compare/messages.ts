import type { Messages } from '@shared/locales/text';

export const messages = {
  compare: ['Compare Learners', '比较学习器'],
  'compare.help': [
    'Train the suitable learners on the same folds, rank them, and keep the best one or a blend.',
    '在相同的数据划分上训练各种适用的学习器并排名，保留最优者或其融合。',
  ],
  'compare.methods': [
    'Learners were compared for predicting {target} from {inputs}, on the same splits and within {budget} seconds.',
    '以{inputs}为自变量预测{target}，在相同的数据划分上、{budget} 秒时限内比较多种学习器。',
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
  'compare.leaderboard': ['Leaderboard', '排行榜'],
  'compare.interval': ['95% interval', '95% 置信区间'],
  'compare.p': ['p against the first', '与第一名比较的 p 值'],
  'compare.share': ['Share of saved model', '在保存模型中的权重'],
  'compare.saved': ['Saved model', '保存的模型'],
  'compare.chart': ['Errors with their 95% intervals', '误差及其 95% 置信区间'],
  'compare.note': [
    'All are scored on the same unseen rows. For the saved model, the choice of learner was made again in each split without those rows, so its score is fair and may differ from that of the learner finally chosen. The p values are paired and adjusted for their number.',
    '各模型在同一批未参与训练的样本上评分。对保存的模型，每次划分都在不使用这些样本的前提下重新选择学习器，因此其得分是公正的，可能与最终选中的学习器不同。p 值来自配对检验，并已作多重比较校正。',
  ],
  'compare.part': ['{name} {share}', '{name} {share}'],
  'compare.blended': ['The saved model is a blend: {parts}.', '保存的模型为融合模型：{parts}。'],
  'compare.single': ['The saved model is a single learner: {learner}.', '保存的模型为单个学习器：{learner}。'],
  'compare.leader': [
    'The learner with the lowest error on unseen rows was {learner} ({error}).',
    '在未参与训练的样本上误差最小的学习器是{learner}（{error}）。',
  ],
  'compare.close': ['These could not be told apart from it: {names}.', '以下学习器与之无显著差异：{names}。'],
  'compare.ranMethods': [
    'Each learner ({names}) tuned itself, and the best one or a greedy blend was chosen, on rows held out within the training data.',
    '各学习器（{names}）的调参，以及最优学习器或贪心融合的选择，均在训练样本内部留出的样本上完成。',
  ],
  'compare.testMethods': [
    'Their test losses were compared by paired t tests with Benjamini and Hochberg’s adjustment.',
    '测试损失采用配对 t 检验比较，并作 Benjamini-Hochberg 校正。',
  ],
} as const satisfies Messages;
