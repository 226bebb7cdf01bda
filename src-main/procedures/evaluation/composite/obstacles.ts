// What holds each region back: an indicator's share of its weighted shortfall from the best.
import { pick } from '@shared/arrays/indices';
import { indexOfGreatest, mean, present, sum } from '@shared/arrays/numbers';
import { message, type Message } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import { inPercent, keyedTable, labelled, percentText, titleOf, under } from '../../common/tables';
import { titleIn, whenOf, type Period } from '../by-period';
import { nameHeading } from './blocks';
import type { Scoring } from './scoring';

const MOST_RANKED = 5;
const MOST_LISTED = 500;
const MOST_PERIODS = 40;

/** `periods` end with the latest, whose rows run from the best down. */
export function obstacles(
  { scores, weights, cases, groups, index }: Scoring,
  periods: Period[],
): { blocks: Block[]; reading: Message[] } {
  const { columns } = cases;
  const degreesIn = ({ rows }: Period): Float64Array[] => {
    const places = pick(index.caseOf, rows);
    const gaps = scores.map((own, at) => pick(own, places).map((score) => weights[at] * (1 - score)));
    const totals = new Float64Array(rows.length);
    for (const own of gaps) own.forEach((gap, row) => (totals[row] += gap));
    // A region that is best in everything has no obstacle.
    return gaps.map((own) => own.map((gap, row) => (totals[row] > 1e-12 ? gap / totals[row] : NaN)));
  };
  const [shown, latest] = [periods.slice(-MOST_PERIODS), periods.at(-1)!];
  const means = shown.map((period) => degreesIn(period).map((own) => mean(present(own))));
  const degrees = degreesIn(latest);
  const count = Math.min(MOST_RANKED, columns.length);
  const ofMembers = (own: number[], members: string[]): number =>
    sum(own.filter((_, at) => members.includes(columns[at].name)));
  const overall = keyedTable(
    'obstacles',
    'composite.obstacleTable',
    { name: message('composite.indicator'), means: shown.map(({ label }) => inPercent(label || message('stat.mean'))) },
    [
      ...columns.map((column, at) => ({ name: titleOf(column), means: means.map((own) => own[at]) })),
      ...groups.map(({ name, members }) => ({
        name: message('composite.groupTotal', { name }),
        means: means.map((own) => ofMembers(own, members)),
      })),
    ],
  );
  const places = Array.from({ length: count }, (_, place) =>
    under(
      message('composite.obstacleRank', { rank: place + 1 }),
      labelled(message('composite.indicator')),
      inPercent(message('composite.obstacleDegree')),
    ),
  );
  const byRegion = keyedTable(
    'main-obstacles',
    titleIn(latest, message('composite.mainObstacles')),
    { name: nameHeading(index), leading: places.flat() },
    Array.from(latest.rows.subarray(0, MOST_LISTED), (row, at) => ({
      name: index.nameOf(row),
      leading: [...columns.keys()]
        .sort((a, b) => degrees[b][at] - degrees[a][at])
        .slice(0, count)
        .flatMap((column) =>
          degrees[column][at] > 0 ? [titleOf(columns[column]), degrees[column][at]] : [null, null],
        ),
    })),
    { folded: true },
  );
  const chief = indexOfGreatest(means.at(-1)!);
  const degree = means.at(-1)![chief];
  return {
    blocks: [overall, byRegion],
    reading:
      degree > 0
        ? [
            message('composite.chiefObstacle', {
              when: whenOf(latest),
              name: titleOf(columns[chief]),
              degree: percentText(degree),
            }),
          ]
        : [],
  };
}
