import { called } from '@shared/help/synonym';

export const synonyms = [called('touch gestures; strokes', '触摸手势; 笔画识别; 轨迹识别')];
