import { expect, test } from 'vitest';
import { scratchFile } from '../support/scratch';
import { freshWindow } from '../support/shared-window';

const ROWS = 1200;

async function openLargeTable() {
  const lines = Array.from({ length: ROWS }, (_, row) => `${'ab'[row % 2]},${row / 8},${Math.sin(row) + row / 400}`);
  const window = await freshWindow();
  await window.importFile(scratchFile('large.csv', `kind,x,y\n${lines.join('\n')}`));
  return window;
}

async function keepChart(window, spec) {
  await window.page.evaluate(async (wanted) => {
    const [{ id: datasetId }] = (await globalThis.almanac.request('window.state')).value.items;
    await globalThis.almanac.request('chart.keep', { chart: { datasetId, spec: wanted, style: {} } });
  }, spec);
  await window.page.locator('.entry').last().click();
}

test('a crowd of points is drawn whole and can be selected, and equal bars get few ticks', async () => {
  const window = await openLargeTable();
  const { page } = window;
  const stamped = () =>
    page
      .locator('.crowd polyline')
      .evaluateAll((lines: SVGPolylineElement[]) => lines.map(({ points }) => points.length));
  await keepChart(window, { type: 'scatter', x: ['x'], y: ['y'], colour: ['kind'] });
  await expect.poll(stamped).toEqual([ROWS / 2, ROWS / 2]);

  const area = await page.locator('.chart .nsewdrag').boundingBox();
  await page.mouse.move(area.x + area.width / 2, area.y + 2);
  await page.mouse.down();
  await page.mouse.move(area.x + area.width - 2, area.y + area.height - 2, { steps: 4 });
  await page.mouse.up();
  await expect.poll(async () => (await stamped()).length).toBe(4);
  const [, first, , second] = await stamped();
  expect(Math.abs(first + second - ROWS / 2)).toBeLessThan(10);

  await keepChart(window, { type: 'bar', x: ['kind'] });
  await page.locator('.chart .bars').waitFor();
  expect(await page.locator('.chart .ytick').count()).toBeLessThan(20);
});
