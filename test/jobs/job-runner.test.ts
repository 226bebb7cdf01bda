import { pathToFileURL } from 'node:url';
import { JobControl, JobRunner } from '@main/jobs/job-runner';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFile } from '../support/scratch';

// Stands in for the job worker, to misbehave on request.
const WORKER = `
export default ({ input, progressPort, stopFlag }) => {
  if (input === 'crash') process.exit(9);
  progressPort.postMessage({ epochs: [] });
  while (input === 'hang' || (input === 'until stopped' && Atomics.load(stopFlag, 0) === 0));
  return { value: 'finished ' + input };
};`;

function createRunner() {
  const runner = new JobRunner(pathToFileURL(scratchFile('worker.mjs', WORKER)).href);
  onTestFinished(() => runner.close());
  return runner;
}

test('a crashed worker fails its own job only', async () => {
  const runner = createRunner();
  const control = new JobControl();
  const bystander = runner.run('procedure', 'until stopped', control);
  await expect(runner.run('procedure', 'crash')).rejects.toThrow(/stopped unexpectedly/);
  control.stop();
  expect(await bystander).toBe('finished until stopped');
  expect(await runner.run('procedure', 'later')).toBe('finished later');
});

test('cancelling ends a job that never looks up', async () => {
  const runner = createRunner();
  const control = new JobControl(() => control.cancel());
  await expect(runner.run('procedure', 'hang', control)).rejects.toMatchObject({ failure: { kind: 'cancelled' } });
  expect(await runner.run('procedure', 'later')).toBe('finished later');
});
