import { standardOf, type Standard } from '@main/core/algebra/design';
import { createRandom, shuffleInPlace } from '@main/core/random';
import { continueMixture, parameterCount, searchMixture, type Mixture } from '@main/core/statistics/mixture';
import { indices, pick } from '@shared/arrays/indices';
import { indexOfGreatest, indexOfLeast, sum } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import type { mixture } from '@shared/procedures/clustering/mixture/declaration';
import type { OptionsOf } from '@shared/procedures/declaration';
import type { Table } from '@shared/table/table';
import { completeCases } from '../../common/complete-cases';
import { onRows } from '../../common/variables';

export type Options = OptionsOf<typeof mixture>;

const MOST_COMPONENTS = 9;
/** Starts and sizes are tried on a sample, and only the winner sees every row. */
const SAMPLE = { cells: 100_000, fewest: 2000, most: 3000 };
const FEW_VARIABLES = 10;
const ROWS_PER_VARIABLE = 5;
/** Multiplications that the last fit may use. */
const MOST_WORK = 4e9;
/** Up to this many cells, EM runs until the likelihood stops rising at all. */
const SMALL = 5000;

type Scored = Mixture & Record<'parameters' | 'bic' | 'aic', number>;
export type Part = { weight: number; means: number[]; sds: number[] };

function scored(fit: Mixture, { scales }: Standard, diagonal: boolean): Scored {
  const n = fit.memberships[0].length;
  const logLikelihood = fit.logLikelihood - n * sum(scales.map(Math.log));
  const parameters = parameterCount(fit.components.length, scales.length, diagonal);
  return {
    ...fit,
    logLikelihood,
    parameters,
    bic: parameters * Math.log(n) - 2 * logLikelihood,
    aic: 2 * parameters - 2 * logLikelihood,
  };
}

function fit(
  values: Float64Array[],
  standard: Standard,
  diagonal: boolean,
  { components, seed }: Options,
): Pick<FittedMixture, 'tried' | 'best' | 'starts'> {
  const [n, dimensions] = [values[0].length, values.length];
  const random = createRandom(seed);
  const size = Math.min(SAMPLE.most, Math.max(SAMPLE.fewest, Math.round(SAMPLE.cells / dimensions)));
  const rows = shuffleInPlace(indices(n), random).subarray(0, size);
  const sample = n > size ? values.map((column) => pick(column, rows)) : values;
  const isNarrow = dimensions <= FEW_VARIABLES;
  const effort = isNarrow
    ? { starts: 8, trial: { iterations: 20, tolerance: 1e-2 }, finish: { iterations: 500, tolerance: 1e-3 } }
    : { starts: 3, trial: { iterations: 3, tolerance: 1 }, finish: { iterations: 12, tolerance: 1 } };
  const tried: Scored[] = [];
  const lowest = (): Scored | undefined => tried[indexOfLeast(tried.map(({ bic }) => bic))];
  // BIC seldom falls again once it has risen twice.
  for (
    let count = components ?? 1;
    count <= (components ?? Math.min(MOST_COMPONENTS, (lowest()?.components.length ?? 0) + (isNarrow ? 2 : 1)));
    count++
  ) {
    const found = searchMixture(sample, standard, { count, diagonal, ...effort }, random);
    if (found) tried.push(scored(found, standard, diagonal));
  }
  for (const { components: start } of tried.toSorted((a, b) => a.bic - b.bic)) {
    const iterations = Math.ceil(MOST_WORK / (n * start.length * (dimensions + 12) ** 2));
    const final = continueMixture(values, standard, start, diagonal, {
      iterations: Math.min(5000, iterations),
      tolerance: n * dimensions <= SMALL ? 1e-13 : 1e-7 * n * dimensions,
    });
    if (!final) continue;
    const best = scored(final, standard, diagonal);
    return {
      best,
      starts: effort.starts,
      tried: tried.map((own) => (sample === values && own.components === start ? best : own)),
    };
  }
  throw new UserError('mixture.collapsed', { count: components ?? 1 });
}

export interface FittedMixture {
  cases: ReturnType<typeof completeCases>;
  diagonal: boolean;
  best: Scored;
  tried: Scored[];
  /** For each number of components above one. */
  starts: number;
  /** In the variables' own units, by their mean on the first. */
  parts: Part[];
  /** By row of the table: each part's probability, and the place of the likeliest. */
  memberships: Float64Array[];
  likeliest: Float64Array;
}

export function fitMixture(table: Table, options: Options): FittedMixture {
  const cases = completeCases(table, options.variables, 'listwise', { rows: 4, variables: 1 });
  const { columns, values, rows } = cases;
  const standard = standardOf(values);
  const isCrowded = rows.length < ROWS_PER_VARIABLE * columns.length * (options.components ?? 2);
  const diagonal =
    columns.length > 1 && (options.covariance === 'auto' ? isCrowded : options.covariance === 'diagonal');
  const { best, tried, starts } = fit(values, standard, diagonal, options);
  const order = [...best.components.keys()].sort((a, b) => best.components[a].mean[0] - best.components[b].mean[0]);
  const parts = order.map((index): Part => {
    const { weight, mean, covariance } = best.components[index];
    return {
      weight,
      means: mean.map((own, i) => standard.centres[i] + standard.scales[i] * own),
      sds: standard.scales.map((scale, i) => scale * Math.sqrt(covariance[i][i])),
    };
  });
  const memberships = order.map((index) => onRows(best.memberships[index], rows, table.rowCount));
  const likeliest = memberships[0].map((first, row) =>
    Number.isNaN(first) ? NaN : indexOfGreatest(memberships.map((own) => own[row])),
  );
  return { cases, diagonal, best, tried, starts, parts, memberships, likeliest };
}
