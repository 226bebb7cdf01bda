import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/scratch';
import { freshWindow } from '../support/shared-window';

test('a folder of texts becomes a model that classifies what is typed', async () => {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries({ sport: '球队赢得比赛', money: '股票价格上涨' })) {
    mkdirSync(join(folder, name));
    for (let file = 0; file < 10; file++) writeFileSync(join(folder, name, `${file}.txt`), `${text} ${file}`);
  }
  const window = await freshWindow();
  await window.willChoose(folder);
  await window.menu('importPictures');
  await window.confirm('Import');
  await window.menu('run:documents');
  await window.confirm('Run');
  await window.menu('showModel');
  await window.page.getByRole('textbox', { name: 'text' }).fill('今天的比赛');
  await expect.poll(() => window.page.locator('[data-block=answer]').textContent()).toMatch(/^[^%]*sport[^%]*%money/);
});
