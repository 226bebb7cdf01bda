import type { Example } from '@shared/examples/example';

export const examples: Example[] = [
  {
    id: 'service-requests',
    title: 'example.requests',
    file: 'service-requests.csv',
    variables: {
      department: { label: 'example.requests.department', role: 'target' },
      request: { label: 'example.requests.request' },
    },
    procedure: 'documents',
    options: {
      target: ['department'],
      inputs: ['request'],
      learner: 'process',
      topTerms: 64,
      hidden: 4,
      synonyms: '公交车, 公交, 巴士\n物业, 物管',
    },
  },
];
