import { expect, test } from 'vitest';
import { almanacJson } from '../../support/cli';
import { requestsOf } from '../../support/requests';
import { scratchFile } from '../../support/scratch';
import { freshWindow } from '../../support/shared-window';

test('an example opens in Chinese with its earlier steps, and its recipe replays in English', async () => {
  const window = await freshWindow({ language: 'zh' });
  await window.page.locator('.start-examples .tile').getByText('财务危机预警', { exact: true }).click();
  await window.confirm('运行');
  expect((await window.items()).join()).not.toMatch(/[a-z]{3}/);
  await window.menu('showData');
  await expect.poll(() => window.cell(0, 1).innerText()).toBe('零售');

  const { request } = requestsOf(window);
  expect((await request('window.state')).stale).toEqual([]);
  const recipe = scratchFile('example.yaml', await request('recipe.read'));
  expect(almanacJson('replay', recipe, '--allow-files').options).toMatchObject({
    target: ['财务危机'],
    positive: '是',
  });
});
