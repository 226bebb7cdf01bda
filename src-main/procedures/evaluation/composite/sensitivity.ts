// How far the ranks owe themselves to the choice of weights.
import { correlation } from '@main/core/statistics/correlations';
import { rank } from '@main/core/statistics/ranks';
import { pick } from '@shared/arrays/indices';
import { extent, indexOfGreatest, mean } from '@shared/arrays/numbers';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { Block } from '@shared/output/blocks';
import { keyedTable, labelled, under } from '../../common/tables';
import { scored, titleIn, whenOf, type Period } from '../by-period';
import { aggregate } from './aggregate';
import { nameHeading } from './blocks';
import { placesOf, type Options, type Scoring } from './scoring';
import { WEIGHTINGS } from './weights';

const RIVALS = ['entropy', 'critic', 'equal'] as const;
const MOST_LISTED = 500;
const UNSTEADY = 0.8;

export function sensitivity(
  { scores, index, rule }: Scoring,
  latest: Period,
  { weighting }: Options,
): { blocks: Block[]; reading: Message[]; warnings: Message[] } {
  const values = pick(index.values, latest.rows);
  const own = placesOf(values);
  const rivals = RIVALS.filter((name) => name !== weighting).map((name) => {
    const others = pick(
      aggregate(scores, WEIGHTINGS[name](scores).weights, rule).values,
      pick(index.caseOf, latest.rows),
    );
    const places = placesOf(others);
    const shifts = places.map((place, at) => Math.abs(place - own[at]));
    const farthest = indexOfGreatest(shifts);
    return {
      name: message(`composite.weighting.${name}`),
      places,
      rho: correlation(rank({ values: own }).ranks, rank({ values: places }).ranks),
      mean: mean(shifts),
      most: shifts[farthest],
      who: shifts[farthest] > 0 ? index.nameOf(latest.rows[farthest]) : null,
    };
  });
  const least = extent(rivals.map(({ rho }) => rho)).min;
  const most = extent(rivals.map((rival) => rival.most)).max;
  const summary = keyedTable(
    'sensitivity',
    titleIn(latest, message('composite.sensitivityTable')),
    {
      name: message('composite.weighting'),
      rho: scored(message('composite.spearman')),
      mean: message('composite.meanShift'),
      most: message('composite.mostShift'),
      who: message('composite.farthest'),
    },
    rivals,
  );
  const listed = keyedTable(
    'ranks-by-weighting',
    titleIn(latest, message('composite.ranksTable')),
    {
      name: nameHeading(index),
      places: under(
        'stat.rank',
        message(`composite.weighting.${weighting}`),
        ...rivals.map(({ name }) => labelled(name)),
      ),
    },
    Array.from(latest.rows.subarray(0, MOST_LISTED), (row, at) => ({
      name: index.nameOf(row),
      places: [own[at], ...rivals.map(({ places }) => places[at])],
    })),
    { folded: true },
  );
  return {
    blocks: [summary, listed],
    reading: Number.isFinite(least)
      ? [
          message(most > 0 ? 'composite.ranksMoved' : 'composite.ranksHeld', {
            when: whenOf(latest),
            rho: least,
            count: most,
          }),
        ]
      : [],
    warnings: sentenceIf(least < UNSTEADY, 'composite.unsteady'),
  };
}
