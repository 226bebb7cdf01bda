// Set ALMANAC_PYTHON to a Python with pandas to time it beside ours.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { previewImport } from '@main/formats/preview';
import { readTable } from '@main/formats/read-table';
import { silentContext } from '@shared/jobs/context';
import { fixed, mixed, random, writeCsv } from './large-csv';
import { median, report, timeOf } from './report';

const cpuSeconds = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;

/** Each reading has a fresh process, as a user's has, which also gives its peak memory. */
if (process.argv[2]) {
  const started = cpuSeconds();
  await readTable(process.argv[2], {}, silentContext);
  console.log(JSON.stringify({ seconds: cpuSeconds() - started, megabytes: process.resourceUsage().maxRSS / 1024 }));
  process.exit();
}

function measure(command, args) {
  const runs = Array.from({ length: 3 }, () => JSON.parse(spawnSync(command, args, { encoding: 'utf8' }).stdout));
  return { seconds: median(runs.map(({ seconds }) => seconds)), megabytes: runs[0].megabytes };
}

const PANDAS = `import sys, time, pandas
started = time.process_time()
pandas.read_csv(sys.argv[1])
print('{"seconds": %f}' % (time.process_time() - started))`;

const folder = mkdtempSync(join(tmpdir(), 'almanac-bench-'));
const path = join(folder, 'large.csv');
const python = process.env.ALMANAC_PYTHON;
const cases = [
  ['50,000 x 40, 4 decimals', 50_000, fixed],
  ['500,000 x 40, 4 decimals', 500_000, fixed],
  ['500,000 x 40, with dates, text and NA', 500_000, mixed],
  ['200,000 x 40, 17 digits', 200_000, () => String(random() * 100)],
] as const;
for (const [name, rows, cell] of cases) {
  writeCsv(path, rows, cell);
  const ours = measure(process.execPath, [process.argv[1], path]);
  report(`CSV ${name}: CPU time`, ours.seconds, 's');
  report(`CSV ${name}: peak memory`, ours.megabytes, 'MB', { atMost: 1024 });
  const preview = () => previewImport({ sources: [path], part: 0, remembered: [] }, silentContext);
  report(`CSV ${name}: preview`, await timeOf(preview), 'ms');
  if (python)
    report(`CSV ${name}: against pandas`, ours.seconds / measure(python, ['-c', PANDAS, path]).seconds, 'x', {
      atMost: 2,
    });
}
rmSync(folder, { recursive: true });
