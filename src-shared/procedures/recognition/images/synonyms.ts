import { called } from '@shared/help/synonym';

export const synonyms = [
  called('image recognition; texture; GLCM; defect detection', '图像识别; 纹理特征; 灰度共生矩阵; 缺陷检测; 表面缺陷'),
];
