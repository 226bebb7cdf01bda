import { counterpart, SPSS, type Counterpart } from '@shared/help/counterpart';

export const counterparts: Counterpart[] = [counterpart('discretize', SPSS.transform('Visual Binning', '可视分箱'))];
