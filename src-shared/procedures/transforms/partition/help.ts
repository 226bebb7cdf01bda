import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Fix one split of the rows, to use in several models or another program. Models split the rows by themselves otherwise, and {compare} gives all its learners the same splits. Do not split a time series at random.',
    '固定一种样本划分，供多个模型或其他软件共用。平时各模型会自行划分，{compare}也会让各学习器使用相同划分。时间序列不应随机划分。',
  ],
  method: [
    'Rows are dealt at random in the given shares, within each stratum if you name one, and keeping each group whole. The same seed gives the same split.',
    '按给定比例随机分配各行，可分层，也可整组划分。随机种子相同，划分就相同。',
  ],
  reading: [
    'Choose the new column as the partition variable in a model’s Validation step. Train rows fit, validation rows stop the training, and test rows score. SPSS calls the last two testing and holdout.',
    '在模型的“验证”步骤中把新列选为分区变量。训练集用于拟合，验证集用于提前停止，测试集用于评分；后两者在 SPSS 中称为“检验”和“坚持”样本。',
  ],
};
