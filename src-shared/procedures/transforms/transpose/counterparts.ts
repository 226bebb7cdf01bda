import { counterpart, SPSS, type Counterpart } from '@shared/help/counterpart';

export const counterparts: Counterpart[] = [counterpart('rows2vars', SPSS.data('Transpose', '转置'))];
