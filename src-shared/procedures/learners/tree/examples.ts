import type { Example } from '@shared/examples/example';
import { churn } from '@shared/examples/shared-tables';

export const examples: Example[] = [
  { id: 'churn-rules', title: 'example.churnRules', ...churn, procedure: 'tree', options: { target: ['churn'] } },
];
