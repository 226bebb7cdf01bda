import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Ask what a saved model predicts if its drivers grow as you assume, as in a study of when carbon emissions will peak. Fit the model first, with {linear} or {network} for example. For a series with no drivers use {forecast}.',
    '设定各驱动因素的增长速度，由已保存的模型推算未来，如碳达峰情景预测。请先用{linear}或{network}等建立模型。没有驱动因素时请用{forecast}。',
  ],
  method: [
    'For each scenario, driver and stage, give a growth rate per period, such as 5%, or the value to reach by the end of the stage. Cells that you leave follow the driver’s own forecast. You plan GDP itself, and its logarithm or square is worked out for you. A target that is a logarithm is shown in its own units.',
    '对每个情景、驱动因素和阶段，填写每期增长率（如 5%）或阶段末的目标值。未填写的格子按该因素自身的预测取值。只需设定 GDP 等原始变量，其对数、平方等会自动计算；因变量为对数时，结果还原为原始单位。',
  ],
  reading: [
    'The peak is the highest point of each path. The intervals cover the model’s error only, and take your assumptions as true. The last table shows where the drivers leave the range that the model has seen. Beyond it a regression only assumes that the relation holds, and a network or a tree may go flat.',
    '峰值是各情景路径的最高点。预测区间只反映模型误差，以情景假设成立为前提。最后一张表列出驱动因素超出建模数据范围的时间：超出之后，回归模型只是假定原有关系仍然成立，神经网络和树模型的预测则可能趋于水平。',
  ],
};
