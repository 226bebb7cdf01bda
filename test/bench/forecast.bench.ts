import { existsSync } from 'node:fs';
import { basename, delimiter } from 'node:path';
import { createRandom, normal } from '@main/core/random';
import { grey } from '@main/core/series/grey';
import { runProcedure } from '@main/procedures/run-procedure';
import { sequence } from '@shared/arrays/numbers';
import { silentContext } from '@shared/jobs/context';
import { numberColumn, tableOf } from '@shared/table/table';
import { shared } from '../support/cli';
import {
  chineseSeries,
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
  report('M3 yearly, auto: sMAPE', auto.smape, '', { atMost: 15.5 });
  report('M3 yearly, auto: MASE', auto.mase, '', { atMost: 2.6 });
  reportWithin('M3 yearly, auto: 80% intervals cover', 100 * auto.coverage80, '%', 76, 84);
  reportWithin('M3 yearly, auto: 95% intervals cover', 100 * auto.coverage95, '%', 92, 97);
  report("M3 yearly, auto with backtests: CPU time (half of R's ets)", auto.seconds, 's', {
    atMost: m3Peers(shared).ets.seconds / 2,
  });
  // Each of these is known by its fingerprints, and forecast by the one network that never saw it.
  const chinese = await scoreCollection(await chineseSeries(shared));
  report('Chinese series, auto, cross-validated: sMAPE', chinese.smape, '', { atMost: 25.2 });
  report('Chinese series, auto, cross-validated: MASE', chinese.mase, '', { atMost: 4.7 });
  reportWithin('Chinese series, auto: 95% intervals cover', 100 * chinese.coverage95, '%', 92, 97);
  const arima = await scoreCollection(table, { method: 'arima' });
  report('M3 yearly, arima: sMAPE', arima.smape, '');
  report('M3 yearly, arima: MASE', arima.mase, '');
  report("M3 yearly, arima with backtests: CPU time (half of R's auto.arima without)", arima.seconds, 's', {
    atMost: m3Peers(shared)['auto.arima'].seconds / 2,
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

for (const [name, length, period] of [
  ['30 years', 30, 1],
  ['60 quarters', 60, 4],
  ['144 months', 144, 12],
] as const) {
  const random = createRandom(1);
  let level = 100;
  const values = sequence(
    length,
    (t) => (level += 1 + 2 * normal(random)) * (1 + 0.1 * Math.sin((2 * Math.PI * t) / period)),
  );
  for (const method of ['auto', 'arima']) {
    const request = {
      procedure: 'forecast',
      table: tableOf([numberColumn('y', values)]),
      options: { target: ['y'], method, period },
    };
    await runProcedure(request, silentContext);
    const before = process.cpuUsage();
    await runProcedure(request, silentContext);
    const { user, system } = process.cpuUsage(before);
    report(
      `${name}, ${method} with its backtest: CPU time`,
      (user + system) / 1e6,
      's',
      method === 'auto' ? { atMost: 0.2 } : undefined,
    );
  }
}

// Other collections in M3's form. A path that ends in @4 or @12 holds quarters or months.
for (const entry of process.env.ALMANAC_COLLECTIONS?.split(delimiter) ?? []) {
  const [, path, period = 1] = /^(.*?)(?:@(\d+))?$/.exec(entry);
  const { series, ...scores } = await scoreCollection(await readFile(path), { period: Number(period) });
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
