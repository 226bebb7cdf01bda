import { extent, mean } from '@shared/arrays/numbers';
import { message, type Message } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import type { Series } from '@shared/output/chart';
import { periodInWords } from '@shared/structure/period-text';
import type { Column, NumericColumn, Table } from '@shared/table/table';
import { keyedTable, labelled, pText, titleOf } from '../../common/tables';
import { firstFew } from '../../maps/region-map';
import { shownValue } from '../../transforms/groups';
import { resultMap, scored, scoreText, titleIn, trendChart, whenOf } from '../by-period';
import type { Options } from './neighbours';
import { CLUSTERS, NO_CLUSTER, type Local, type Pattern } from './patterns';

const MOST = { listed: 500, labelled: 60 };

export interface Subject {
  column: NumericColumn;
  region: Column;
  time?: NumericColumn;
  /** There is at least one. */
  patterns: Pattern[];
}

export const clusterName = (cluster: number): Message => message(`moran.cluster.${CLUSTERS[cluster]}`);

const PERMUTATION_P = { label: message('moran.permutationP'), format: 'p' } as const;
const about = (
  { column }: Subject,
  name: 'global' | 'local' | 'clusters' | 'scatter' | 'trend' | 'map',
): [string, Message] => [`${name}:${column.name}`, message(`moran.title.${name}`, { name: titleOf(column) })];
const namesOf = ({ region }: Subject, locals: Local[]): string[] => locals.map(({ row }) => shownValue(region, row));

/** Of the first and last periods. The line's slope is the global I. */
function scatter(subject: Subject): Block {
  const { patterns } = subject;
  const shown = [...new Set([patterns[0], patterns.at(-1)!])];
  const series = shown.flatMap(({ locals, global }, place): Series[] => {
    const [x, y] = [locals.map(({ value }) => value), locals.map(({ lag }) => lag)];
    const [ends, facet] = [Object.values(extent(x)), shown.length > 1 ? place : undefined];
    return [
      {
        mark: 'points',
        facet,
        colour: 0,
        x,
        y,
        labels: locals.length <= MOST.labelled ? namesOf(subject, locals) : undefined,
      },
      { mark: 'line', facet, colour: 0, attached: true, x: ends, y: ends.map((end) => mean(y) + global.i * end) },
    ];
  });
  const [id, title] = about(subject, 'scatter');
  const titles = shown.map(({ label, global }) => message('moran.facet', { period: label, i: scoreText(global.i) }));
  return {
    type: 'chart',
    id,
    title: shown.length > 1 ? title : titleIn(shown[0], title),
    x: { title: message('moran.value') },
    y: { title: message('moran.lag') },
    series,
    facets: shown.length > 1 ? { columns: 2, titles } : undefined,
    guides: [
      { along: 'x', at: 0 },
      { along: 'y', at: 0 },
    ],
  };
}

export function moranBlocks(
  subject: Subject,
  { alpha, adjust }: Options,
  boundaries?: Table,
): { blocks: Block[]; warnings: Message[] } {
  const { region, time, patterns } = subject;
  const [latest, period] = [patterns.at(-1)!, !!time && labelled(titleOf(time))];
  const level = message(adjust ? 'moran.note.adjusted' : 'moran.note.unadjusted', { alpha: String(alpha) });
  const byRow = new Map(patterns.flatMap(({ locals }) => locals.map((local) => [local.row, local])));
  const [mapId, mapTitle] = about(subject, 'map');
  const map = resultMap({
    region,
    periods: patterns,
    boundaries,
    title: patterns.length > 1 ? mapTitle : titleIn(latest, mapTitle),
    legend: '',
    fill: { categories: CLUSTERS.map((_, cluster) => clusterName(cluster)), palette: 'clusters' },
    at: (row) => ({ value: byRow.get(row)!.i, category: byRow.get(row)!.cluster }),
  });
  const [localId, localTitle] = about(subject, 'local');
  const types = [...CLUSTERS.keys()].slice(0, NO_CLUSTER);
  const blocks = [
    keyedTable(
      ...about(subject, 'global'),
      {
        period,
        n: 'n',
        i: scored(message('moran.i')),
        expectation: scored('E(I)'),
        sd: scored(message('stat.sd')),
        z: 'z',
        p: 'p',
        permutationP: PERMUTATION_P,
      },
      patterns.map(({ label, rows, global }) => ({
        ...global,
        period: label,
        n: rows.length,
        sd: Math.sqrt(global.variance),
      })),
      { notes: [message('moran.note.global')] },
    ),
    ...(time
      ? trendChart(...about(subject, 'trend'), time, patterns, { title: message('moran.i') }, [
          [message('moran.i'), patterns.map(({ global }) => global.i)],
        ])
      : []),
    scatter(subject),
    ...map.blocks.map((block) => ({ ...block, id: mapId, notes: [level, ...(block.notes ?? [])] })),
    keyedTable(
      ...about(subject, 'clusters'),
      { period, members: types.map(clusterName) },
      patterns.map(({ label, locals }) => ({
        period: label,
        members: types.map((type) => {
          const names = namesOf(
            subject,
            locals.filter(({ cluster }) => cluster === type),
          );
          return names.length > 0 ? message('moran.members', { names }) : null;
        }),
      })),
      { notes: [level] },
    ),
    keyedTable(
      localId,
      titleIn(latest, localTitle),
      {
        name: labelled(titleOf(region)),
        i: scored(message('moran.localI')),
        quadrant: message('moran.quadrant'),
        z: 'z',
        p: 'p',
        permutationP: PERMUTATION_P,
        adjustedP: 'adjustedP',
      },
      latest.locals
        .toSorted((a, b) => b.i - a.i)
        .slice(0, MOST.listed)
        .map((local) => ({ ...local, name: shownValue(region, local.row), quadrant: clusterName(local.quadrant) })),
      { folded: true },
    ),
  ];
  return { blocks, warnings: map.warnings };
}

export function moranReading(subject: Subject, { alpha, adjust }: Options): Message[] {
  const { column, patterns } = subject;
  const [first, latest] = [patterns[0], patterns.at(-1)!];
  const signOf = ({ global: { i, expectation, permutationP } }: Pattern): 'positive' | 'negative' | 'none' =>
    permutationP >= alpha ? 'none' : i > expectation ? 'positive' : 'negative';
  const [positive, negative] = ['positive', 'negative'].map(
    (sign) => patterns.filter((own) => signOf(own) === sign).length,
  );
  const flagged = latest.locals.filter(({ cluster }) => cluster !== NO_CLUSTER);
  const firm = latest.locals.filter(({ adjustedP }) => adjustedP < alpha);
  const values = {
    when: whenOf(latest),
    count: flagged.length,
    total: latest.locals.length,
    names: firstFew(namesOf(subject, firm)),
  };
  const local = flagged.length === 0 ? 'none' : adjust ? 'adjusted' : firm.length > 0 ? 'firm' : 'chance';
  return [
    message(`moran.reading.${signOf(latest)}`, {
      when: whenOf(latest),
      name: titleOf(column),
      i: scoreText(latest.global.i),
      p: pText(latest.global.permutationP),
    }),
    ...(patterns.length > 1
      ? [
          message(negative > 0 ? 'moran.reading.mixed' : 'moran.reading.periods', {
            positive,
            negative,
            total: patterns.length,
            period: periodInWords(first.label),
            i: scoreText(first.global.i),
          }),
        ]
      : []),
    message(`moran.reading.local.${local}`, values),
  ];
}
