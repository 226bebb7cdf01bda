// The side or the top of a pivot table: a tree of the groups that occur, one level for each variable.
import { sum } from '@shared/arrays/numbers';
import { message, LANGUAGES, type Text } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import { cellText } from '@shared/table/cell-text';
import { ranksOf, type Ranks } from '@shared/table/row-order';
import { cellAt, type Column } from '@shared/table/table';
import { shownValue } from '../../transforms/groups';
import { distinguished } from '../finish';

const OWN_WORDS = (
  ['pivot.total', 'pivot.overall', 'pivot.simpleMean', 'pivot.subtotal', 'pivot.unstated'] as const
).flatMap((key) => LANGUAGES.map((language) => translate(message(key), language)));

export interface Key extends Ranks {
  column: Column;
  isTime: boolean;
}

export const keyOf = (column: Column, isTime: boolean, collate: boolean): Key => ({
  column,
  isTime,
  ...ranksOf(column, collate || isTime),
});

export interface Group {
  id: number;
  /** How many of the variables it has a value of. With fewer than all, it is a total. */
  depth: number;
  /** One of the data's rows in it. */
  row: number;
  /** By their rank in the next variable. */
  children: Map<number, Group>;
}

export class Axis {
  readonly groups: Group[] = [{ id: 0, depth: 0, row: 0, children: new Map() }];
  private labels?: Map<number, Text>[];

  constructor(readonly keys: Key[]) {}

  /** The most values that any one variable has in these rows, known before a group is made for each. */
  leastSize(rows: Int32Array): number {
    const sizes = this.keys.map(({ ranks, count }) => {
      const seen = new Uint8Array(count + 1);
      for (let i = 0; i < rows.length; i++) seen[ranks[rows[i]]] = 1;
      return sum(seen);
    });
    return Math.max(1, ...sizes);
  }

  /** Makes the groups of these rows, and gives each row's group at each depth. */
  add(rows: Int32Array): Int32Array[] {
    return this.walk(rows, (parent, key, row) => {
      const rank = key.ranks[row];
      let group = parent.children.get(rank);
      if (!group) {
        group = { id: this.groups.length, depth: parent.depth + 1, row, children: new Map() };
        this.groups.push(group);
        parent.children.set(rank, group);
      }
      return group;
    });
  }

  /** The groups that rows would be in if they had the time of another row, or -1. */
  find(rows: Int32Array, timeFrom: (row: number) => number): Int32Array[] {
    return this.walk(rows, (parent, key, row) => parent.children.get(key.ranks[key.isTime ? timeFrom(row) : row]));
  }

  isLeaf({ depth }: Group): boolean {
    return depth === this.keys.length;
  }

  /** It pools the periods that the axis tells apart. */
  poolsTime({ depth }: Group): boolean {
    return this.keys.slice(depth).some(({ isTime }) => isTime);
  }

  /** Each total comes after its parts. */
  inOrder(compare?: (a: Group, b: Group) => number, group = this.groups[0]): Group[] {
    const children = [...group.children].sort(([a], [b]) => a - b).map(([, child]) => child);
    if (compare && !this.keys[group.depth]?.isTime) children.sort(compare);
    return [...children.flatMap((child) => this.inOrder(compare, child)), group];
  }

  /** The sets of groups that are parts of one whole: those of one depth and one period. */
  peers(groups: Group[], acrossTime: boolean): Group[][] {
    const periodOf = ({ depth, row }: Group): string =>
      this.keys
        .slice(0, depth)
        .map(({ isTime, ranks }) => (isTime && !acrossTime ? ranks[row] : ''))
        .join('/') + depth;
    return [...Map.groupBy(groups, periodOf).values()];
  }

  /** One for each variable that the group has a value of. */
  labelsOf({ depth, row }: Group): Text[] {
    this.labels ??= this.keys.map((_, level) => this.labelsAt(level));
    return this.keys.slice(0, depth).map(({ ranks }, level) => this.labels![level].get(ranks[row])!);
  }

  private labelsAt(level: number): Map<number, Text> {
    const { column, ranks, count } = this.keys[level];
    const examples = new Map(this.groups.flatMap(({ depth, row }) => (depth === level + 1 ? [[ranks[row], row]] : [])));
    examples.delete(count);
    const rows = [...examples.values()];
    const labels = distinguished(
      rows.map((row) => shownValue(column, row)),
      (place) => (column.valueLabels ? cellText(column, cellAt(column, rows[place])) : column.name),
      OWN_WORDS,
    );
    return new Map<number, Text>(rows.map((row, place) => [ranks[row], labels[place]])).set(
      count,
      message('pivot.unstated'),
    );
  }

  private walk(rows: Int32Array, step: (parent: Group, key: Key, row: number) => Group | undefined): Int32Array[] {
    const levels = [new Int32Array(rows.length)];
    for (const key of this.keys) {
      const [parents, own] = [levels.at(-1)!, new Int32Array(rows.length)];
      for (let i = 0; i < rows.length; i++)
        own[i] = parents[i] < 0 ? -1 : (step(this.groups[parents[i]], key, rows[i])?.id ?? -1);
      levels.push(own);
    }
    return levels;
  }
}
