import { existsSync } from 'node:fs';
import { basename, delimiter } from 'node:path';
import { grey } from '@main/core/series/grey';
import { shared } from '../support/cli';
import {
  fuldaMeasures,
  GREY_EXAMPLE,
  henon,
  lorenz,
  m3,
  m3Peers,
  phaseMeasures,
  readFile,
  scoreCollection,
} from '../support/series';
import { report } from './report';

const rounded = (value: number) => Number(value.toFixed(4));

function reportWithin(name: string, value: number, unit: string, low: number, high: number) {
  report(name, value, unit, { atLeast: rounded(low) });
  report(name, value, unit, { atMost: rounded(high) });
}

if (existsSync(shared)) {
  const table = await m3(shared);
  const auto = await scoreCollection(table);
  report('M3 yearly, auto: sMAPE', auto.smape, '', { atMost: 15.8 });
  report('M3 yearly, auto: MASE', auto.mase, '', { atMost: 2.58 });
  reportWithin('M3 yearly, auto: 80% intervals cover', 100 * auto.coverage80, '%', 76, 84);
  reportWithin('M3 yearly, auto: 95% intervals cover', 100 * auto.coverage95, '%', 92, 97);
  report("M3 yearly, auto with backtests: CPU time (half of R's ets)", auto.seconds, 's', {
    atMost: m3Peers(shared).ets.seconds / 2,
  });
  for (const method of ['theta', 'ets', 'gm11', 'volterra']) {
    const { smape, mase } = await scoreCollection(table, { method });
    report(`M3 yearly, ${method}: sMAPE`, smape, '');
    report(`M3 yearly, ${method}: MASE`, mase, '');
  }
  const { nse, linearNse, persistenceNse } = await fuldaMeasures(shared);
  report('Fulda, one day ahead: NSE against persistence', nse, '', { atLeast: rounded(persistenceNse) });
  report('Fulda, one day ahead: NSE against the linear model', nse, '', { atLeast: rounded(linearNse) });
}

// Other collections in M3's form, with six test values to a series.
for (const path of process.env.ALMANAC_COLLECTIONS?.split(delimiter) ?? []) {
  const { series, seconds: _seconds, ...scores } = await scoreCollection(await readFile(path));
  for (const [name, value] of Object.entries(scores)) report(`${basename(path)}, ${series} series: ${name}`, value, '');
}

const { a, b } = grey(Float64Array.from(GREY_EXAMPLE.values), 1, true);
report(
  'GM(1,1): largest difference from the published a and b',
  Math.max(Math.abs(a - GREY_EXAMPLE.a), Math.abs(b - GREY_EXAMPLE.b)),
  '',
  { atMost: 1e-4 },
);
for (const [name, values, known] of [
  ['Hénon', henon(5000), 1.21],
  ['Lorenz', lorenz(10_000), 2.05],
] as const) {
  const { correlationDimension } = await phaseMeasures(values);
  reportWithin(`${name}: correlation dimension`, correlationDimension, '', 0.9 * known, 1.1 * known);
}
