import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import JSZip from 'jszip';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../support/scratch';
import { freshWindow } from '../../support/shared-window';

const WORDS = {
  en: {
    tile: 'A city’s annual report',
    folder: 'Almanac annual report example',
    buttons: ['Export…', 'Add Edition…', 'Show Changes', 'Refresh'],
    office: 'Example City Statistics Office',
    // From the files' Total rows: 183.14 against 173.73, and then 181.12.
    years: [
      ['the economy in 2023', 'GDP was 447.89 billion', 'rose by 5.4% in the secondary'],
      ['the economy in 2024', 'GDP was 464.46 billion', 'fell by 1.1% in the secondary'],
    ],
  },
  zh: {
    tile: '城市年度统计报告',
    folder: 'Almanac 年度报告示例',
    buttons: ['导出…', '添加一期…', '查看变化', '刷新'],
    office: '示例市统计局',
    years: [
      ['2023年经济运行报告', '地区生产总值4478.9亿元', '第二产业增长5.4%'],
      ['2024年经济运行报告', '地区生产总值4644.6亿元', '第二产业下降1.1%'],
    ],
  },
};

test.each(['en', 'zh'])('one Refresh turns the annual report into next year’s (%s)', async (language) => {
  const { tile, folder, buttons, office, years } = WORDS[language];
  const [exportButton, addEdition, showChanges, refresh] = buttons;
  const window = await freshWindow({ language });
  const documents = scratchFolder();
  await window.app.evaluate(({ app }, path) => app.setPath('documents', path), documents);

  async function expectExported(name: string, phrases: string[]) {
    const path = join(documents, `${name}.docx`);
    await window.page
      .getByText(phrases[1].match(/[\d.]{5,}/)[0])
      .first()
      .waitFor();
    await window.screenshot(`annual-report-${name}-${language}`);
    await window.menu('exportReport');
    await window.dialog.locator('input[value="template.docx"]').waitFor();
    await window.screenshot(`annual-report-export-${language}`);
    await window.willChoose(path);
    await window.confirm(exportButton);
    const file = await JSZip.loadAsync(readFileSync(path));
    const [body, header] = await Promise.all(
      [/document\.xml$/, /header\d*\.xml$/].map((part) => file.file(part)[0].async('string')),
    );
    for (const phrase of phrases) expect(body.replace(/<[^>]*>/g, '')).toContain(phrase);
    expect([header.includes(office), body.match(/<w:tbl>/g).length, body.match(/<w:drawing>/g).length]).toEqual([
      true,
      6,
      4,
    ]);
  }

  await window.willPress(0);
  await window.button(new RegExp(tile)).click();
  await expectExported('2023', years[0]);

  await window.menu('refresh');
  await window.willChoose(join(documents, folder, 'yearbook-2024.csv'));
  await window.button(addEdition).click();
  await window.dialog.getByText('yearbook-2024.csv').waitFor();
  await window.button(showChanges).click();
  await window.confirm(refresh);
  await expectExported('2024', years[1]);
  expect(await window.page.locator('.stale-mark').count()).toBe(0);
});
