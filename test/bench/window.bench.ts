// Times what a user waits for in the real window. On Linux that is the packaged app.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { examples } from '../support/cli';
import { startLongTraining } from '../support/long-training';
import { PACKAGED, packageForLinux } from '../support/packaged';
import { AppWindow } from '../support/window';
import { fixed, writeCsv } from './large-csv';
import { median, report } from './report';

const folder = mkdtempSync(join(tmpdir(), 'almanac-bench-'));
const packaged = process.platform === 'linux' ? (packageForLinux(), PACKAGED.app) : undefined;
const launch = (files: string[] = []) =>
  AppWindow.launch({ profile: mkdtempSync(join(folder, 'profile-')), packaged, files });

async function repeat(times: number, measure: (run: number) => Promise<number>) {
  const values: number[] = [];
  for (let run = 0; run < times; run++) values.push(await measure(run));
  return median(values);
}

/** From the user's last key or click until the condition holds in the page, by the page's own clock. */
async function timeUntil({ page }: AppWindow, act: () => Promise<unknown>, condition: string) {
  await page.evaluate(`{
    let acted;
    for (const type of ['click', 'keydown']) addEventListener(type, (event) => (acted = event.timeStamp), true);
    window.waited = new Promise((resolve, reject) => {
      setTimeout(() => reject(new Error('Gave up waiting')), 30000);
      const timer = setInterval(() => acted && (${condition}) && (clearInterval(timer), resolve(performance.now() - acted)), 2);
    });
    undefined;
  }`);
  await act();
  return page.evaluate<number>('window.waited');
}

const cellText = (row: number, column: number) =>
  `document.querySelector('[row-index="${row}"] [aria-colindex="${column + 2}"]')?.innerText`;

async function startUp() {
  const seconds = await repeat(5, async () => {
    const started = Date.now();
    const window = await launch();
    // The start page is the first content, and its buttons work as soon as it is drawn.
    await window.page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length > 0);
    const painted = await window.page.evaluate(
      () => performance.timeOrigin + performance.getEntriesByName('first-contentful-paint')[0].startTime,
    );
    await window.kill();
    return (painted - started) / 1000;
  });
  report('Launch to a usable start page', seconds, 's', { atMost: 1 });
}

async function stopAndCancel() {
  const window = await launch();
  await window.importFile(join(examples, 'building-cost.csv'));
  for (const button of ['Cancel', 'Stop and keep the best']) {
    const waited = await repeat(5, async () => {
      await startLongTraining(window);
      const press = () => window.dialog.getByRole('button', { name: button }).click();
      const time = await timeUntil(window, press, `!document.querySelector('.job-panel')`);
      if (button === 'Cancel') await window.confirm('Cancel');
      return time;
    });
    report(`Training: ${button}`, waited, 'ms', { atMost: 200 });
  }
  await window.kill();
}

function longestFrameWhileScrolling({ page }: AppWindow) {
  return page.evaluate(async () => {
    const viewport = [...document.querySelectorAll('.data-grid *')].find(
      (element) =>
        element.scrollHeight > 100_000 &&
        element.clientHeight < 1000 &&
        getComputedStyle(element).overflowY !== 'visible' &&
        getComputedStyle(element).overflowY !== 'hidden',
    );
    const frames: number[] = [];
    for (let last = await new Promise<number>(requestAnimationFrame); frames.length < 200;) {
      viewport.scrollTop += 78;
      const now = await new Promise<number>(requestAnimationFrame);
      frames.push(now - last);
      last = now;
    }
    viewport.scrollTop = 0;
    return frames.sort((a, b) => a - b)[190];
  });
}

async function largeTable(rows: number) {
  const [csv, project] = [join(folder, `${rows}.csv`), join(folder, `${rows}.almanac`)];
  const name = `${rows.toLocaleString('en')} x 40`;
  writeCsv(csv, rows, fixed);
  const window = await launch();
  const { app, page } = window;
  await window.willChoose(csv);
  await window.menu('importData');
  const importButton = window.dialog.getByRole('button', { name: 'Import', exact: true });
  await importButton.click({ trial: true });
  await app.evaluate(() =>
    (globalThis.stalls = process.getBuiltinModule('node:perf_hooks').monitorEventLoopDelay()).enable(),
  );
  report(
    `${name}: Import to rows on screen`,
    await timeUntil(window, () => importButton.click(), cellText(0, 0)),
    'ms',
  );
  report(
    `${name}: longest stall of the main process meanwhile`,
    await app.evaluate(() => globalThis.stalls.max / 1e6),
    'ms',
  );
  report(`${name}: main process's peak memory`, await app.evaluate(() => process.resourceUsage().maxRSS / 1024), 'MB', {
    atMost: 1024,
  });
  report(`${name}: 95th-percentile frame while scrolling`, await longestFrameWhileScrolling(window), 'ms');

  const edit = await repeat(9, async (run) => {
    await window.cell(run, 1).click();
    await page.keyboard.type(`${run + 1}`);
    return timeUntil(window, () => page.keyboard.press('Enter'), `${cellText(run, 1)} === '${run + 1}'`);
  });
  const save = await repeat(9, (row) =>
    page.evaluate(
      async (edit) => {
        const { value: state } = await globalThis.almanac.request('window.state');
        const started = performance.now();
        await globalThis.almanac.request('dataset.edit', { view: { datasetId: state.items[0].id, filters: [] }, edit });
        return performance.now() - started;
      },
      { kind: 'type', row: row * 5000, column: 0, text: '1' },
    ),
  );
  report(`${name}: an edit is on disk`, save, 'ms', { atMost: 50 });
  report(`${name}: Enter to the saved value on screen`, edit, 'ms');

  const sort = await repeat(3, async (run) => {
    await window.cell(0, run + 2).click();
    return timeUntil(window, () => window.button('Sort ascending').click(), `Number(${cellText(0, run + 2)}) < -999.5`);
  });
  report(`${name}: sort`, sort, 'ms', { atMost: 1000 });

  await window.willChoose(project);
  await window.menu('saveAs');
  await page.getByText('All changes saved').waitFor();
  await window.kill();
  const reopen = await repeat(3, async () => {
    const again = await launch();
    await again.willChoose(project);
    const time = await timeUntil(again, () => again.button('Open Project…').click(), cellText(0, 0));
    await again.kill();
    return time;
  });
  report(`${name}: reopen to rows on screen`, reopen, 'ms', { atMost: 1000 });
}

await startUp();
await stopAndCancel();
for (const rows of [50_000, 500_000]) await largeTable(rows);
rmSync(folder, { recursive: true, force: true });
