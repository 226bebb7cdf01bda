// No test file reads or writes the user's checkpoints, or another test file's.
import { randomUUID } from 'node:crypto';
import { rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

const folder = join(tmpdir(), `almanac-test-${randomUUID()}`);
process.env.ALMANAC_CHECKPOINTS = folder;
afterAll(() => rmSync(folder, { recursive: true, force: true }));
