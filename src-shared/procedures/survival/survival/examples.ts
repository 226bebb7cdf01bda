import type { Example } from '@shared/examples/example';

export const examples: Example[] = [
  {
    id: 'cancer-prognosis',
    title: 'example.prognosis',
    file: 'cancer-prognosis.csv',
    variables: {
      age: { label: 'example.prognosis.age' },
      stage: { label: 'example.prognosis.stage' },
      size: { label: 'example.prognosis.size', unit: 'cm' },
      bmi: { label: 'example.prognosis.bmi', unit: 'kg/m²' },
      receptor: { label: 'example.prognosis.receptor' },
      therapy: { label: 'example.prognosis.therapy' },
      months: { label: 'example.prognosis.months', role: 'none' },
      died: { label: 'example.prognosis.died', role: 'none' },
    },
    words: { yes: '是', no: '否', positive: '阳性', negative: '阴性', I: 'Ⅰ期', II: 'Ⅱ期', III: 'Ⅲ期' },
    procedure: 'survival',
    options: { time: ['months'], event: ['died'], method: 'faraggi-simon', horizon: 36 },
  },
];
