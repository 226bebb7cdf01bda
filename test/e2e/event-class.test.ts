import { expect, test } from 'vitest';
import { scratchFile } from '../support/scratch';
import { freshWindow } from '../support/shared-window';

const rows = Array.from({ length: 40 }, (_, row) => [
  row % 3 ? 'dead' : 'alive',
  (row * 7) % 11,
  0.5 + ((row * 13) % 17),
  row % 4 ? row % 3 : 1,
]);
const csv = ['outcome,marker,months,status', ...rows].join('\n');

test.each([
  ['en', 'Positive class', 'Run'],
  ['zh', '阳性类别', '运行'],
])('the wizard shows the event class at once, and offers the other (%s)', async (language, label, run) => {
  const window = await freshWindow({ language });
  const choose = (name) => window.dialog.locator('.role-source').getByText(name, { exact: true }).dblclick();
  await window.importFile(scratchFile('patients.csv', csv));
  await window.menu('run:logistic');
  await choose('outcome');
  const picker = window.dialog.getByLabel(label);
  expect(await picker.inputValue()).toBe('dead');
  await window.screenshot(`event-class-${language}`);
  await picker.selectOption('alive');
  await window.confirm(run);
  await window.page.getByRole('table').filter({ hasText: label }).getByText('alive').first().waitFor();

  await window.menu('run:survival');
  for (const name of ['months', 'status']) await choose(name);
  await window.dialog.getByRole('checkbox', { name: '2' }).check();
  await window.screenshot(`event-values-${language}`);
  await window.confirm(run);
  await window.page
    .getByText(/status = 2/)
    .first()
    .waitFor({ state: 'attached' });
  expect(window.errors).toEqual([]);
});
