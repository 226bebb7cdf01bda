import { execFile, execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, onTestFinished, test } from 'vitest';
import { root } from '../support/cli';
import { scratchFolder } from '../support/scratch';

const NAME = `node-v24.16.0-linux-${process.arch}`;

/** Asks for Node 24 on a system without micromamba, from a local stand-in for the download site. */
async function obtainNode(checksumOf: (archive: Buffer) => string) {
  const folder = scratchFolder();
  mkdirSync(join(folder, NAME, 'bin'), { recursive: true });
  writeFileSync(join(folder, NAME, 'bin', 'node'), 'the runtime');
  const archive = execFileSync('tar', ['-cz', NAME], { cwd: folder });
  const server = createServer(({ url }, response) =>
    response.end(url.endsWith('.txt') ? `${checksumOf(archive)}  ${NAME}.tar.gz\n` : archive),
  );
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  onTestFinished(() => void server.close());
  for (const tool of ['tar', 'gzip'])
    symlinkSync(String(execFileSync('sh', ['-c', `command -v ${tool}`])).trim(), join(folder, tool));
  const env = {
    PATH: folder,
    ALMANAC_CACHE: join(folder, 'cache'),
    NODEJS_ORG_MIRROR: `http://127.0.0.1:${server.address().port}`,
  };
  const script = `import('./scripts/setup/node.mjs').then((m) => m.obtainNode()).then(console.log, (error) => console.log(error.message))`;
  return (await promisify(execFile)(process.execPath, ['-e', script], { cwd: root, env })).stdout.trim();
}

describe.runIf(process.platform === 'linux')('the launcher', () => {
  test('downloads and unpacks Node', async () => {
    const path = await obtainNode((archive) => createHash('sha256').update(archive).digest('hex'));
    expect(readFileSync(path, 'utf8')).toBe('the runtime');
  });

  test('refuses a download that fails its checksum, and says what to install', async () => {
    expect(await obtainNode(() => '0'.repeat(64))).toMatch(/^Install Node\.js 24[^\n]*$/);
  });

  test('without a display, says so and runs the example in the terminal', () => {
    const env = { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '', LC_ALL: 'en_US.UTF-8' };
    const { status, stdout, stderr } = spawnSync(process.execPath, ['scripts/launch.mjs', 'start'], {
      cwd: root,
      env,
      encoding: 'utf8',
    });
    expect([status, stderr]).toEqual([0, expect.stringContaining('There is no display')]);
    expect(stdout).toContain('RMSE');
  });
});
