import { join } from 'node:path';
import { rowsWhere, takeRows } from '@shared/table/rows';
import { tableOf, textColumn } from '@shared/table/table';
import { shared } from '../support/cli';
import { fitNetwork, simulate, tableFrom } from '../support/modelling';
import { report } from './report';
import { crossValidate, geometricMean, suite, sum, tableOfSet } from './tabular';

const NOISE_RUNS = 100;

const results = [];
for (const { file, task, target, rows, peers } of suite) {
  const table = await tableOfSet({ file });
  const { squares, wrong, covered, seconds } = await crossValidate(table, target, fitNetwork);
  const fitOnly = await crossValidate(table, target, (train, options) =>
    fitNetwork(train, { ...options, validation: 'none' }),
  );
  const error = task === 'regression' ? Math.sqrt(squares / rows) : wrong / rows;
  const ratios = Object.fromEntries(
    Object.entries(peers).map(([peer, { score }]) => [peer, error / (task === 'regression' ? score : 1 - score)]),
  );
  results.push({
    task,
    ratios,
    coverage: covered / rows,
    seconds,
    fitSeconds: fitOnly.seconds,
    nnetSeconds: peers['nnet-tuned'].seconds,
  });
  report(
    `${file}: error ${error.toPrecision(4)} in ${seconds.toFixed(2)} s, against nnet`,
    ratios['nnet-tuned'],
    'times',
  );
}
for (const peer of Object.keys(suite[0].peers)) {
  const ratio = geometricMean(results.map(({ ratios }) => ratios[peer]));
  report(`Error against ${peer}, geometric mean`, ratio, 'times', { atMost: peer === 'nnet-tuned' ? 0.87 : 1 });
}
const ofNnet = (key: string) =>
  sum(results.map((result) => result[key])) / sum(results.map(({ nnetSeconds }) => nnetSeconds));
report('CPU time against nnet: tuning and fitting', ofNnet('fitSeconds'), 'times', { atMost: 0.2 });
report('CPU time against nnet: with the default validation too', ofNnet('seconds'), 'times', { atMost: 0.2 });
const coverages = results.filter(({ task }) => task === 'regression').map(({ coverage }) => 100 * coverage);
const meanCoverage = sum(coverages) / coverages.length;
console.log(
  `95% intervals cover ${coverages.map((coverage) => coverage.toFixed(1)).join(', ')}% of the regression sets`,
);
for (const limit of [{ atLeast: 92 }, { atMost: 98 }]) report('95% intervals: mean coverage', meanCoverage, '%', limit);

const concrete = await tableOfSet({ file: 'concrete.csv' });
const { measures } = await fitNetwork(tableOf(concrete.columns.slice(0, -1)), { target: ['compressive_strength'] });
report('concrete.csv: reported test RMSE', measures.testRmse, 'MPa', { atMost: 6 });

let falseAlarms = 0;
for (let run = 0; run < NOISE_RUNS; run++) {
  const table = simulate(
    [30, 60, 120, 240, 480][run % 5],
    2 + (run % 7),
    (_, noise) => (run % 2 ? noise : String(noise > 0)),
    run,
  );
  if ((await fitNetwork(table, { explain: [], seed: run })).verdict === 'better') falseAlarms++;
}
report(`Pure noise called better, in ${NOISE_RUNS} runs`, (100 * falseAlarms) / NOISE_RUNS, '%', { atMost: 5 });

const MERGED = { 低温过热: '中低温过热', 中温过热: '中低温过热', 局部放电: '低能放电' };
const dga = await tableFrom(join(shared, 'data', 'field', 'dga-china-2321.xlsx'));
const gases = dga.columns.slice(0, 5);
const faults = textColumn(
  'y',
  dga.columns[5].values.map((fault) => MERGED[fault] ?? fault),
);
const seen = new Set();
const isNew = (reading: string) => !seen.has(reading) && Boolean(seen.add(reading));
const distinct = takeRows(
  tableOf([...gases, faults]),
  rowsWhere(dga.rowCount, (row) => isNew(gases.map(({ values }) => values[row]).join())),
);
const diagnosis = await fitNetwork(distinct, { validation: 'kfold', repeats: 3 });
report(
  `Dissolved gas, ${distinct.rowCount} rows: cross-validated accuracy`,
  100 * diagnosis.measures.testAccuracy,
  '%',
  { atLeast: 84.3 },
);
