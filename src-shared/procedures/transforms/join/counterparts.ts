import { counterpart, SPSS, type Counterpart } from '@shared/help/counterpart';

export const counterparts: Counterpart[] = [
  counterpart('innerjoin outerjoin', SPSS.data('Merge Files › Add Variables', '合并文件 › 添加变量')),
];
