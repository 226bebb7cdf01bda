import type { Topic } from '@shared/help/topic';

export const help: Topic = {
  use: [
    'Recognise strokes recorded with Analyze › Gesture Pad, from five or more samples of each gesture. For scanned or photographed writing use {cnn} or {images}.',
    '用于识别在“分析 › 手势板”中录制的笔画，每种手势至少需要五个样本。扫描或拍摄的字迹请用{cnn}或{images}。',
  ],
  method: [
    'A network with one hidden layer classifies the shape of the strokes. Place, size, speed and the order of fingers do not count, but direction does.',
    '用单隐含层网络按笔画形状分类。位置、大小、速度和手指的先后不影响结果，但笔画方向有影响。',
  ],
  reading: [
    'A gesture whose best probability is below the threshold is answered “unknown”; a higher threshold makes fewer mistakes and more refusals. Add samples of the gestures that the confusion matrix mixes up.',
    '最大概率低于阈值的手势判为“未知”；阈值越高，误判越少，拒判越多。混淆矩阵中容易混淆的手势，应多补充样本。',
  ],
};
