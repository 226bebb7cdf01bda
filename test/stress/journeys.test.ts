import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { read, utils } from '@e965/xlsx';
import { catalogue, type MessageKey } from '@shared/locales/catalogue';
import { decode } from 'fast-png';
import { beforeAll, describe, expect, test } from 'vitest';
import { sheetOf, workbookBytes } from '../formats/support';
import { examples } from '../support/cli';
import { openWord } from '../support/office';
import { openWindow } from '../support/open-window';
import { PACKAGED, packageForLinux } from '../support/packaged';
import { scratchFile, scratchFolder } from '../support/scratch';

const PROVINCES = ['北  京', '天  津', '河  北', '山  西', '内蒙古', '辽  宁', '吉  林', '黑龙江'];

/** Simulated: each province is better than the one before it on every indicator. */
function yearbook(year: number) {
  const figures = (level: number) => [1000 * level + 50 * (year - 2020), 50 + 3 * level, 6 - level / 2].join('|');
  const sheet = sheetOf(
    `3-9 分地区主要指标(${year}年)
     单位：亿元
     地  区|地区生产总值|城镇化率↵(%)|城镇登记失业率↵(%)
     全  国|${36_000 + 400 * (year - 2020)}|63.5|3.75
     ${PROVINCES.map((name, at) => `${name}|${figures(at + 1)}`).join('\n')}
     注：本表按当年价格计算。`,
    'A1:D1',
  );
  return scratchFile(`年鉴${year + 1}.xlsx`, workbookBytes({ Sheet1: sheet }));
}

describe.runIf(process.platform === 'linux')('the walk-throughs of the user guide, in the packaged app', () => {
  beforeAll(packageForLinux, 600_000);

  describe.each(['en', 'zh'] as const)('%s', (language) => {
    const word = (key: MessageKey) => catalogue[key][language === 'en' ? 0 : 1];

    /** From the start page to the guide's advice on these files. */
    async function begin(goal: MessageKey, choose: MessageKey, ...files: string[]) {
      const window = await openWindow({ packaged: PACKAGED.app, language });
      const press = (key: MessageKey) => window.button(word(key)).first().click();
      const tab = (key: MessageKey) => window.page.getByRole('tab', { name: word(key) }).click();
      async function saved(name: string, save: () => Promise<unknown>) {
        const path = join(scratchFolder(), name);
        await window.willChoose(path);
        await save();
        await window.page.getByText(path).waitFor({ timeout: 120_000 });
        return readFileSync(path);
      }
      await press(goal);
      await window.willChoose(...files);
      await press(choose);
      await window.dialog.getByRole('button', { name: /^(Import|导入)$/ }).click();
      await window.page.locator('.entry').first().waitFor();
      return { window, page: window.page, press, tab, saved };
    }

    test('yearbooks become a panel, a composite index and a Word report', async () => {
      const editions = [2020, 2021, 2022].map(yearbook);
      const { window, page, press, tab, saved } = await begin('goal.combine', 'guide.chooseFiles', ...editions);
      await press('command.guide');
      await window.dialog.getByText(word('goal.rank')).first().click();
      await press('help.open');
      await window.dialog
        .getByRole('listbox', { name: word('composite.costs') })
        .getByText('失业率')
        .waitFor();
      await window.confirm(word('button.run'));
      const leader = page.locator('[data-block=by-period] tbody tr').first();
      expect(await leader.innerText()).toMatch(/^黑龙江\s+0\.9\d{3}\s+0\.9\d{3}\s+1\.0000\s+1\s/);

      await tab('command.showReport');
      await page.getByRole('button', { name: /^(Export report|导出报告)/i }).click();
      const { xml, drawings } = await openWord(await saved('report.docx', () => window.confirm(word('chart.export'))));
      for (const text of [word('composite.byPeriod'), word('composite.cost'), '1.0000']) expect(xml).toContain(text);
      expect(xml).not.toContain('全国');
      expect(drawings).toHaveLength(1);
      expect(drawings[0]).toContain('黑龙江');
    });

    test('ten financial years become a five-year forecast and a journal figure', async () => {
      const lines = Array.from({ length: 10 }, (_, t) => `${2012 + t}/${13 + t},${80 + 5 * t + (t % 2) / 2}万`);
      const file = scratchFile('power.csv', ['FY,Use', ...lines].join('\n'));
      const { window, page, press, saved } = await begin('goal.forecast', 'guide.chooseFile', file);
      await press('button.run');
      const last = await page.locator('tr', { hasText: '2026/27' }).first().innerText({ timeout: 120_000 });
      expect(Number(last.split(/\s+/)[1].replaceAll(',', '')) / 1_500_000).toBeCloseTo(1, 1);

      await press('chart.export');
      await window.dialog.getByLabel(word('style.preset')).selectOption(word('style.preset.journal'));
      await window.dialog.getByLabel(word('style.width')).fill('80');
      const { width, data, channels } = decode(await saved('figure.png', () => window.confirm(word('chart.export'))));
      expect(width).toBe(Math.round((80 / 25.4) * 300));
      const inked = data.filter((red, at) => at % channels === 0 && red < 128).length;
      expect(inked).toBeGreaterThan(5000);
    });

    test('gas readings become a diagnosis model and an Excel calculator', async () => {
      const file = join(examples, 'transformer-gases.csv');
      const { page, press, tab, saved } = await begin('goal.classify', 'guide.chooseFile', file);
      await press('button.run');
      await page.locator('[data-block=verdict]').waitFor({ timeout: 300_000 });
      await tab('command.showModel');
      const [diagnosis] = (await page.locator('[data-block=answer] tbody tr').first().innerText()).split('\t');

      await page.getByRole('button', { name: /^(Export|导出)$/ }).click();
      const choose = () => page.getByRole('menuitem', { name: word('modelExport.xlsx') }).click();
      const [sheet] = Object.values(read(await saved('calculator.xlsx', choose)).Sheets);
      expect(utils.sheet_to_csv(sheet)).toContain('H2,CH4,C2H6,C2H4,C2H2');
      expect(Object.values(sheet).filter((cell) => cell.f && cell.v === diagnosis.trim())).toHaveLength(1);
    });
  });
});
