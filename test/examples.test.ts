import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readTable } from '@main/formats/read-table';
import { runProcedure } from '@main/procedures/run-procedure';
import { examples } from '@shared/examples';
import { importOptionsSchema } from '@shared/import/options';
import { silentContext } from '@shared/jobs/context';
import { isMessageKey } from '@shared/locales/catalogue';
import { applyChange } from '@shared/table/change';
import { expect, test } from 'vitest';
import { examples as folder, root } from './support/cli';
import { scratchFolder } from './support/scratch';
import { expectWrittenUp } from './support/write-up';

/** What each example's summary and docs/examples.md promise. */
const PROMISES = {
  midges: { atLeast: { testAccuracy: 0.85 }, blocks: ['confusion'] },
  'building-cost': { atLeast: { testR2: 0.93 }, blocks: ['predicted:cost'] },
  'transformer-gases': { atLeast: { testAccuracy: 0.9 }, blocks: ['confusion'] },
  'height-anomaly': { atLeast: { testR2: 0.99 }, blocks: ['learning-curve', 'response-map'] },
  'line-cost': { atLeast: { testR2: 0.95 }, blocks: ['predicted:total'] },
  'liver-fibrosis': { atLeast: { testAuc: 0.84 }, blocks: ['roc'] },
  'steel-strip': { atLeast: { testR2: 0.9 }, blocks: ['predicted:elongation', 'importance'] },
  'industrial-shares': { atLeast: { series: 3 }, blocks: ['combination:1.1', 'grey:1.3'] },
  'labour-productivity': { atLeast: { P: 1, forecast1: 17 }, blocks: ['grey-equation', 'grey-residuals'] },
  'drug-sales': { atLeast: { forecast1: 1400 }, blocks: ['network', 'backtest'] },
  'daily-load': { atLeast: { series: 40, naiveMase: 1 }, blocks: ['overview'] },
  'reservoir-inflow': { atLeast: { nse: 0.98 }, blocks: ['hydrograph', 'peaks'] },
  'credit-risk': { atLeast: { testAccuracy: 0.65 }, blocks: ['fusions', 'densities'] },
  'telecom-churn': { atLeast: { testAccuracy: 0.85, learners: 3 }, blocks: ['leaderboard'] },
  'churn-rules': { atLeast: { testAccuracy: 0.85 }, blocks: ['tree', 'rules'] },
  'taxi-passages': { atLeast: { purity: 0.95, strays: 5 }, blocks: ['strays', 'u-matrix'] },
  'gene-expression': { atLeast: { adjustedRand: 0.95 }, blocks: ['planes', 'map-clusters'] },
  'iris-starts': { atLeast: { purity: 0.83 }, blocks: ['starts'] },
  'chaotic-noise': { atLeast: { series: 1 }, blocks: ['backtest'] },
  'early-warning': { atLeast: { testAuc: 0.85 }, blocks: ['comparison', 'weight-search'] },
  'land-use': { atLeast: { testR2: 0.9 }, blocks: ['index', 'trend', 'held-out'] },
  'oil-projects': { atLeast: { testAccuracy: 0.85 }, blocks: ['appraisal', 'npv-sensitivity', 'judged'] },
  transport: { atLeast: { testR2: 0.9 }, blocks: ['predicted:freight'] },
  genes: { atLeast: { testAccuracy: 0.9 }, blocks: ['score-plot'] },
  'steel-surface': { atLeast: { testAccuracy: 0.85 }, blocks: ['defect-map'] },
  digits: { atLeast: { testAccuracy: 0.9 }, blocks: ['comparison', 'filters', 'feature-maps'] },
  gestures: { atLeast: { testAccuracy: 0.95 }, blocks: ['rejection'] },
  'cancer-prognosis': { atLeast: { testCIndex: 0.72 }, blocks: ['roc', 'risk-curves', 'individual-curves'] },
  'service-requests': { atLeast: { testAccuracy: 0.85 }, blocks: ['precision-recall', 'terms', 'plain-bp'] },
  'river-level': { atLeast: { nse: 0.98, stationsOver: 1 }, blocks: ['exceedance', 'map'] },
};

test.each(examples)(
  '$id runs and predicts well',
  async ({ id, title, file, variables, before = [], procedure, options }) => {
    let { table } = await readTable(join(folder, file), importOptionsSchema.parse({}), silentContext);
    expect(table.columns.map(({ name }) => name)).toEqual(Object.keys(variables));
    expect(isMessageKey(`${title}.help`)).toBe(true);
    for (const step of before) {
      table = applyChange(table, (await runProcedure({ ...step, table }, silentContext)).change ?? {});
    }
    const { result } = await runProcedure({ procedure, table, options }, silentContext);
    expectWrittenUp(result);
    expect(result.verdict).not.toBe('worse');
    expect(result.blocks.map((block) => block.id)).toEqual(expect.arrayContaining(PROMISES[id].blocks));
    for (const [measure, least] of Object.entries<number>(PROMISES[id].atLeast)) {
      expect(result.measures[measure], measure).toBeGreaterThanOrEqual(least);
    }
  },
);

test('the simulated files are what the script writes', () => {
  const fresh = scratchFolder();
  execFileSync(process.execPath, [join(root, 'scripts', 'make-examples.mjs'), fresh]);
  const files = readdirSync(fresh);
  const measured = ['midges.csv', 'drug-sales.csv', 'iris.csv'];
  expect(new Set([...files, ...measured])).toEqual(new Set(examples.map(({ file }) => file)));
  for (const file of files)
    expect(readFileSync(join(folder, file), 'utf8')).toBe(readFileSync(join(fresh, file), 'utf8'));
});
