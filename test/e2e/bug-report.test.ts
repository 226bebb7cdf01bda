import { toFailure } from '@shared/errors';
import { expect, test } from 'vitest';
import { scratchFile } from '../support/scratch';
import { freshWindow } from '../support/shared-window';

test('a fault’s trace has its kind and places, and nothing of its message or of any folder', () => {
  const { trace } = toFailure(new RangeError('salary\n    at /home/salary/payroll.js:1:2'));
  expect(trace.slice(0, 2)).toEqual(['RangeError', expect.stringMatching(/^bug-report\.test\.ts:\d+:\d+$/)]);
  expect(trace.join()).not.toMatch(/salary|payroll|\//);
});

test('the details for a bug report name the versions and a fault, but no data', async () => {
  const window = await freshWindow();
  await window.importFile(scratchFile('payroll.csv', 'person,salary\nLi,98765\nWu,45678\n'));
  await window.app.evaluate(({ dialog }) => {
    dialog.showOpenDialog = () => Promise.reject(new TypeError('salary 98765'));
  });
  await window.menu('openProject');
  await window.page.getByText('Something went wrong').first().waitFor();
  await window.menu('copyDetails');
  await window.page.getByText('Copied the versions').first().waitFor();
  const details = await window.app.evaluate(({ clipboard }) => clipboard.readText());
  expect(details).toMatch(/^Almanac \d.*Electron \d.*Fault during project\.open.*TypeError/s);
  expect(details).not.toMatch(/payroll|salary|98765|[/\\]/);
});
