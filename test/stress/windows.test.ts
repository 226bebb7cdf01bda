import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { SetupError } from '../../scripts/setup/process.mjs';
import { windowsNode } from '../../scripts/setup/wine.mjs';
import { root } from '../support/cli';
import { scratchFolder } from '../support/scratch';

test.for(['test/cli/', 'test/project/', 'test/formats/'])(
  '%s passes on Node for Windows, under Wine',
  async (folder, { skip }) => {
    const { node, env } = await windowsNode().catch((error) => {
      if (!(error instanceof SetupError)) throw error;
      console.warn(`The Windows tests are skipped: ${error.message}.`);
      return skip();
    });
    // Node for Windows cannot write to a pipe of the host's.
    const log = join(scratchFolder(), 'vitest.log');
    const output = openSync(log, 'w');
    const vitest = ['node_modules/vitest/vitest.mjs', 'run', '--project', 'unit', '--testTimeout', '300000', folder];
    const child = spawn('wine', [node, ...vitest], {
      cwd: root,
      env: { ...env, NO_COLOR: '1' },
      stdio: ['ignore', output, output],
    });
    const [code] = await once(child, 'exit');
    const report = readFileSync(log, 'utf8');
    expect(code, report).toBe(0);
    expect(report).toMatch(/Tests +\d+ passed/);
    console.log(folder, /Tests .*/.exec(report)[0]);
  },
);
