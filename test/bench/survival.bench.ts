import { runProcedure } from '@main/procedures/run-procedure';
import { silentContext } from '@shared/jobs/context';
import { SURVIVAL_MODELS } from '@shared/procedures/survival/survival/declaration';
import { HAZARDS, simulateSurvival } from '../support/hazards';
import { report } from './report';

async function survive(table, method: string) {
  const used = process.threadCpuUsage();
  const options = { time: ['time'], event: ['event'], method };
  const { result } = await runProcedure({ procedure: 'survival', table, options }, silentContext);
  const { user, system } = process.threadCpuUsage(used);
  return { ...result.measures, seconds: (user + system) / 1e6 };
}

for (const name of ['U-shaped', 'interaction', 'peak', 'linear']) {
  const table = simulateSurvival(1000, HAZARDS[name], 8, 7);
  for (const method of SURVIVAL_MODELS.slice(3)) {
    const { testCIndex, coxCIndex, seconds } = await survive(table, method);
    const label = `${name}, ${method} (Cox ${coxCIndex.toFixed(3)}, CPU ${seconds.toFixed(1)} s)`;
    report(label, testCIndex - coxCIndex, 'C gain', name === 'linear' ? undefined : { atLeast: 0.05 });
  }
}

const large = simulateSurvival(100_000, HAZARDS.linear, 20);
for (const method of ['km', 'cox']) report(`${method}, 100,000 × 20`, (await survive(large, method)).seconds, 'CPU s');
