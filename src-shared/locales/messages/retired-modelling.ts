import type { Messages } from '../text';

export const messages = {
  'transform.modelsDoThis': [
    'Give models the original columns: they scale and fill values from their training rows alone, which keeps their scores honest.',
    '建模时请使用原始列：模型会仅根据训练集自行缩放和填补，这样得到的评分才可信。',
  ],
  'selection.inside': [
    'Select inside the model, so that its scores stay honest:',
    '在模型内部筛选，使评价结果不偏乐观：',
  ],
  'stat.useChosen': ['Go on with {count|this variable|these variables} ({count}):', '用这 {count} 个变量继续分析：'],
} as const satisfies Messages;
