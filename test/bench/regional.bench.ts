// Two-way effects beside R's plm, and a map of 2,800 counties. Set ALMANAC_RSCRIPT to an Rscript that has plm.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createRandom, normal } from '@main/core/random';
import { readTable } from '@main/formats/read-table';
import { runProcedure } from '@main/procedures/run-procedure';
import { silentContext } from '@shared/jobs/context';
import { gridOfCells } from '../support/boundaries';
import { AppWindow } from '../support/window';
import { median, report, timeOf } from './report';

const folder = mkdtempSync(join(tmpdir(), 'almanac-bench-'));
const random = createRandom(1);
const inputs = Array.from({ length: 10 }, (_, at) => `x${at + 1}`);
const read = async (path: string) => (await readTable(path, {}, silentContext)).table;

function written(name: string, text: string) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const PLM = `
  suppressMessages(library(plm))
  d <- pdata.frame(read.csv(commandArgs(TRUE)[1]), index = c("firm", "year"))
  fit <- function() plm(y ~ ${inputs.join(' + ')}, d, model = "within", effect = "twoways")
  seconds <- function(work) median(replicate(3, system.time(work())[["elapsed"]]))
  cat(seconds(fit), seconds(function() vcovHC(fit(), method = "arellano")), coef(fit())[1])`;

async function panel(name: string, share: number) {
  const lines = Array.from({ length: 100_000 }, (_, row) => {
    const x = inputs.map(() => normal(random));
    return [
      `F${Math.floor(row / 20)}`,
      2000 + (row % 20),
      ...[x[0] - x[1] + normal(random), ...x].map((value) => value.toFixed(5)),
    ].join();
  }).filter(() => random() < share);
  const path = written('panel.csv', [['firm', 'year', 'y', ...inputs].join(), ...lines].join('\n'));
  const request = {
    procedure: 'panel',
    table: await read(path),
    options: { target: ['y'], inputs, by: ['firm'], time: ['year'] },
  };
  const seconds = (await timeOf(() => runProcedure(request, silentContext))) / 1000;
  report(`Two-way effects, ${name}, with all tests`, seconds, 's', { atMost: 1 });
  if (!process.env.ALMANAC_RSCRIPT) return;
  const [alone, clustered, slope] = execFileSync(process.env.ALMANAC_RSCRIPT, [written('plm.R', PLM), path], {
    encoding: 'utf8',
  })
    .split(' ')
    .map(Number);
  const { measures } = (await runProcedure(request, silentContext)).result;
  report('  plm, the fit alone', alone, 's');
  report('  plm, with clustered errors', clustered, 's');
  report('  against plm with clustered errors', seconds / clustered, 'x', { atMost: 0.5 });
  report('  difference in a slope', Math.abs(slope - measures['x1.b']), '', { atMost: 1e-6 });
}

async function counties() {
  const { features, ...collection } = gridOfCells(56, 50, 17);
  const boundaries = written('counties.geojson', JSON.stringify({ ...collection, features }));
  const data = written(
    'values.csv',
    [
      'county,value',
      ...features.map(({ properties }) => `${properties.name},${Math.exp(normal(random)).toFixed(4)}`),
    ].join('\n'),
  );
  report('2,800 counties, 193,000 points: reading', (await timeOf(() => read(boundaries), 3)) / 1000, 's');
  const moran = {
    procedure: 'moran',
    table: await read(data),
    options: { by: ['county'], boundaries: 'counties' },
    tables: { boundaries: await read(boundaries) },
  };
  report(
    '  Moran’s I, global and local, with its map',
    (await timeOf(() => runProcedure(moran, silentContext), 3)) / 1000,
    's',
  );

  const window = await AppWindow.launch({ profile: join(folder, 'profile') });
  const { page, dialog } = window;
  await window.importFile(boundaries);
  await window.importFile(data);
  await window.menu('chart:map');
  for (const name of ['county', 'value'])
    await dialog.getByRole('listbox').first().getByRole('option', { name, exact: true }).dblclick();
  await dialog.locator('.figure-image img').waitFor();
  await window.confirm('OK');
  const times = [];
  for (let round = 0; round < 5; round++) {
    await page.locator('svg.map').waitFor();
    await window.menu('showStart');
    await page.locator('svg.map').waitFor({ state: 'detached' });
    await page.waitForTimeout(500);
    const drawn = async () => {
      await window.menu('showChart');
      await page.evaluate(async () => {
        while (!document.querySelector('svg.map')) await new Promise(requestAnimationFrame);
        for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      });
    };
    times.push(await timeOf(drawn, 1));
  }
  report('  from the stored data to the painted map', median(times) / 1000, 's', { atMost: 1 });
  await window.kill();
}

await panel('5,000 firms × 20 years', 1);
await panel('with a fifth missing', 0.8);
await counties();
rmSync(folder, { recursive: true, force: true });
