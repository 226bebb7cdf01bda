import { called } from '@shared/help/synonym';

export const synonyms = [
  called(
    'pivot table; custom tables; summary table; list cases; regions by years; share of total',
    '数据透视表; 定制表; 统计表; 汇总表; 制表; 分地区分年份; 比重; 位次',
  ),
];
