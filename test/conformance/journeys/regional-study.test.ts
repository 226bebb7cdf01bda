import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import JSZip from 'jszip';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../support/scratch';
import { freshWindow } from '../../support/shared-window';

const WORDS = {
  en: {
    goal: /Study regions/,
    open: 'Open the Example',
    export: 'Export…',
    phrases: ['Dagum decomposition', 'Hainan–Guangdong', 'Within R²', 'LISA cluster map'],
  },
  zh: {
    goal: /区域研究/,
    open: '打开示例',
    export: '导出…',
    phrases: ['Dagum 基尼系数', '海南–广东', '组内 R²', 'LISA 集聚图'],
  },
};

test.each(['en', 'zh'])('the guide’s regional example ends in Word tables and maps (%s)', async (language) => {
  const words = WORDS[language];
  const window = await freshWindow({ language });
  const documents = scratchFolder();
  await window.app.evaluate(({ app }, path) => app.setPath('documents', path), documents);
  await window.menu('guide');
  await window.dialog.getByRole('tab', { name: words.goal }).click();
  await window.willPress(0);
  await window.confirm(words.open);
  await window.page.locator('.report-scroll').waitFor({ timeout: 90_000 });
  const path = join(documents, 'study.docx');
  await window.menu('exportReport');
  await window.willChoose(path);
  await window.confirm(words.export);

  const zip = await JSZip.loadAsync(readFileSync(path));
  const text = (await zip.file('word/document.xml').async('string')).replace(/<[^>]+>/g, '');
  expect(words.phrases.filter((phrase) => !text.includes(phrase))).toEqual([]);
  const pictures = await Promise.all(zip.file(/\.svg$/).map((file) => file.async('string')));
  expect(pictures.filter((svg) => svg.includes('fill-rule="evenodd"'))).toHaveLength(3);
  expect(window.errors).toEqual([]);
});
