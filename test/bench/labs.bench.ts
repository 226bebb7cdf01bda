import { randomLinks } from '@main/core/links/problem';
import { createRandom } from '@main/core/random';
import { exhaustiveOptimum, runLab } from '../support/labs';
import { report } from './report';

const measuresOf = async (procedure: string, options = {}) => (await runLab(procedure, options)).result.measures;
const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

for (const procedure of ['smith-pid', 'pendulum', 'link-design']) {
  const { totalMs, fitMs } = (await runLab(procedure)).result.timing;
  report(`${procedure}: first run, less ANFIS training`, (totalMs - fitMs) / 1000, 's', { atMost: 1 });
  if (fitMs > 0) report(`${procedure}: ANFIS training`, fitMs / 1000, 's');
}

async function saving(options = {}) {
  const { iaeAdaptive, iaeSmith } = await measuresOf('smith-pid', options);
  return 100 * (1 - iaeAdaptive / iaeSmith);
}
report('smith-pid, default drift: IAE saved', await saving(), '%', { atLeast: 25 });
for (const plant of [undefined, '2 exp(-8s) / (5s+1)', 'exp(-10s) / (20s+1)^3']) {
  const savings: number[] = [];
  for (const gainDrift of [-50, -25, 25, 50])
    for (const delayDrift of [-30, 0, 30]) savings.push(await saving({ plant, gainDrift, delayDrift }));
  report(`smith-pid, 12 mismatches of ${plant ?? 'the default'}: mean saved`, mean(savings), '%', { atLeast: 25 });
  report('  least saved', Math.min(...savings), '%');
}

const errors: number[] = [];
for (let seed = 1; seed <= 5; seed++) errors.push((await measuresOf('pendulum', { seed })).finalErrorAnfis);
report('pendulum: worst final error of ANFIS over 5 seeds', 100 * Math.max(...errors), 'cm', { atMost: 2 });

const gaps: Record<string, number[]> = { profitMeanField: [], profitAnnealing: [], profitGenetic: [] };
for (let seed = 101; seed <= 130; seed++) {
  const measures = await measuresOf('link-design', { seed });
  const best = exhaustiveOptimum({
    ...randomLinks(10, 20, createRandom(seed)),
    nodeCount: 10,
    budget: measures.budget,
    maxDegree: 4,
    connected: true,
  });
  for (const [name, own] of Object.entries(gaps)) own.push(100 * (1 - measures[name] / best));
}
for (const [name, own] of Object.entries(gaps)) {
  report(`link-design, 30 problems, ${name}: worst gap`, Math.max(...own), '%', { atMost: 2 });
  report('  optimal in', own.filter((gap) => gap < 1e-9).length, 'of 30');
}
