import { bestRun, kMeansRuns, type KMeansRun, type KMeansSettings } from '@main/core/clustering/kmeans';
import { elbowOf } from '@main/core/clustering/quality';
import { mean } from '@shared/arrays/numbers';
import { message, sentenceIf } from '@shared/locales/text';
import type { Block, TableBlock } from '@shared/output/blocks';
import { KMEANS_STARTS, type kmeans } from '@shared/procedures/clustering/kmeans/declaration';
import { inPercent, keyedTable, under } from '../../common/tables';
import type { Procedure } from '../../procedure';
import { checkClusterCount, readCases } from '../cases';
import { clearest, countsToTry, largestFirst, silhouetteOfCentres } from '../choose-count';
import { reportClusters } from '../report';

/** A restart this close to the best inertia has found the same solution, or one as good. */
const AS_GOOD = 1.001;

interface Tried extends KMeansRun {
  count: number;
  silhouette: number;
  /** Fewer than were asked for, if the run was stopped. */
  restarts: number;
}

function countBlocks(tried: Tried[], chosen: number): Block[] {
  const x = { title: message('clusters.count') };
  const chart = (id: 'inertia' | 'silhouette', title: 'kmeans.elbow' | 'kmeans.silhouettes'): Block => ({
    type: 'chart',
    id: `${id}-by-count`,
    title: message(title),
    x,
    y: { title: message(`clusters.${id}`) },
    guides: [{ along: 'x', at: chosen }],
    series: [{ mark: 'line-points', x: tried.map(({ count }) => count), y: tried.map((own) => own[id]) }],
  });
  return [
    chart('inertia', 'kmeans.elbow'),
    chart('silhouette', 'kmeans.silhouettes'),
    keyedTable(
      'counts',
      'kmeans.counts',
      { count: x.title, inertia: message('clusters.inertia'), silhouette: message('clusters.silhouette') },
      tried,
      { folded: true },
    ),
  ];
}

function startsTable(runs: KMeansRun[][]): TableBlock {
  const least = bestRun(runs.flat()).inertia;
  return keyedTable(
    'starts',
    'kmeans.starts',
    {
      start: message('kmeans.start'),
      iterations: message('kmeans.iterations'),
      inertias: under('clusters.inertia', message('kmeans.best'), message('kmeans.mean'), message('kmeans.worst')),
      reached: inPercent(message('kmeans.reached')),
    },
    runs.map((own, index) => {
      const inertias = own.map(({ inertia }) => inertia);
      return {
        start: message(`kmeans.start.${KMEANS_STARTS[index]}`),
        iterations: mean(own.map(({ iterations }) => iterations)),
        inertias: [Math.min(...inertias), mean(inertias), Math.max(...inertias)],
        reached: mean(inertias.map((inertia) => Number(inertia <= AS_GOOD * least))),
      };
    }),
    { notes: [message('kmeans.startsNote', { count: runs[0].length })] },
  );
}

export const run: Procedure<typeof kmeans> = (table, options, context) => {
  const cases = readCases(table, options);
  checkClusterCount(cases, options.clusters ?? 2);
  let fitMs = 0;
  const restarts = (
    clusters: number,
    start: KMeansSettings['start'] = options.start,
    finishesAll = false,
  ): KMeansRun[] => {
    const started = performance.now();
    let done = 0;
    const runs = kMeansRuns(cases.x, { ...options, clusters, start, finishesAll, precision: cases.precision }, () => {
      context.stage(message('kmeans.stage', { count: clusters }), ++done / options.restarts);
      return !context.shouldStop();
    });
    fitMs += performance.now() - started;
    return runs;
  };
  const searches = options.clusters === null;
  const tried = (searches ? [1, ...countsToTry(cases, options.mostClusters)] : [options.clusters!]).map(
    (count): Tried => {
      const runs = restarts(count);
      const best = bestRun(runs);
      const silhouette = searches && count > 1 ? silhouetteOfCentres(cases, best.centres) : NaN;
      return { ...best, count, silhouette, restarts: runs.length };
    },
  );
  const suggested = {
    silhouette: clearest(tried),
    elbow: tried[Math.max(1, elbowOf(tried.map(({ inertia }) => inertia)))],
  };
  const chosen = searches ? suggested[options.choose] : tried[0];
  const model = { ...cases.base, method: 'kmeans' as const, centres: largestFirst(cases, chosen.centres) };
  return reportClusters(cases, model, { ...context, fitMs }, () => ({
    leading: options.compareStarts
      ? [startsTable(KMEANS_STARTS.map((start) => restarts(chosen.count, start, true)))]
      : [],
    blocks: searches ? countBlocks(tried, chosen.count) : [],
    measures: { iterations: chosen.iterations },
    methods: [
      message(searches ? `kmeans.${options.choose}Methods` : 'kmeans.givenMethods', {
        count: chosen.count,
        most: tried.at(-1)!.count,
      }),
      message(`kmeans.startMethods.${options.start}`),
      message('kmeans.runMethods', {
        restarts: chosen.restarts,
        iterations: chosen.iterations,
        seed: String(options.seed),
      }),
    ],
    reading: searches
      ? sentenceIf(suggested.elbow !== suggested.silhouette, 'kmeans.disagree', {
          silhouette: suggested.silhouette.count,
          elbow: suggested.elbow.count,
        })
      : [],
  }));
};
