import { bandwidthOf, densityAt } from '@main/core/statistics/inequality';
import { extent, indexOfGreatest, mean, present, sequence } from '@shared/arrays/numbers';
import { message, type Message, type Text } from '@shared/locales/text';
import type { Block, Cell } from '@shared/output/blocks';
import { periodInWords } from '@shared/structure/period-text';
import type { NumericColumn } from '@shared/table/table';
import { variableTitle } from '@shared/table/variable';
import { inPercent, keyedTable, labelled, percentText, titleOf, under } from '../../common/tables';
import { scored, scoreText, trendChart, whenOf } from '../by-period';
import type { Gap } from './gaps';

const DENSITY_POINTS = 200;
const MOST_PAIRED_GROUPS = 6;
const SOURCES = ['giniWithin', 'giniBetween', 'transvariation'] as const;
const THEIL_PARTS = ['theilWithin', 'theilBetween'] as const;

export interface Subject {
  column: NumericColumn;
  gaps: Gap[];
  time?: NumericColumn;
  /** The groups' names. */
  groups: string[];
}

const about = (
  { column }: Subject,
  title: 'table' | 'dagum' | 'theilTable' | 'groupGini' | 'trend' | 'sources' | 'density',
): [string, Message] => [
  `${title === 'table' ? 'inequality' : title}:${column.name}`,
  message(`inequality.${title}`, { name: titleOf(column) }),
];

const sharesOf = ({ parts, gini }: Gap): number[] => SOURCES.map((source) => parts![source] / gini);
const sourceName = (source: (typeof SOURCES)[number] | (typeof THEIL_PARTS)[number]): Message =>
  message(`inequality.${source}`);

function decompositions(subject: Subject): Block[] {
  const { gaps, time, groups } = subject;
  const period = !!time && labelled(titleOf(time));
  const pairs =
    groups.length > MOST_PAIRED_GROUPS
      ? []
      : groups.flatMap((_, j) => groups.slice(j + 1).map((_other, h) => [j, j + 1 + h]));
  const dagum = gaps.map((gap) => ({
    period: gap.label as Cell,
    total: gap.gini,
    parts: SOURCES.map((source) => gap.parts![source]),
    shares: sharesOf(gap),
  }));
  const meansOf = (key: 'parts' | 'shares'): number[] =>
    SOURCES.map((_, at) => mean(present(Float64Array.from(dagum, (own) => own[key][at]))));
  const average = {
    period: message('stat.mean'),
    total: mean(gaps.map(({ gini }) => gini)),
    parts: meansOf('parts'),
    shares: meansOf('shares'),
  };
  return [
    keyedTable(
      ...about(subject, 'dagum'),
      {
        period,
        total: scored(message('inequality.gini')),
        parts: under('inequality.source', ...SOURCES.map(sourceName).map(scored)),
        shares: under('inequality.share', ...SOURCES.map(sourceName).map(inPercent)),
      },
      gaps.length > 1 ? [...dagum, average] : dagum,
    ),
    keyedTable(
      ...about(subject, 'groupGini'),
      {
        period,
        within: under('inequality.giniWithin', ...groups.map(scored)),
        between: under('inequality.theilBetween', ...pairs.map(([j, h]) => scored(`${groups[j]}–${groups[h]}`))),
      },
      gaps.map(({ label, parts }) => ({
        period: label,
        within: parts!.pairGini.map((line, at) => line[at]),
        between: pairs.map(([j, h]) => parts!.pairGini[j][h]),
      })),
    ),
    keyedTable(
      ...about(subject, 'theilTable'),
      {
        period,
        total: scored(message('inequality.theil')),
        parts: under('inequality.source', ...THEIL_PARTS.map(sourceName).map(scored)),
        shares: under('inequality.share', ...THEIL_PARTS.map(sourceName).map(inPercent)),
        groups: under('inequality.groupTheil', ...groups.map(scored)),
      },
      gaps.map(({ label, theil, parts }) => ({
        period: label,
        total: theil,
        parts: THEIL_PARTS.map((part) => parts![part]),
        shares: THEIL_PARTS.map((part) => parts![part] / theil),
        groups: parts!.groupTheil,
      })),
    ),
  ];
}

function densityChart(subject: Subject, shown: Gap[]): Block[] {
  const curves = shown
    .map((gap) => ({ ...gap, ...extent(gap.cases.values), bandwidth: bandwidthOf(gap.cases) }))
    .filter(({ bandwidth }) => bandwidth > 0);
  if (curves.length === 0) return [];
  const [id, title] = about(subject, 'density');
  const series = curves.map(({ label, cases, bandwidth, min, max }) => {
    const [low, high] = [Math.max(0, min - 3 * bandwidth), max + 3 * bandwidth];
    const places = sequence(DENSITY_POINTS, (at) => low + ((high - low) * at) / (DENSITY_POINTS - 1));
    return {
      mark: 'line' as const,
      name: label || undefined,
      x: [...places],
      y: [...densityAt(places, cases, bandwidth)],
    };
  });
  return [
    {
      type: 'chart',
      id,
      title,
      x: { title: variableTitle(subject.column) },
      y: { title: message('inequality.densityAxis') },
      series,
    },
  ];
}

/** `shown` are the periods whose densities are drawn. */
export function inequalityBlocks(subject: Subject, shown: Gap[]): Block[] {
  const { gaps, time, groups } = subject;
  const measures = ['gini', 'theil', 'cv'] as const;
  const overall = keyedTable(
    ...about(subject, 'table'),
    {
      label: !!time && labelled(titleOf(time)),
      n: 'n',
      mean: 'mean',
      measures: measures.map((name) => scored(message(`inequality.${name}`))),
    },
    gaps.map((gap) => ({
      label: gap.label,
      n: gap.rows.length,
      mean: gap.mean,
      measures: measures.map((name) => gap[name]),
    })),
  );
  const lines: [Text, number[]][] =
    groups.length > 0
      ? [
          [message('inequality.overall'), gaps.map(({ gini }) => gini)],
          ...groups.map((name, at): [Text, number[]] => [name, gaps.map(({ parts }) => parts!.pairGini[at][at])]),
        ]
      : measures.map((name) => [message(`inequality.${name}`), gaps.map((gap) => gap[name])]);
  const shares =
    groups.length > 0
      ? SOURCES.map((source, at): [Text, number[]] => [sourceName(source), gaps.map((gap) => sharesOf(gap)[at])])
      : [];
  return [
    overall,
    ...(groups.length > 0 ? decompositions(subject) : []),
    ...(time
      ? trendChart(
          ...about(subject, 'trend'),
          time,
          gaps,
          { title: message(groups.length > 0 ? 'inequality.gini' : 'stat.value') },
          lines,
        )
      : []),
    ...(time && shares.length > 0
      ? trendChart(
          ...about(subject, 'sources'),
          time,
          gaps,
          { title: message('inequality.share'), percent: true },
          shares,
        )
      : []),
    ...densityChart(subject, shown),
  ];
}

export function inequalityReading({ column, gaps, groups }: Subject): Message[] {
  const [first, last] = [gaps[0], gaps.at(-1)!];
  const now = {
    name: titleOf(column),
    gini: scoreText(last.gini),
    theil: scoreText(last.theil),
    cv: scoreText(last.cv),
  };
  const level =
    gaps.length > 1
      ? message('inequality.fromTo', {
          ...now,
          first: periodInWords(first.label),
          last: periodInWords(last.label),
          firstGini: scoreText(first.gini),
          firstTheil: scoreText(first.theil),
          firstCv: scoreText(first.cv),
        })
      : message('inequality.level', now);
  if (groups.length === 0 || !(last.gini > 0 && last.theil > 0)) return [level];
  const shares = sharesOf(last);
  const chief = indexOfGreatest(shares);
  return [
    level,
    message('inequality.chiefSource', {
      when: whenOf(last),
      source: message(`inequality.from.${SOURCES[chief]}`),
      share: percentText(shares[chief]),
      between: percentText(last.parts!.theilBetween / last.theil),
    }),
  ];
}
