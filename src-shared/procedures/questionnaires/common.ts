import { message, type Message } from '@shared/locales/text';
import type { Profile } from '@shared/guide/profile';
import { itemSets } from '@shared/table/item-sets';

export const items = {
  kind: 'variables',
  label: 'items.items',
  accepts: ['number', 'text'],
  min: 1,
  max: 200,
} as const;

export const range = { kind: 'numbers', label: 'items.range', maxCount: 2, default: null } as const;

export const rangeProblem = (given: number[] | null): Message | undefined =>
  given && !(given[0] < given[1]) ? message('items.wrongRange') : undefined;

const FEWEST_ITEMS = 3;

/** For the guide: the runs of like names among the variables with few values, as ratings or as boxes to tick. */
export function questionsOf({ classes, twoValued }: Profile, kind: 'ratings' | 'boxes'): string[][] {
  const names = classes.filter((name) => twoValued.includes(name) === (kind === 'boxes'));
  return itemSets(names.map((name) => ({ name })))
    .filter(
      ({ stem, items: own }) =>
        (own.length >= FEWEST_ITEMS || (own.length > 1 && /^Q\d+$/.test(stem))) &&
        (stem !== 'Q' || !classes.some((name) => /^Q\d+_/.test(name))),
    )
    .map((own) => own.items.map(({ name }) => name));
}
