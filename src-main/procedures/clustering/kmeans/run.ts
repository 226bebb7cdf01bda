import { bestRun, kMeansRuns, type KMeansRun, type KMeansSettings } from '@main/core/clustering/kmeans';
import { elbowOf } from '@main/core/clustering/quality';
import { mean } from '@shared/arrays/numbers';
import { message, sentenceIf } from '@shared/locales/text';
import type { Block, TableBlock } from '@shared/output/blocks';
import { KMEANS_STARTS, type kmeans } from '@shared/procedures/clustering/kmeans/declaration';
import { tableBlock } from '../../common/tables';
import type { Procedure } from '../../procedure';
import { checkClusterCount, readCases } from '../cases';
import { clearest, countsToTry, largestFirst, silhouetteOfCentres } from '../choose-count';
import { reportClusters } from '../report';

/** A restart this close to the best inertia has found the same solution, or one as good. */
const AS_GOOD = 1.001;

interface Tried extends KMeansRun {
  count: number;
  silhouette: number;
}

function countBlocks(tried: Tried[], chosen: number): Block[] {
  const x = { title: message('clusters.count') };
  const chart = (id: 'inertia' | 'silhouette', title: 'kmeans.elbow' | 'clusters.silhouette'): Block => ({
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
    chart('silhouette', 'clusters.silhouette'),
    tableBlock(
      'counts',
      'kmeans.counts',
      [{ label: x.title, format: 'integer' }, message('clusters.inertia'), message('clusters.silhouette')],
      tried.map(({ count, inertia, silhouette }) => [count, inertia, silhouette]),
      { folded: true },
    ),
  ];
}

function startsTable(runs: KMeansRun[][]): TableBlock {
  const least = bestRun(runs.flat()).inertia;
  const group = message('clusters.inertia');
  return tableBlock(
    'starts',
    'kmeans.starts',
    [
      message('kmeans.start'),
      message('kmeans.iterations'),
      { label: message('kmeans.best'), group },
      { label: message('kmeans.mean'), group },
      { label: message('kmeans.worst'), group },
      { label: message('kmeans.reached'), format: 'percent' },
    ],
    runs.map((own, index) => {
      const inertias = own.map(({ inertia }) => inertia);
      const reached = mean(inertias.map((inertia) => Number(inertia <= AS_GOOD * least)));
      return [
        message(`kmeans.start.${KMEANS_STARTS[index]}`),
        mean(own.map(({ iterations }) => iterations)),
        Math.min(...inertias),
        mean(inertias),
        Math.max(...inertias),
        reached,
      ];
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
      const best = bestRun(restarts(count));
      return { ...best, count, silhouette: searches && count > 1 ? silhouetteOfCentres(cases, best.centres) : NaN };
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
    methods: searches
      ? [message(`kmeans.${options.choose}Methods`, { count: chosen.count, most: tried.at(-1)!.count })]
      : [message('kmeans.givenMethods', { count: chosen.count })],
    reading: searches
      ? sentenceIf(suggested.elbow !== suggested.silhouette, 'kmeans.disagree', {
          silhouette: suggested.silhouette.count,
          elbow: suggested.elbow.count,
        })
      : [],
  }));
};
