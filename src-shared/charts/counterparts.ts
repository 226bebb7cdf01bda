import { counterpart, SPSS, type Counterpart } from '../help/counterpart';

export const counterparts: Counterpart[] = [
  counterpart('plot', SPSS.graphs('Chart Builder', '图表构建器')),
  counterpart('bar', undefined, { type: 'bar' }),
  counterpart('scatter gscatter', undefined, { type: 'scatter' }),
  counterpart('histogram', undefined, { type: 'histogram' }),
  counterpart('boxplot boxchart', undefined, { type: 'box' }),
];
