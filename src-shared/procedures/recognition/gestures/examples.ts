import type { Example } from '@shared/examples/example';

export const examples: Example[] = [
  {
    id: 'gestures',
    title: 'example.gestures',
    file: 'gestures.csv',
    variables: { gesture: { label: ['Gesture', '手势'], role: 'target' }, strokes: { label: ['Strokes', '笔画'] } },
    words: {
      circle: '圆圈',
      tick: '对勾',
      zigzag: '折线',
      right: '右滑',
      left: '左滑',
      cross: '叉号',
      pinch: '捏合',
      spread: '张开',
    },
    procedure: 'gestures',
    options: { target: ['gesture'] },
  },
];
