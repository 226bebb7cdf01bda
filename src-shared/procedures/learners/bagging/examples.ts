import type { Example } from '@shared/examples/example';

export const examples: Example[] = [
  {
    id: 'credit-risk',
    title: 'example.creditRisk',
    file: 'credit-risk.csv',
    variables: {
      current_ratio: { label: 'example.creditRisk.current' },
      quick_ratio: { label: 'example.creditRisk.quick' },
      debt_ratio: { label: 'example.creditRisk.debt', unit: '%' },
      return_on_assets: { label: 'example.creditRisk.onAssets', unit: '%' },
      return_on_equity: { label: 'example.creditRisk.onEquity', unit: '%' },
      net_margin: { label: 'example.creditRisk.margin', unit: '%' },
      asset_turnover: { label: 'example.creditRisk.assets' },
      stock_turnover: { label: 'example.creditRisk.stock' },
      receivable_turnover: { label: 'example.creditRisk.receivables' },
      grade: { label: 'example.creditRisk.grade', role: 'target' },
    },
    words: {
      '1 normal': '1 正常',
      '2 watch': '2 关注',
      '3 substandard': '3 次级',
      '4 doubtful': '4 可疑',
      '5 loss': '5 损失',
    },
    procedure: 'bagging',
    options: {
      target: ['grade'],
      reduce: 'factor',
      reduceTo: 3,
      fusion: 'integral',
      rivals: ['svm', 'anfis', 'network'],
      folds: 3,
    },
  },
];
