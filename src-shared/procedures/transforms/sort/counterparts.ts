import { counterpart, SPSS, type Counterpart } from '@shared/help/counterpart';

export const counterparts: Counterpart[] = [counterpart('sortrows', SPSS.data('Sort Cases', '个案排序'))];
