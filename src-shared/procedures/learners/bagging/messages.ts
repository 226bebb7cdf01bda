import type { Messages } from '@shared/locales/text';

export const messages = {
  bagging: ['Bagging Ensemble', 'Bagging 集成'],
  'bagging.help': [
    'Train any learner on several bootstrap samples, and fuse them by mean, vote or fuzzy integral.',
    '在多个自助样本上训练任一学习器，再用平均、投票或模糊积分加以融合。',
  ],
  'bagging.methods': [
    'A bagging ensemble ({@breiman1996}) was trained to predict {target} from {inputs}.',
    '以 {inputs} 为自变量，训练 Bagging 集成模型（{@breiman1996}）预测 {target}。',
  ],
  'bagging.members': ['Members', '成员数'],
  'bagging.members.help': ['How many models to train and fuse.', '训练并融合的模型个数。'],
  'bagging.fusion': ['Fusion', '融合方式'],
  'bagging.fusion.help': [
    'The fuzzy integral trusts each member most on the classes that it gets right. Numbers are always averaged.',
    '模糊积分在成员擅长的类别上给予其更多信任。数值只能取平均。',
  ],
  'bagging.fusion.mean': ['Mean', '平均'],
  'bagging.fusion.vote': ['Majority vote', '多数投票'],
  'bagging.fusion.integral': ['Sugeno fuzzy integral', 'Sugeno 模糊积分'],
  'bagging.rivals': ['Also score', '同时比较'],
  'bagging.rivals.help': [
    'Other models to train on the same folds and list beside the ensemble.',
    '在相同的数据划分上训练并与集成模型并列比较的其他模型。',
  ],
  'bagging.rivals.svm': ['One support vector machine', '单个支持向量机'],
  'bagging.rivals.anfis': ['A fuzzy network (ANFIS)', '模糊神经网络（ANFIS）'],
  'bagging.rivals.network': ['An ensemble of BP networks', 'BP 神经网络集成'],
  'bagging.rivals.forest': ['A random forest', '随机森林'],
  'bagging.rivals.tree': ['One decision tree', '单棵决策树'],
  'bagging.tooLarge': [
    'These members are so large that a model file holds only {max} of them. Use fewer members, or another learner.',
    '成员模型过大，一个模型文件最多只能容纳 {max} 个。请减少成员数或改用其他学习器。',
  ],
  'bagging.needsClasses': [
    'Voting and the fuzzy integral fuse classes. Use the mean for numbers.',
    '投票和模糊积分只适用于类别。预测数值请使用平均。',
  ],
  'bagging.fusions': ['Comparison of fusion methods', '融合方式比较'],
  'bagging.alone': ['One member alone, on average', '单个成员（平均）'],
  'bagging.densities': ['Fuzzy densities', '模糊密度'],
  'bagging.member': ['Member', '成员'],
  'bagging.integralMethods': [
    'A member’s density for a class was that class’s F score in its out-of-bag confusion matrix, divided by the number of members.',
    '成员对某一类别的模糊密度取其袋外混淆矩阵中该类别的 F 值除以成员数。',
  ],
  'bagging.reading': [
    '{measure} was {fused} for the ensemble, against a mean of {alone} for its members; the difference was not tested.',
    '集成模型的{measure}为 {fused}，各成员平均为 {alone}，两者的差异未作检验。',
  ],
  'example.creditRisk': ['Five-grade credit risk', '五级信用风险评估'],
  'example.creditRisk.help': [
    'Tame outliers, reduce nine ratios to three factors, and set a fuzzy-integral SVM ensemble against voting and three rivals. Simulated data.',
    '压缩异常值，将九个财务比率归纳为三个因子，再比较模糊积分支持向量机集成、投票法和另外三种模型。数据为模拟生成。',
  ],
  'example.creditRisk.current': ['Current ratio', '流动比率'],
  'example.creditRisk.quick': ['Quick ratio', '速动比率'],
  'example.creditRisk.debt': ['Debt ratio', '资产负债率'],
  'example.creditRisk.onAssets': ['Return on assets', '总资产收益率'],
  'example.creditRisk.onEquity': ['Return on equity', '净资产收益率'],
  'example.creditRisk.margin': ['Net margin', '销售净利率'],
  'example.creditRisk.assets': ['Asset turnover', '总资产周转率'],
  'example.creditRisk.stock': ['Stock turnover', '存货周转率'],
  'example.creditRisk.receivables': ['Receivables turnover', '应收账款周转率'],
  'example.creditRisk.grade': ['Loan grade', '贷款五级分类'],
  'bagging.how': [
    'Each of its {count} members ({learner}) was fitted to a bootstrap sample and tuned on its out-of-bag cases. Fusion: {fusion}.',
    '其 {count} 个成员（{learner}）各在一个自助样本上训练，并用袋外样本选择参数，融合方式为{fusion}。',
  ],
  'bagging.rivalMethods': [
    'For comparison, the following were tuned and scored on the same splits: {names}.',
    '另在相同的划分上训练并评价{names}，以作比较。',
  ],
} as const satisfies Messages;
