import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Fit a smooth surface, or classify, from a few numeric inputs. GRNN predicts numbers and PNN classes, with only a width to tune. All are poor beyond the range of the data and with many irrelevant inputs, where {network} or {forest} does better.',
    '自变量为少数几个数值时，用于拟合光滑曲面或分类。GRNN 预测数值，PNN 判别类别，都只需调一个宽度。超出数据范围或无关变量较多时效果差，宜改用{network}或{forest}。',
  ],
  method: [
    'An RBF network places Gaussian units, by k-means unless you choose otherwise, and fits their output weights by penalised least squares. GRNN and PNN keep a unit for every row, and the wavelet network trains Morlet units. Empty settings are tuned within the training rows. Width is σ, which is MATLAB’s spread divided by 1.1774.',
    'RBF 网络默认用 k 均值确定高斯节点的中心，再用带惩罚的最小二乘求输出权值。GRNN 和 PNN 每个样本对应一个节点，小波网络则训练 Morlet 节点。留空的参数在训练集内部自动选择。宽度指 σ，等于 MATLAB 的 spread 除以 1.1774。',
  ],
  reading: [
    'Narrow or numerous units fit the training rows almost exactly, so a tiny training error means nothing. If the test error is much larger, widen the units or leave the settings empty.',
    '节点过窄或过多时几乎能完全拟合训练集，因此训练误差很小并不说明问题。若测试误差大得多，请加大宽度，或将参数留空。',
  ],
};
