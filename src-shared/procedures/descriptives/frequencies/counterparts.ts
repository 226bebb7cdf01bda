import { counterpart, SPSS, type Counterpart } from '@shared/help/counterpart';

export const counterparts: Counterpart[] = [counterpart('tabulate', SPSS.descriptive('Frequencies', '频率'))];
