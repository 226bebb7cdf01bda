import { counterpart, SPSS, type Counterpart } from '@shared/help/counterpart';

export const counterparts: Counterpart[] = [counterpart('perfcurve', SPSS.classify('ROC Curve', 'ROC 曲线'))];
