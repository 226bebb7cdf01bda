import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Classify small images, such as handwritten characters, from hundreds of examples per class or more. It trains from scratch on the processor, so large images and VGG-16 are slow. For a small set use {images}.',
    '每类有数百张以上样本时，用于识别手写字符等小图像。网络在 CPU 上从头训练，大图像和 VGG-16 会很慢。样本较少请用{images}。',
  ],
  method: [
    'Convolution and pooling layers learn local features, and dense layers classify them; the default is LeNet-5. Training uses Adam, with random shifts, turns and scaling. A stopped run goes on from its checkpoint when you run it again.',
    '卷积层和池化层学习局部特征，全连接层完成分类，默认结构为 LeNet-5。用 Adam 训练，并对图像作随机平移、旋转和缩放。中途停止后再次运行，会从检查点继续。',
  ],
  reading: [
    'If the validation error is still falling at the end, train for more epochs. If it rises while the training error falls, you need more images or a smaller network. Check the misclassified images for wrong labels.',
    '若结束时验证误差仍在下降，可增加训练次数；若训练误差下降而验证误差上升，则需要更多图像或更小的网络。请查看错分的图像，其中可能有标错的样本。',
  ],
};
