import type { Example } from '@shared/examples/example';
import { churn } from '@shared/examples/shared-tables';

export const examples: Example[] = [
  {
    id: 'telecom-churn',
    title: 'example.churn',
    ...churn,
    procedure: 'compare',
    options: { target: ['churn'], learners: ['tree', 'svm', 'network'], folds: 3 },
  },
];
