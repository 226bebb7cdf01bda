import { columnsOf, pickRows } from '@main/core/algebra/matrix';
import { rowsOf } from '@main/core/algebra/rows';
import { fuzzyArt } from '@main/core/clustering/art';
import { competitiveLayer, LAST_RATE } from '@main/core/clustering/competitive';
import { createRandom } from '@main/core/random';
import { sortedPresent } from '@main/core/statistics/summary';
import { assignRows, inUnitCube } from '@main/modelling/clusters/assign';
import type { ClusterModel } from '@main/modelling/clusters/cluster-model';
import { epochsFor } from '@main/modelling/learners/limits';
import { indices, pick, thinned } from '@shared/arrays/indices';
import { mean } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import { message, sentenceIf } from '@shared/locales/text';
import { MOST_CLUSTERS } from '@shared/procedures/clustering/common';
import type { competitive } from '@shared/procedures/clustering/competitive/declaration';
import type { OptionsOf } from '@shared/procedures/declaration';
import { keyedTable } from '../../common/tables';
import type { Procedure } from '../../procedure';
import { checkClusterCount, readCases, type ClusterCases } from '../cases';
import { bySize, clearest, countsToTry, largestFirst, meanSilhouette } from '../choose-count';
import { reportClusters } from '../report';

const VIGILANCES = [0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.55, 0.6, 0.65, 0.7, 0.75, 0.8, 0.85, 0.9];
const MOST_TUNING_ROWS = 5000;
const MOST_TUNED_CATEGORIES = 40;

interface Candidate {
  model: ClusterModel;
  /** The number of units, or the vigilance. */
  setting: number;
  epochs: number;
}

function layers(
  cases: ClusterCases,
  { clusters, epochs: given, learningRate: rate, seed }: OptionsOf<typeof competitive>,
): Candidate[] {
  checkClusterCount(cases, clusters ?? 2);
  const rows = rowsOf(cases.x);
  const epochs = given ?? epochsFor(rows.length, 20_000, 100);
  return (clusters === null ? countsToTry(cases) : [clusters]).map((units) => {
    const centres = largestFirst(cases, competitiveLayer(rows, { units, epochs, rate }, createRandom(seed)));
    return { model: { ...cases.base, method: 'layer', centres }, setting: units, epochs };
  });
}

function resonances({ base, x }: ClusterCases, given: number | null): Candidate[] {
  const rows = inUnitCube(base.inputs, given === null ? pickRows(x, thinned(indices(x.rows), MOST_TUNING_ROWS)) : x);
  const typical = base.inputs.map(({ typical: value, min, max }) => (value - min) / (max - min));
  const candidates: Candidate[] = [];
  for (const vigilance of given === null ? VIGILANCES : [given]) {
    const learned = fuzzyArt(rows, typical, vigilance, candidates.length > 0 ? MOST_TUNED_CATEGORIES : MOST_CLUSTERS);
    if (!learned) break;
    const draft: ClusterModel = {
      ...base,
      method: 'art',
      centres: learned.boxes.map(({ lows }) => lows),
      resonance: { vigilance, boxes: learned.boxes },
    };
    const { clusters } = assignRows(draft, x);
    const kept = bySize(clusters, learned.boxes.length);
    const members = Map.groupBy(clusters.keys(), (row) => clusters[row]);
    const centres = kept.map((cluster) =>
      columnsOf(x).map((column) => mean(sortedPresent(pick(column, members.get(cluster)!))) || 0),
    );
    const resonance = { vigilance, boxes: kept.map((cluster) => learned.boxes[cluster]) };
    candidates.push({ model: { ...draft, centres, resonance }, setting: vigilance, epochs: learned.passes });
  }
  if (candidates.length === 0) throw new UserError('competitive.tooManyCategories', { max: MOST_CLUSTERS });
  return candidates;
}

export const run: Procedure<typeof competitive> = (table, options, context) => {
  const cases = readCases(table, options);
  const isArt = options.method === 'art';
  const started = performance.now();
  const candidates = isArt ? resonances(cases, options.vigilance) : layers(cases, options);
  const fitMs = performance.now() - started;
  const tried = candidates.map((own) => ({
    ...own,
    silhouette: meanSilhouette(cases, assignRows(own.model, cases.x).clusters, own.model.centres.length),
  }));
  const { model, setting, epochs } = clearest(tried);
  return reportClusters(cases, model, { ...context, fitMs }, () => ({
    blocks:
      tried.length > 1
        ? [
            keyedTable(
              'counts',
              'competitive.tried',
              {
                setting: message(isArt ? 'competitive.vigilance' : 'tuned.units'),
                count: message('clusters.count'),
                silhouette: message('clusters.silhouette'),
              },
              tried.map((own) => ({ ...own, count: own.model.centres.length })),
            ),
          ]
        : [],
    measures: { epochs, ...(isArt && { vigilance: setting }) },
    methods: [
      message(`competitive.${options.method}Methods`, {
        setting: String(setting),
        epochs,
        rate: String(options.learningRate),
        lastRate: String(Math.min(options.learningRate, LAST_RATE)),
        seed: String(options.seed),
      }),
      ...sentenceIf(tried.length > 1, 'competitive.chosenMethods', { values: tried.map((own) => String(own.setting)) }),
    ],
  }));
};
