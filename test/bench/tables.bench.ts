import { createRandom } from '@main/core/random';
import { runProcedure } from '@main/procedures/run-procedure';
import { silentContext } from '@shared/jobs/context';
import { numberColumn, tableOf, textColumn } from '@shared/table/table';
import { report, timeOf } from './report';

const ROWS = 500_000;
const random = createRandom(1);
const each = <T>(value: () => T) => Array.from({ length: ROWS }, value);
const draw = (count: number) => Math.floor(random() * count);
const table = {
  ...tableOf([
    textColumn(
      'region',
      each(() => `地区${draw(31)}`),
    ),
    textColumn(
      'industry',
      each(() => `行业${draw(20)}`),
    ),
    numberColumn(
      'year',
      each(() => 2005 + draw(20)),
    ),
    numberColumn(
      'sales',
      each(() => (random() < 0.02 ? NaN : 1000 * random())),
    ),
    numberColumn(
      'wages',
      each(() => 100 * random()),
    ),
  ]),
  structure: { unit: [], time: ['year'], chosen: true },
};

const byYear = { rows: ['region'], columns: ['year'], values: ['sales'] };
const jobs = {
  'regions by years': byYear,
  'nested, two values, all totals': {
    ...byYear,
    rows: ['region', 'industry'],
    values: ['sales', 'wages'],
    totals: 'both',
  },
  medians: { ...byYear, statistic: 'median' },
  'shares, growth and ranks': { ...byYear, show: ['value', 'share', 'growth', 'rank'] },
  'refused as too long': { rows: ['wages'], values: ['sales'] },
};
for (const [name, options] of Object.entries(jobs)) {
  const run = () => runProcedure({ procedure: 'table', table, options }, silentContext);
  report(
    `table, ${name}, ${ROWS} rows`,
    await timeOf(() => (name.startsWith('refused') ? run().catch(String) : run()), 3),
    'ms',
  );
}
