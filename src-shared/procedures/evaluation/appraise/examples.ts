import type { Example } from '@shared/examples/example';

export const examples: Example[] = [
  {
    id: 'oil-projects',
    title: 'example.oil',
    file: 'oil-projects.csv',
    variables: {
      project: { label: 'appraise.by', role: 'id' },
      period: { label: 'appraise.time', role: 'id' },
      investment: { label: 'appraise.investment' },
      revenue: { label: 'appraise.revenue' },
      costs: { label: 'appraise.costs' },
      feasible: { label: 'example.oil.feasible', role: 'target' },
    },
    words: { yes: '是', no: '否' },
    procedure: 'appraise',
    options: {
      by: ['project'],
      time: ['period'],
      investment: ['investment'],
      revenue: ['revenue'],
      costs: ['costs'],
      rate: 12,
      target: ['feasible'],
      hidden: [9],
    },
  },
];
