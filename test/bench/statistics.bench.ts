import { createRandom, normal } from '@main/core/random';
import { runProcedure } from '@main/procedures/run-procedure';
import { silentContext } from '@shared/jobs/context';
import { numberColumn, tableOf } from '@shared/table/table';
import { median, report } from './report';

/** Variables that share four factors, with a numeric target y, two classes c and four groups g. */
function simulate(rowCount: number, width: number) {
  const random = createRandom(1);
  const draw = (valueAt: (row: number) => number) => new Float64Array(rowCount).map((_, row) => valueAt(row));
  const factors = [0, 1, 2, 3].map(() => draw(() => normal(random)));
  const x = Array.from({ length: width }, (_, index) =>
    numberColumn(
      `x${index}`,
      draw((row) => factors[index % 4][row] + normal(random)),
    ),
  );
  const y = draw((row) => x[0].values[row] - x[1].values[row] + 2 * normal(random));
  const aside = Object.entries({ y, c: y.map((value) => Number(value > 0)), g: draw((row) => row % 4) });
  return {
    table: tableOf([...x, ...aside.map(([name, values]) => numberColumn(name, values, { role: 'none' }))]),
    variables: x.map(({ name }) => name),
  };
}

async function time(table, procedure: string, { variables, ...shown }: Record<string, unknown>) {
  const [clock, processor] = [[], []];
  for (let run = 0; run < 3; run++) {
    const [started, used] = [performance.now(), process.threadCpuUsage()];
    await runProcedure({ procedure, table, options: { ...shown, ...(variables && { variables }) } }, silentContext);
    const { user, system } = process.threadCpuUsage(used);
    clock.push(performance.now() - started);
    processor.push((user + system) / 1000);
  }
  const name = `${[procedure, ...Object.values(shown)].join(' ')}, ${table.rowCount} × ${table.columns.length - 3}`;
  report(`${name} (thread CPU ${Math.round(median(processor))})`, median(clock), 'ms', { atMost: 1000 });
}

const { table, variables } = simulate(100_000, 40);
const mediated = { target: ['y'], inputs: ['x0'], mediators: ['x1', 'x4'], covariates: ['x2', 'x3'] };
const jobs = [
  ['describe', { variables }],
  ['describe', { variables, by: ['g'] }],
  ['frequencies', { variables }],
  ['crosstabs', { variables: ['g'], group: ['c'] }],
  ['normality', { variables }],
  ['compare-groups', { variables, group: ['c'] }],
  ['compare-groups', { variables, group: ['g'], test: 'kruskal-wallis' }],
  ['correlate', { variables, method: 'spearman' }],
  ['roc', { variables, target: ['c'] }],
  ['linear', { target: ['y'] }],
  ['linear', { target: ['y'], method: 'stepwise' }],
  ['logistic', { target: ['c'] }],
  ['logistic', { target: ['c'], link: 'probit' }],
  ['discriminant', { target: ['c'] }],
  ['factor', { rotation: 'varimax' }],
  ['factor', { extraction: 'axes', rotation: 'promax' }],
  ['mixture', {}],
  ['composite', {}],
  ['anova', { target: ['y', 'x0', 'x1'], factors: ['g', 'c'], covariates: ['x2'] }],
  ['anova', { within: variables.slice(0, 4), factors: ['g'] }],
  ['compare-groups', { variables: variables.slice(0, 10), test: 'wilcoxon' }],
  ['compare-groups', { variables: variables.slice(0, 5), test: 'friedman' }],
  ['correlate', { variables: variables.slice(0, 10), controls: ['y', 'c'] }],
  ['reliability', { variables }],
  ['likert', { variables: ['g'] }],
  ['multiple-response', { variables: ['g', 'c'] }],
  ['logistic', { target: ['g'], inputs: variables.slice(0, 10), ordinal: true }],
  ['blockwise', { target: ['y'], first: variables.slice(0, 5), second: variables.slice(5, 10) }],
  ['moderation', { target: ['y'], inputs: ['x0'], moderator: ['x1'], covariates: variables.slice(2, 6) }],
  ['mediation', mediated],
] as const;
for (const [procedure, options] of jobs) await time(table, procedure, options);
await time(simulate(1000, 5).table, 'mediation', mediated);
await time(simulate(5000, 10).table, 'hierarchical', {});
await time(simulate(60, 5000).table, 'factor', {});
