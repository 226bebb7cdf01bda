import { counterpart, SPSS, type Counterpart } from '@shared/help/counterpart';

export const counterparts: Counterpart[] = [
  counterpart('vertcat', SPSS.data('Merge Files › Add Cases', '合并文件 › 添加个案')),
];
