import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Judge how well one measurement or score separates two classes, and choose its cut-off. To combine several measurements use {logistic} or {network}, which draw their own ROC curves.',
    '用于评价单个指标或评分区分两类的能力，并选定截断值。联合多个指标请用{logistic}或{network}，其结果自带 ROC 曲线。',
  ],
  method: [
    'Every possible cut-off gives a sensitivity and a specificity. The area under their curve has DeLong’s standard error, and the best cut-off is the one with the greatest sum of the two (Youden’s index).',
    '每个可能的截断值对应一对灵敏度和特异度。曲线下面积的标准误按 DeLong 法计算；两者之和（约登指数）最大处为最佳截断值。',
  ],
  reading: [
    'An area of 0.5 is chance and 1 is perfect; below 0.5, low values point to the positive class. Unless its significance is below 0.05, the variable is not shown to be useful. The cut-off was chosen on these cases, and will do a little worse on new ones.',
    '面积为 0.5 相当于随机猜测，为 1 表示完全区分；小于 0.5 表示取值越低越倾向于阳性。显著性不小于 0.05 时，不能认为该指标有效。截断值是在现有样本上选出的，用于新样本时效果会略差。',
  ],
};
