import type { Example } from '@shared/examples/example';

const options = { target: ['department'], inputs: ['request'], learner: 'process', topTerms: 128, hidden: 8 };

export const examples: Example[] = [
  {
    id: 'service-requests',
    title: 'example.requests',
    file: 'service-requests-english.csv',
    chineseName: '市民热线留言',
    variables: {
      department: { label: 'example.requests.department', role: 'target' },
      request: { label: 'example.requests.request' },
    },
    procedure: 'documents',
    options: { ...options, synonyms: 'bus, coach\nlift, elevator' },
    inChinese: { file: 'service-requests.csv', options: { ...options, synonyms: '公交车, 公交, 巴士\n物业, 物管' } },
  },
];
