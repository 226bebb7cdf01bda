import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Predict from smooth curves, such as spectra or daily load profiles, with a curve’s evenly spaced samples in consecutive columns. It suits noisy curves and few rows. If the columns have no order, use {network}.',
    '根据光谱、日负荷曲线等平滑曲线作预测，曲线的等间隔采样值应依次排在各列。适合噪声较大、样本较少的情形。各列没有先后顺序时，请用{network}。',
  ],
  method: [
    'A hidden unit integrates each input curve times a weight curve. Both are expanded in a few Walsh functions, so there are far fewer weights than samples.',
    '隐含层节点对输入曲线与权函数的乘积作积分。两者都用少量 Walsh 函数展开，因此权值个数远少于采样点数。',
  ],
  reading: [
    'The weight functions show which stretches of the curve matter. A plain BP network is scored on the same splits; if it does better, the detail matters, so raise the number of Walsh functions.',
    '权函数图显示曲线的哪些区段起作用。结果同时给出普通 BP 网络在相同划分上的得分；若后者更好，说明细节很重要，可增加 Walsh 基函数个数。',
  ],
};
