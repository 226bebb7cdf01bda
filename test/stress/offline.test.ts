import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { examples, root } from '../support/cli';
import { requestsOf } from '../support/requests';
import { scratchFile, scratchFolder } from '../support/scratch';
import { AppWindow } from '../support/window';

const COSTS = join(examples, 'building-cost.csv');
const canTrace = spawnSync('strace', ['true']).status === 0;
/** Every process and thread is followed, so Node's sockets in workers count as much as Chromium's. */
const traceTo = (log: string) => [
  '-f',
  '-qq',
  '--seccomp-bpf',
  '-e',
  'trace=connect,sendto,sendmsg,sendmmsg',
  '-s',
  '0',
  '-o',
  log,
];
const addressesIn = (log: string) => readFileSync(log, 'latin1').match(/sa_family=AF_INET6?, [^}]*/g) ?? [];

test.runIf(canTrace)('a whole job in the window addresses nothing on any network', async () => {
  const folder = scratchFolder();
  const [calls, netLog] = [join(folder, 'calls'), join(folder, 'net.json')];
  const command = ['strace', ...traceTo(calls), process.env.ALMANAC_ELECTRON].map((word) => `'${word}'`).join(' ');
  const traced = scratchFile('traced', `#!/bin/sh\nexec ${command} "$@" '--log-net-log=${netLog}'\n`);
  chmodSync(traced, 0o755);
  const window = await AppWindow.launch({ profile: scratchFolder(), executable: traced });
  onTestFinished(() => window.kill());
  const { request, job, run } = requestsOf(window);

  await window.importFile(COSTS);
  await window.willChoose(join(folder, 'cost.almanac'));
  await window.menu('saveAs');
  await window.cell(0, 6).click();
  await window.page.keyboard.type('mispeled wrods\n');
  const [{ id }] = (await request('window.state')).items;
  await run('network', id, { target: ['cost'] });
  await window.button('BP Neural Network: cost').first().click();
  await window.page.locator('.chart svg').first().waitFor();
  for (const format of ['docx', 'pdf']) {
    await window.willChoose(join(folder, `report.${format}`));
    expect(existsSync(await job('report.export', { format, title: 'Costs', language: 'zh' }))).toBe(true);
  }

  // The one call that the trace must show, or else it is blind.
  const server = createServer((_, response) => response.end());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  const { port } = server.address();
  await window.app.evaluate((_, url) => fetch(url).then(() => {}), `http://127.0.0.1:${port}/`);
  await window.app.close();

  expect(addressesIn(calls)).toEqual([expect.stringContaining(`htons(${port})`)]);
  const { events } = JSON.parse(readFileSync(netLog, 'utf8'));
  expect(events.filter(({ params }) => params?.host || /^(https?|wss?):/.test(params?.url))).toEqual([]);
});

test.runIf(canTrace)('nor does a job on the command line, with its drawing', () => {
  const folder = scratchFolder();
  const [calls, project] = [join(folder, 'calls'), join(folder, 'cost.almanac')];
  for (const args of [
    ['run', 'network', COSTS, '--target', 'cost', '--project', project],
    ['report', project, join(folder, 'report.docx')],
  ]) {
    const command = [process.execPath, join(root, 'out', 'main', 'cli.js'), ...args];
    expect(spawnSync('strace', [...traceTo(calls), ...command]).status).toBe(0);
    expect(addressesIn(calls)).toEqual([]);
  }
});
