import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Find out whether some predictors explain anything beyond others, such as attitudes beyond age and sex. For one equation with predictions and diagnostics, use {linear}. To test an interaction, use {moderation}.',
    '用于考察某些自变量在其他变量之外是否还有解释力，如控制年龄和性别后态度是否仍有作用。只需一个方程及其预测和诊断时，请用{linear}；检验交互作用请用{moderation}。',
  ],
  method: [
    'Each model adds one block to the model before it. All models use the rows that have every variable, so their R² can be compared. In a panel, the errors are clustered by unit and each period has its own effect.',
    '每个模型在前一个模型的基础上加入一层变量。各模型都只用所有变量齐全的行，因此 R² 可以比较。对于面板数据，标准误差按个体聚类，并加入时期固定效应。',
  ],
  reading: [
    'ΔR² is the share of the variance that a block adds, and ΔF tests it. A block gets no credit for what it shares with earlier blocks, so choose their order before you see the results.',
    'ΔR² 是某一层新增的方差解释比例，ΔF 是对它的检验。与前面各层重叠的部分不计入该层，所以应在看到结果之前确定各层的顺序。',
  ],
};
