import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import JSZip from 'jszip';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../support/scratch';
import { freshWindow } from '../../support/shared-window';

/** From the guide's goal to the text and the pictures of the example's Word file. */
async function documentOf(goal: RegExp, language: string) {
  const window = await freshWindow({ language });
  const documents = scratchFolder();
  await window.app.evaluate(({ app }, path) => app.setPath('documents', path), documents);
  await window.menu('guide');
  await window.dialog.getByRole('tab', { name: goal }).click();
  await window.willPress(0);
  await window.confirm(/^(Open the Example|打开示例)$/);
  await window.page.locator('.report-scroll').waitFor({ timeout: 90_000 });
  const path = join(documents, 'study.docx');
  await window.menu('exportReport');
  await window.willChoose(path);
  await window.confirm(/^(Export|导出)…$/);
  expect(window.errors).toEqual([]);

  const zip = await JSZip.loadAsync(readFileSync(path));
  const text = (await zip.file('word/document.xml').async('string')).replace(/<[^>]+>/g, '');
  return { text, pictures: await Promise.all(zip.file(/\.svg$/).map((file) => file.async('string'))) };
}

test.each([
  ['en', ['Dagum decomposition', 'Hainan–Guangdong', 'Within R²', 'LISA cluster map']],
  ['zh', ['Dagum 基尼系数', '海南–广东', '组内 R²', 'LISA 集聚图']],
])('the guide’s regional example ends in Word tables and maps (%s)', async (language, phrases) => {
  const { text, pictures } = await documentOf(/Study regions|区域研究/, language);
  expect(phrases.filter((phrase) => !text.includes(phrase))).toEqual([]);
  expect(pictures.filter((svg) => /No data|无数据/.test(svg))).toHaveLength(3);
});

test.each([
  ['en', ['Cronbach', 'KMO', 'Which kinds of training', 'ndirect effect'], 'Engagement'],
  ['zh', ['Cronbach', 'KMO', '您希望参加哪些培训', '间接效应'], '工作投入'],
])('the guide’s questionnaire example ends in a results chapter (%s)', async (language, phrases, mediator) => {
  const { text, pictures } = await documentOf(/Analyse a questionnaire|分析问卷/, language);
  expect(phrases.filter((phrase) => !text.includes(phrase))).toEqual([]);
  expect(pictures.at(-1)).toContain(mediator);
});
