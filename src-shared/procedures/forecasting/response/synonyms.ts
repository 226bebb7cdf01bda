import { called } from '@shared/help/synonym';

export const synonyms = [
  called(
    'rainfall-runoff; flood forecast; streamflow; water level; NARX',
    '降雨径流; 洪水预报; 径流预报; 水文预报; 水位预报; 入库流量',
  ),
];
