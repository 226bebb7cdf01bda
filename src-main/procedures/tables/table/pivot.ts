// A pivot table's figures: which lines it has, and the value, share, growth and rank where two of them cross.
import { countUpTo } from '@shared/arrays/ascending';
import { present, sum } from '@shared/arrays/numbers';
import { UserError } from '@shared/errors';
import { message, type Text } from '@shared/locales/text';
import type { OptionsOf } from '@shared/procedures/declaration';
import { comparesPeriods, type table as declaration } from '@shared/procedures/tables/table/declaration';
import type { Table } from '@shared/table/table';
import { cleanColumns } from '../../transforms/groups';
import { checkSize } from '../finish';
import { Axis, keyOf, type Group } from './axis';
import { Cube, type Placed } from './cube';
import { isAdditive, isAveraged, type Measure } from './measures';
import type { Selection } from './selection';

export type Options = OptionsOf<typeof declaration>;
export type Figure = Options['show'][number];
type Grid = (measure: number, row: Group, column: Group) => number;

export const goesDown = ({ valuesIn, rows }: Options): boolean =>
  valuesIn === 'auto' ? rows.length === 0 : valuesIn === 'rows';

const hasGroups = ({ keys }: Axis): boolean => keys.some(({ isTime }) => !isTime);

/** Its rows are named or dated, as a yearbook's are, and not a survey's respondents. */
const isOfWholes = ({ structure, columns }: Table): boolean =>
  structure!.unit.length + structure!.time.length > 0 ||
  columns.some(({ role, type }) => role === 'id' && type === 'text');

export class Pivot {
  readonly side: Axis;
  readonly top: Axis;
  /** The groups that are shown, in order. */
  readonly rows: Group[];
  readonly columns: Group[];
  /** The groups of the data's own total rows. */
  readonly marked = new Set<Group>();
  /** Where the groups lie that shares and ranks compare. */
  readonly compared: Axis;
  /** No inner cell stands for more than one of the data's rows. */
  readonly isPlain: boolean;
  /** Rates that are only displayed: their mean would not be the rate of the whole. */
  readonly untotalled: Measure[];
  /** Figures of regions, firms or periods that are averaged, as if these were all of one size. */
  readonly simpleMeans: Measure[];
  /** A comparison was withheld, because its periods cover different numbers of rows. */
  hasUnlikePeriods = false;
  private readonly cube: Cube;
  private readonly earlier?: Cube;
  private readonly isCensus: boolean = false;

  constructor(
    table: Table,
    readonly measures: Measure[],
    private readonly selection: Selection,
    private readonly options: Options,
  ) {
    const axisOf = (names: string[], collate: boolean): Axis =>
      new Axis(cleanColumns(table, names).map((key) => keyOf(key, table.structure!.time.includes(key.name), collate)));
    const [side, top] = [axisOf(options.rows, options.order === 'name'), axisOf(options.columns, false)];
    [this.side, this.top, this.compared] = [side, top, hasGroups(side) ? side : top];
    this.checkFigures();
    const { cases, weights, timeline, all } = selection;
    checkSize(side.leastSize(cases), top.leastSize(cases));
    const placed = { rows: cases, side: side.add(cases), top: top.add(cases) };
    const [downs, acrosses] = [side, top].map((axis) => axis.groups.filter((group) => axis.isLeaf(group)));
    checkSize(
      downs.length * (goesDown(options) ? measures.length : 1),
      acrosses.length * (goesDown(options) ? 1 : measures.length),
    );
    const published = options.markedTotals ? this.placeMarked() : undefined;
    this.cube = new Cube(side, top, measures, weights).fill(placed);
    if (published) this.cube.fill(published);

    if (comparesPeriods(options)) {
      const later = timeline!.later(cases, options.lag);
      const shifted = (rows: Int32Array): Placed => {
        const own = rows.filter((row) => later(row) !== undefined);
        const timeFrom = later as (row: number) => number;
        return { rows: own, side: side.find(own, timeFrom), top: top.find(own, timeFrom) };
      };
      this.earlier = new Cube(side, top, measures, weights).fill(shifted(all.cases));
      if (published) this.earlier.fill(this.onlyMarked(shifted(all.marked)));
      this.isCensus = timeline!.isCensus(all.cases);
    }

    this.isPlain =
      !weights &&
      measures.every(
        (own, m) =>
          own.statistic !== 'count' &&
          downs.every((row) => acrosses.every((column) => this.cube.count(m, row, column) <= 1)),
      );
    this.untotalled = options.statistic === 'auto' && this.isPlain ? measures.filter((own) => !isAdditive(own)) : [];
    this.columns = top.inOrder().filter((group) => this.isShown(top, group, 'column'));
    this.rows = side.inOrder(this.bySize()).filter((group) => this.isShown(side, group, 'row'));
    const averages = !this.isPlain || (options.statistic === 'mean' && this.hasTotals);
    this.simpleMeans = averages && !weights && isOfWholes(table) ? measures.filter(isAveraged) : [];
  }

  get hasTotals(): boolean {
    return this.rows.some((row) => !this.side.isLeaf(row)) || this.columns.some((own) => !this.top.isLeaf(own));
  }

  /** A total row that has no value of a variable covers all its values. */
  labelsOf(axis: Axis, group: Group): Text[] {
    return axis
      .labelsOf(group)
      .map((label) => (this.marked.has(group) && typeof label !== 'string' ? message('pivot.total') : label));
  }

  grid(figure: Figure): Grid {
    const shareOf = (parts: Float64Array): ((value: number) => number) => {
      const whole = sum(parts);
      return (value) => (whole > 0 ? value / whole : NaN);
    };
    switch (figure) {
      case 'share':
        return this.amongPeers(this.compared, shareOf);
      case 'row-share':
        return this.amongPeers(this.top, shareOf);
      case 'rank': {
        const ranks = this.amongPeers(this.compared, (parts) => {
          const ascending = parts.toSorted();
          return (value) => (Number.isNaN(value) ? NaN : parts.length - countUpTo(ascending, value) + 1);
        });
        return (m, row, column) =>
          (this.compared === this.side ? row : column).depth > 0 ? ranks(m, row, column) : NaN;
      }
      case 'growth':
        return this.overTime((now, before) => (before > 0 ? now / before - 1 : NaN));
      case 'change':
        return this.overTime((now, before) => now - before);
      default:
        return (m, row, column) => this.value(m, row, column);
    }
  }

  private value(measure: number, row: Group, column: Group): number {
    const isTotal = !this.side.isLeaf(row) || !this.top.isLeaf(column);
    return isTotal && this.untotalled.includes(this.measures[measure]) ? NaN : this.cube.value(measure, row, column);
  }

  private checkFigures(): void {
    const shows = (...figures: Figure[]): boolean => figures.some((figure) => this.options.show.includes(figure));
    if (shows('share', 'rank') && !hasGroups(this.compared))
      throw new UserError('pivot.needsGroups', { reshape: message('toLong') });
    if (shows('row-share') && this.top.keys.length === 0) throw new UserError('pivot.needsColumns');
    if (shows('share', 'row-share') && !this.measures.some(isAdditive)) throw new UserError('pivot.needsAmounts');
  }

  /** A total row gets a line only where it has one to itself, as the nation has among provinces. */
  private placeMarked(): Placed {
    const { side, top } = this;
    const [rows, known] = [this.selection.marked, side.groups.length];
    const levels = side.add(rows);
    for (const group of side.groups.slice(known)) this.marked.add(group);
    return this.onlyMarked({ rows, side: levels, top: top.find(rows, (row) => row) });
  }

  private onlyMarked({ side, ...placed }: Placed): Placed {
    return { ...placed, side: [side.at(-1)!.map((id) => (this.marked.has(this.side.groups[id]) ? id : -1))] };
  }

  private isShown(axis: Axis, group: Group, line: 'row' | 'column'): boolean {
    if (axis.isLeaf(group)) return true;
    const { totals, subtotals } = this.options;
    if (this.marked.has(group) || (group.depth > 0 && !subtotals) || this.untotalled.length === this.measures.length)
      return false;
    if (totals !== 'auto') return totals === 'both' || totals === line;
    return !axis.poolsTime(group) && !(axis === this.side && group.depth === 0 && this.marked.size > 0);
  }

  private bySize(): ((a: Group, b: Group) => number) | undefined {
    const { order } = this.options;
    if (order !== 'largest' && order !== 'smallest') return undefined;
    const column = this.top.inOrder().findLast((group) => !this.top.poolsTime(group))!;
    const size = (row: Group): number => {
      const value = this.cube.value(0, row, column) * (order === 'largest' ? -1 : 1);
      return this.marked.has(row) ? -Infinity : Number.isNaN(value) ? Infinity : value;
    };
    return (a, b) => size(a) - size(b) || 0;
  }

  /** `against` is given the values of a cell's peers along the axis, its own among them. */
  private amongPeers(axis: Axis, against: (parts: Float64Array) => (value: number) => number): Grid {
    const isDown = axis === this.side;
    const groups = (isDown ? this.rows : this.columns).filter((group) => !this.marked.has(group));
    const peersOf = new Map(axis.peers(groups, !hasGroups(axis)).flatMap((peers) => peers.map((own) => [own, peers])));
    const known = new Map<string, (value: number) => number>();
    return (m, row, column) => {
      const peers = peersOf.get(isDown ? row : column);
      if (!peers) return NaN;
      const key = [m, peers[0].id, (isDown ? column : row).id].join();
      if (!known.has(key)) {
        const parts = Float64Array.from(peers, (peer) =>
          isDown ? this.value(m, peer, column) : this.value(m, row, peer),
        );
        known.set(key, against(present(parts)));
      }
      return known.get(key)!(this.value(m, row, column));
    };
  }

  private overTime(compare: (now: number, before: number) => number): Grid {
    const earlier = this.earlier!;
    return (m, row, column) => {
      const [count, countBefore] = [this.cube, earlier].map((cube) => cube.count(m, row, column));
      if (this.side.poolsTime(row) || this.top.poolsTime(column) || countBefore === 0) return NaN;
      const isUnlike = this.isCensus && this.measures[m].statistic === 'sum' && count > 0 && count !== countBefore;
      this.hasUnlikePeriods ||= isUnlike;
      return isUnlike ? NaN : compare(this.value(m, row, column), earlier.value(m, row, column));
    };
  }
}
