import { join } from 'node:path';
import { runProcedure } from '@main/procedures/run-procedure';
import { silentContext } from '@shared/jobs/context';
import { shared } from '../support/cli';
import { tableFrom } from '../support/modelling';
import { report } from './report';

const table = await tableFrom(join(shared, 'data', 'field', 'takeaway-reviews-zh.csv'));

async function classify(settings) {
  const used = process.threadCpuUsage();
  const options = { target: ['label'], inputs: ['review'], validation: 'kfold', ...settings };
  const { result } = await runProcedure({ procedure: 'documents', table, options }, silentContext);
  const { user, system } = process.threadCpuUsage(used);
  return { ...result.measures, cpu: `CPU ${((user + system) / 1e6).toFixed(1)} s` };
}

const usual = await classify({});
report(`Chinese reviews, 5 folds, defaults (${usual.cpu})`, 100 * usual.testAccuracy, '%', { atLeast: 88 });
const walsh = await classify({ learner: 'process', validation: 'refit' });
report(`Process network, a held-out fifth (${walsh.cpu} with BP)`, 100 * walsh.testAccuracy, '%');
report('Plain BP of the same size', 100 * walsh.bpAccuracy, '%');
