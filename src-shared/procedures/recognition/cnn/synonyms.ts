import { called } from '@shared/help/synonym';

export const synonyms = [
  called(
    'CNN; LeNet; VGG; deep learning; image classification; handwritten digits',
    '卷积网络; 深度学习; 图像分类; 手写数字识别',
  ),
];
