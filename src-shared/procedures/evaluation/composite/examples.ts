import type { Example } from '@shared/examples/example';
import { labelled, LAND, landIndicators } from '@shared/examples/shared-tables';

export const examples: Example[] = [
  {
    id: 'land-use',
    title: 'example.land',
    file: 'land-use.csv',
    variables: {
      city: { label: 'example.land.city', role: 'id' },
      year: { label: 'example.land.year', role: 'id' },
      ...labelled(landIndicators),
    },
    words: { Economy: '经济效益', Society: '社会效益', Ecology: '生态效益' },
    procedure: 'composite',
    options: {
      by: ['city'],
      time: ['year'],
      variables: landIndicators,
      costs: ['land_per_person', 'wastewater', 'energy_intensity'],
      groups: Object.entries(LAND)
        .map(([name, members]) => `${name}: ${members.join(', ')}`)
        .join('\n'),
      bands: [0.35, 0.5, 0.8],
      grades: 'IV, III, II, I',
      learn: true,
      holdOut: 'K, L',
    },
  },
];
