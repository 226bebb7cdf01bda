import type { Example } from '@shared/examples/example';

export const examples: Example[] = [
  {
    id: 'reservoir-inflow',
    title: 'example.inflow',
    file: 'reservoir-inflow.csv',
    variables: {
      date: { label: 'example.date', role: 'id' },
      rainfall: { label: 'response.rainfall', unit: 'mm' },
      upstream: { label: 'example.inflow.upstream', unit: 'm³/s' },
      inflow: { label: 'example.inflow.value', unit: 'm³/s', role: 'target' },
    },
    procedure: 'response',
    options: { target: ['inflow'], time: ['date'], rainfall: ['rainfall'], lead: [1, 2], testFrom: '2023-01-01' },
  },
  {
    id: 'river-level',
    title: 'example.river',
    file: 'river-level.csv',
    variables: {
      station: { label: 'response.by', role: 'id' },
      time: { label: 'example.river.time', role: 'id' },
      rainfall: { label: 'response.rainfall', unit: 'mm' },
      level: { label: 'example.river.level', unit: 'm', role: 'target' },
      levee: { label: 'response.levee', unit: 'm', role: 'none' },
      longitude: { label: 'example.river.longitude', unit: '°E', role: 'none' },
      latitude: { label: 'example.river.latitude', unit: '°N', role: 'none' },
    },
    procedure: 'response',
    options: {
      target: ['level'],
      time: ['time'],
      rainfall: ['rainfall'],
      lead: [1, 2],
      by: ['station'],
      levee: ['levee'],
      coordinates: ['longitude', 'latitude'],
    },
  },
];
