import type { Example } from '@shared/examples/example';
import { plain } from '@shared/examples/shared-tables';

const RATIOS = [
  'roa',
  'margin',
  'eps',
  'current',
  'quick',
  'debt',
  'turnover',
  'growth',
  'inventory',
  'holding',
] as const;
const [recent, earlier] = ['t2', 't3'].map((year) => RATIOS.map((ratio) => `${ratio}_${year}`));

export const examples: Example[] = [
  {
    id: 'early-warning',
    title: 'example.warning',
    file: 'early-warning.csv',
    variables: {
      firm: { label: 'example.warning.firm', role: 'id' },
      industry: { label: 'example.warning.industry', role: 'none' },
      assets: { label: 'example.warning.assets', role: 'none' },
      distress: { label: 'example.warning.distress', role: 'target' },
      ...plain([...recent, ...earlier]),
    },
    before: [
      {
        procedure: 'match',
        options: { group: ['distress'], case: 'yes', size: ['assets'], by: ['industry'], action: 'deselect' },
      },
      { procedure: 'compare-groups', options: { variables: [...recent, ...earlier], group: ['distress'] } },
      {
        procedure: 'factor',
        options: { variables: recent.slice(0, 8), group: ['distress'], rotation: 'varimax', hideBelow: 0.4 },
      },
    ],
    procedure: 'staged',
    options: { target: ['distress'], first: recent, second: earlier, group: ['matched_set'], positive: 'yes' },
  },
];
