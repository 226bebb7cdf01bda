// Times charts and reports in the real window.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { almanac, examples } from '../support/cli';
import { AppWindow } from '../support/window';
import { fixed, writeCsv } from './large-csv';
import { median, report, timeOf } from './report';

const folder = mkdtempSync(join(tmpdir(), 'almanac-bench-'));
const launch = () => AppWindow.launch({ profile: mkdtempSync(join(folder, 'profile-')) });

/** From choosing another type until the preview shows it. */
async function redraw(name: string, file: string, [x, y]: string[]) {
  const window = await launch();
  const { page, dialog } = window;
  await window.importFile(file);
  await window.menu('chart:scatter');
  for (const variable of [x, y])
    await dialog.getByRole('listbox').first().getByRole('option', { name: variable, exact: true }).dblclick();
  await dialog.locator('.figure-image img').waitFor();
  const times: Record<string, number[]> = {};
  for (let round = 0; round < 5; round++) {
    for (const type of ['line', 'histogram', 'contour', 'scatter']) {
      await page.waitForTimeout(200);
      await page.evaluate(`{
        const image = document.querySelector('.figure-image img');
        let changed;
        addEventListener('change', (event) => (changed = event.timeStamp), { capture: true, once: true });
        window.waited = new Promise((resolve) => image.addEventListener('load', () => resolve(performance.now() - changed), { once: true }));
        undefined;
      }`);
      await dialog.getByLabel('Type of chart').selectOption(type);
      (times[type] ??= []).push(await page.evaluate<number>('window.waited'));
    }
  }
  for (const [type, own] of Object.entries(times))
    report(`${name}: ${type} after a change`, median(own), 'ms', { atMost: 200 });
  await window.kill();
}

async function addResults({ page }: AppWindow, count: number) {
  await page.evaluate(async (wanted) => {
    const ask = async (name: string, input?: object) => (await globalThis.almanac.request(name, input)).value;
    const [{ id: datasetId }] = (await ask('window.state')).items;
    const options = { variables: ['cost', 'floor_area', 'storeys'] };
    const keep = { model: false, modelName: '', columns: false };
    for (let run = 0; run < wanted; run++)
      await ask('procedure.run', { jobId: 'bench', procedure: 'describe', datasetId, options, keep });
  }, count);
}

async function reports() {
  const window = await launch();
  const { page } = window;
  await window.importFile(join(examples, 'building-cost.csv'));
  await addResults(window, 10);
  for (const format of ['docx', 'pdf', 'html', 'xlsx']) {
    await window.willChoose(join(folder, `report.${format}`));
    await window.menu('exportReport');
    await window.dialog.getByLabel('Format').selectOption(format);
    report(`30 figures to ${format}, in the window`, (await timeOf(() => window.confirm('Export…'), 1)) / 1000, 's', {
      atMost: 5,
    });
  }
  const project = join(folder, 'report.almanac');
  await window.willChoose(project);
  await window.menu('saveAs');
  await page.waitForFunction(() => document.title.startsWith('report'));
  const seconds = (await timeOf(() => almanac('report', project, join(folder, 'cli.docx')), 3)) / 1000;
  report('30 figures to docx, on the command line', seconds, 's', { atMost: 5 });

  await addResults(window, 190);
  await window.menu('showReport');
  await page.locator('.report-picture img').first().waitFor({ state: 'attached' });
  await page.waitForTimeout(1000);
  const gaps = await page.evaluate(async () => {
    const scroller = document.querySelector('.report-scroll');
    const frames: number[] = [];
    for (let frame = 0, last = performance.now(); frame < 600; frame++) {
      scroller.scrollTop += frame < 300 ? 30 : 300;
      await new Promise(requestAnimationFrame);
      frames.push(-last + (last = performance.now()));
    }
    return frames.toSorted((a, b) => a - b);
  });
  report('200 results: frame while scrolling, 95th percentile', gaps[Math.floor(gaps.length * 0.95)], 'ms', {
    atMost: 34,
  });
  report('200 results: longest frame', gaps.at(-1), 'ms', { atMost: 100 });
  await window.kill();
}

await redraw('400 rows', join(examples, 'building-cost.csv'), ['floor_area', 'cost']);
const large = join(folder, 'large.csv');
writeCsv(large, 1_000_000, fixed, 2);
await redraw('1,000,000 rows', large, ['x1', 'x2']);
await reports();
rmSync(folder, { recursive: true, force: true });
