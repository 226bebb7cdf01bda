import { run } from '../procedures/learners/support';
import { report } from './report';
import { crossValidate, geometricMean, suite, tableOfSet } from './tabular';

const ratios = [];
for (const set of suite) {
  const { file, task, target, rows, peers } = set;
  // The saved model is the same under any cross-validation, which only scores it.
  const fit = (train, options) => run('compare', train, { ...options, validation: 'none', budget: 3600 });
  const { squares, wrong, seconds } = await crossValidate(await tableOfSet(set), target, fit);
  const error = task === 'regression' ? Math.sqrt(squares / rows) : wrong / rows;
  const best = Math.min(...Object.values(peers).map(({ score }) => (task === 'regression' ? score : 1 - score)));
  ratios.push(error / best);
  report(
    `${file}: error ${error.toPrecision(4)} in ${seconds.toFixed(1)} s, against the best peer`,
    error / best,
    'times',
  );
}
report('Error against the best peer of each set, geometric mean', geometricMean(ratios), 'times', { atMost: 0.98 });
