import { called } from '@shared/help/synonym';

export const synonyms = [
  called(
    'NPV; IRR; net present value; internal rate of return; payback; cash flow; break-even',
    '净现值; 内部收益率; 投资回收期; 现金流量; 盈亏平衡; 敏感性分析; 可行性研究; 财务评价',
  ),
];
