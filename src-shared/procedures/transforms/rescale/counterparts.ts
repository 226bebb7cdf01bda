import { counterpart, SPSS, type Counterpart } from '@shared/help/counterpart';

export const counterparts: Counterpart[] = [
  counterpart(
    'zscore normalize mapstd',
    SPSS.descriptive('Descriptives (save standardized values)', '描述（另存标准化值）'),
  ),
  counterpart('mapminmax rescale', undefined, { method: 'range' }),
];
