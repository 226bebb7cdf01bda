import { called } from '@shared/help/synonym';

export const synonyms = [
  called(
    'unit root; ADF; augmented Dickey-Fuller; KPSS; order of integration',
    '单位根检验; 平稳性检验; ADF检验; 单整',
  ),
  called('cointegration; Engle-Granger; Granger causality; Toda-Yamamoto', '协整检验; EG两步法; 格兰杰因果检验'),
  called('autocorrelation; ACF; PACF; correlogram; Ljung-Box; white noise', '自相关图; 偏自相关; 白噪声检验'),
];
