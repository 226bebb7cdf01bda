import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Make variables in different units comparable in a table or chart. Models, {kmeans} and {composite} scale by themselves, so give them the original columns.',
    '使单位不同的变量能在同一张表或图中比较。各种模型、{kmeans}和{composite}都会自行缩放，请直接使用原始列。',
  ],
  method: [
    'A centre is subtracted and the rest divided by a scale: the mean and standard deviation for z-scores, the minimum and range for min-max, or the median and interquartile range, which resist outliers. This can be done within groups.',
    '先减去中心，再除以尺度：z 分数用均值和标准差，归一化用最小值和极差，稳健法用不易受异常值影响的中位数和四分位距。也可分组进行。',
  ],
  reading: [
    'A z-score of 2 is two standard deviations above the mean. The result lists each centre and scale, with which you can convert back. Rescaling does not change a distribution’s shape.',
    'z 分数为 2 表示比均值高两个标准差。结果列出各变量的中心和尺度，可据此反归一化。缩放不改变分布的形状。',
  ],
};
