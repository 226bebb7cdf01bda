import { run } from '../procedures/learners/support';
import { report } from './report';
import { crossValidate, geometricMean, suite, sum, tableOfSet } from './tabular';

const results = [];
for (const set of suite) {
  const { file, task, target, rows, peers } = set;
  // CatBoost's time has no validation in it either.
  const fit = (train, options) => run('boosting', train, { ...options, validation: 'none' });
  const { squares, wrong, seconds } = await crossValidate(await tableOfSet(set), target, fit);
  const error = task === 'regression' ? Math.sqrt(squares / rows) : wrong / rows;
  const [catboost, lightgbm] = ['catboost-default', 'lightgbm-default'].map(
    (peer) => error / (task === 'regression' ? peers[peer].score : 1 - peers[peer].score),
  );
  results.push({ catboost, lightgbm, seconds });
  report(`${file}: error ${error.toPrecision(4)} in ${seconds.toFixed(1)} s, against CatBoost`, catboost, 'times');
}
const each = (key: string) => results.map((result) => result[key]);
report('Error against CatBoost, geometric mean', geometricMean(each('catboost')), 'times', { atMost: 1 });
report('Error against LightGBM, geometric mean', geometricMean(each('lightgbm')), 'times');
const catboostSeconds = sum(suite.map(({ peers }) => peers['catboost-default'].seconds));
report('CPU time against CatBoost', sum(each('seconds')) / catboostSeconds, 'times', { atMost: 0.25 });
