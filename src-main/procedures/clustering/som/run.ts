import { pickRows } from '@main/core/algebra/matrix';
import { fromRows } from '@main/core/algebra/rows';
import { assignToCentres } from '@main/core/clustering/centre-search';
import { neighboursOf, type Grid } from '@main/core/clustering/grid';
import { bestRun, kMeansRuns } from '@main/core/clustering/kmeans';
import { MOST_SOM_EPOCHS, trainSom } from '@main/core/clustering/som';
import { totalVariance } from '@main/core/distance/rows';
import { thinned } from '@shared/arrays/indices';
import { mean } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import { message, sentenceIf } from '@shared/locales/text';
import { parseGrid, type som } from '@shared/procedures/clustering/som/declaration';
import { percentText } from '../../common/tables';
import { epochChart } from '../../learners/parts';
import type { Procedure } from '../../procedure';
import { readCases, type ClusterCases } from '../cases';
import { bySize, clearest, countsToTry, meanSilhouette } from '../choose-count';
import { caseNames } from '../members';
import { reportClusters } from '../report';
import { mapCharts, strays } from './blocks';

const USUAL_SIDE = { least: 2, most: 20 };
const GROUPING = { restarts: 5, rows: 5000 };

/** About 5·√n units, as Vesanto advises. */
function usualGrid(rowCount: number): Pick<Grid, 'rows' | 'columns'> {
  const side = Math.max(
    USUAL_SIDE.least,
    Math.min(USUAL_SIDE.most, Math.round(Math.sqrt(Math.min(rowCount / 2, 5 * Math.sqrt(rowCount))))),
  );
  return { rows: side, columns: side };
}

/** k-means over the units, each counted as often as it is hit. `clusters` has each unit's, the largest being 0. */
function groupUnits(
  cases: ClusterCases,
  units: number[][],
  winners: Int32Array,
  given: number | null,
  seed: number,
): { clusters: number[]; mostTried: number } {
  const used = new Set(winners).size;
  if (given !== null && given > used) throw new UserError('som.tooManyClusters', { count: given, used });
  const weights = fromRows(units);
  const hit = pickRows(weights, [...new Set(winners), ...thinned(winners, GROUPING.rows)]);
  const counts = given === null ? [...new Set(countsToTry(cases).map((count) => Math.min(count, used)))] : [given];
  const { centres } = clearest(
    counts.map((clusters) => {
      const best = bestRun(
        kMeansRuns(hit, { clusters, restarts: GROUPING.restarts, start: 'kmeans++', seed, precision: cases.precision }),
      );
      const groups = assignToCentres(weights, best.centres).clusters;
      const members = winners.map((unit) => groups[unit]);
      return {
        centres: bySize(members, clusters).map((cluster) => best.centres[cluster]),
        silhouette: counts.length > 1 ? meanSilhouette(cases, members, clusters) : 0,
      };
    }),
  );
  return { clusters: [...assignToCentres(weights, centres).clusters], mostTried: counts.at(-1)! };
}

export const run: Procedure<typeof som> = (table, options, context) => {
  const cases = readCases(table, options);
  const { x, known } = cases;
  const grid = { ...(parseGrid(options.grid) ?? usualGrid(x.rows)), hexagonal: options.topology === 'hexagonal' };
  const spread = cases.standardised ? 1 : Math.sqrt(totalVariance(cases.filled) / x.columns);
  const settings = {
    ...options,
    grid,
    online: options.training === 'online',
    tolerance: spread * options.tolerance,
    precision: cases.precision,
  };
  context.stage(message('stage.training'));
  const started = performance.now();
  const { units, history, converged } = trainSom(x, settings, (epoch, { quantisationError }) => {
    context.epoch({
      fit: 0,
      trainer: message(`som.training.${options.training}`),
      epoch,
      maxEpochs: options.epochs ?? MOST_SOM_EPOCHS,
      trainError: quantisationError,
    });
    return !context.shouldStop();
  });
  const fitMs = performance.now() - started;
  const { clusters: winners, runnersUp } = assignToCentres(x, units);
  const neighbours = neighboursOf(grid);
  const topographicError = mean(winners.map((unit, row) => Number(!neighbours[unit].includes(runnersUp[row]))));
  const { clusters, mostTried } = groupUnits(cases, units, winners, options.clusters, options.seed);
  const map = { ...grid, clusters };
  const names = caseNames(table, context.sourceRows, options.identifier);
  const epochs = history.length;
  const isCutShort = options.epochs === null ? !converged : epochs < options.epochs;
  return reportClusters(
    cases,
    { ...cases.base, method: 'som', centres: units, map },
    { ...context, fitMs, identifier: options.identifier },
    (membership, model) => {
      const found = known && strays(known, model, membership, context.sourceRows, names);
      const quantisationError = mean(membership.distances.filter(Number.isFinite));
      return {
        leading: [...mapCharts(model, membership), ...(found?.count ? [found.table] : [])],
        blocks: [
          epochChart(
            message('som.quantisationError'),
            history.map((record) => record.quantisationError),
          ),
        ],
        measures: { topographicError, epochs, ...(found && { strays: found.count }) },
        methods: [
          message('som.mapMethods', {
            grid: `${grid.columns}×${grid.rows}`,
            topology: message(`som.topologyMethods.${options.topology}`),
            training: message(`som.trainingMethods.${options.training}`),
            radius: String(options.radius),
          }),
          message(converged ? 'som.settledMethods' : isCutShort ? 'som.unsettled' : 'som.fixedMethods', {
            epochs,
            tolerance: String(options.tolerance),
          }),
          message('som.groupMethods', { restarts: GROUPING.restarts, seed: String(options.seed) }),
          message(options.clusters === null ? 'kmeans.silhouetteMethods' : 'kmeans.givenMethods', {
            count: new Set(clusters).size,
            most: mostTried,
          }),
        ],
        reading: [
          message('som.reading', { error: quantisationError, share: percentText(topographicError) }),
          ...(known && found?.count ? [message('som.strayReading', { count: found.count, name: known.title })] : []),
        ],
        warnings: sentenceIf(isCutShort, 'som.unsettled', { epochs }),
      };
    },
  );
};
