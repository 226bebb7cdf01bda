import { extent } from '@shared/arrays/numbers';
import type { DataChoices } from '@shared/ipc/report-requests';
import type { Text } from '@shared/locales/text';
import type { Item } from '@shared/project/items';
import type { LiveDatum } from '@shared/report/content';
import { figureText, liveText, timelineOf, type Found, type Timeline } from '@shared/report/live-text';
import { calendarOf } from '@shared/structure/calendar';
import { timeColumn } from '@shared/structure/time-column';
import { weightsOf } from '@shared/structure/weights';
import { cellText } from '@shared/table/cell-text';
import { withoutMissingCodes } from '@shared/table/rows';
import { cellAt, ROW_FLAG, type Column } from '@shared/table/table';
import { titleOf, variableTitle } from '@shared/table/variable';
import { Dataset } from './dataset/dataset';
import { layoutSchema } from './dataset/layout';
import type { Contents } from './journal';

const MOST_CHOICES = 3000;

/** By a revision's layout, since the editor asks again after every pause in typing. */
const known = new WeakMap<object, LiveData>();

const textAt = (column: Column, row: number): string => cellText(column, cellAt(column, row));
const labelOf = ({ valueLabels }: Column, text: string): string =>
  valueLabels?.find(({ value }) => String(value) === text)?.label ?? text;

/** As the source prints its figures, so that 693.0 keeps its zero beside 900.6. */
const typedDecimals = (values: Float64Array): number | undefined =>
  [0, 1, 2].find((places) => values.every((value) => Number.isNaN(value) || Number(value.toFixed(places)) === value));

function statisticOf(
  statistic: NonNullable<LiveDatum['statistic']>,
  values: Float64Array,
  rows: number[],
  weights?: Float64Array,
): number {
  const filled = rows.filter((row) => !Number.isNaN(values[row]));
  const total = (of: (row: number) => number): number =>
    filled.reduce((sum, row) => sum + (weights?.[row] ?? 1) * of(row), 0);
  if (statistic === 'count') return total(() => 1);
  // A total that lacks a region would pass for a fall.
  if (filled.length === 0 || (statistic === 'sum' && filled.length < rows.length)) return NaN;
  if (statistic === 'min' || statistic === 'max') return extent(filled.map((row) => values[row]))[statistic];
  return total((row) => values[row]) / (statistic === 'mean' ? total(() => 1) : 1);
}

/** One revision of a dataset, as live numbers read it. */
export class LiveData {
  private readonly timeline?: Timeline;
  private readonly rowsByTick = new Map<number | undefined, number[]>();
  private readonly columns = new Map<number, Column>();
  private readonly texts = new Map<string, Text | undefined>();

  private constructor(private readonly dataset: Dataset) {
    const { time } = dataset.structure;
    const column = timeColumn({ columns: time.map((name) => this.column(name)!) }, time);
    const calendar = column && calendarOf(column, []);
    this.timeline = calendar && timelineOf(calendar);
    const rows = Array.from({ length: dataset.rowCount }, (_, row) => row);
    if (calendar) this.rowsByTick = Map.groupBy(rows, (row) => calendar.ticks[row]);
    this.rowsByTick.delete(NaN);
    this.dropDeselectedEnd();
    this.rowsByTick.set(undefined, rows);
  }

  static of({ blobs }: Contents, item: Item): LiveData {
    const layout = blobs.readJson(item.revision, layoutSchema);
    if (!known.has(layout)) known.set(layout, new LiveData(new Dataset(blobs, layout)));
    return known.get(layout)!;
  }

  textOf(live: LiveDatum): Text | undefined {
    const key = JSON.stringify(live);
    const find = (tick?: number): Found | undefined => this.figure(live, tick);
    if (!this.texts.has(key)) this.texts.set(key, liveText(live, this.timeline, find));
    return this.texts.get(key);
  }

  /** Where a row has no unit, the column that names the rows stands for it. */
  choices(): DataChoices {
    const { variables, structure } = this.dataset;
    const others = variables.filter(({ name }) => ![...structure.unit, ...structure.time].includes(name));
    const naming =
      others.find(({ role, type }) => role === 'id' && type === 'text') ?? others.find(({ type }) => type === 'text');
    const keys = structure.unit.length > 0 || this.timeline || !naming ? structure.unit : [naming.name];
    return {
      variables: others
        .filter(({ name }) => !keys.includes(name))
        .map((variable) => ({ name: variable.name, title: variableTitle(variable), type: variable.type })),
      units: keys.map((name) => {
        const column = this.column(name)!;
        const texts = new Set(
          Array.from({ length: column.values.length }, (_, row) => textAt(column, row)).filter(Boolean),
        );
        const values = [...texts].slice(0, MOST_CHOICES).map((value) => ({ value, label: labelOf(column, value) }));
        return { name, title: titleOf(column), values };
      }),
      periods: [...(this.timeline?.ticks.keys() ?? [])].slice(-MOST_CHOICES),
      hasSeasons: (this.timeline?.perYear ?? 1) > 1,
    };
  }

  /** A year that is still incomplete is often deselected. The text must then stop where the tables do. */
  private dropDeselectedEnd(): void {
    const flags = this.dataset.rowFlags();
    if (!flags || !this.timeline) return;
    for (const [label, tick] of [...this.timeline.ticks].toReversed()) {
      if (this.rowsByTick.get(tick)!.some((row) => !(flags[row] & ROW_FLAG.deselected))) return;
      this.timeline.ticks.delete(label);
    }
  }

  private column(name: string | undefined): Column | undefined {
    const index = name === undefined ? -1 : this.dataset.indexOf(name);
    if (index >= 0 && !this.columns.has(index))
      this.columns.set(index, withoutMissingCodes(this.dataset.column(index)));
    return this.columns.get(index);
  }

  private figure({ variable, where = [], statistic, decimals }: LiveDatum, tick?: number): Found | undefined {
    const column = this.column(variable);
    let rows = this.rowsByTick.get(tick) ?? [];
    for (const { variable: name, value } of where) {
      const key = this.column(name);
      rows = key ? rows.filter((row) => textAt(key, row) === value) : [];
    }
    if (!column || rows.length === 0 || (!statistic && rows.length > 1)) return undefined;
    if (column.type !== 'number') {
      const text = statistic ? '' : labelOf(column, textAt(column, rows[0]));
      return text ? { text } : undefined;
    }
    const value = statistic ? this.summary(statistic, column.values, rows) : column.values[rows[0]];
    if (!Number.isFinite(value)) return undefined;
    const shown =
      decimals ??
      (statistic === 'count' || statistic === 'mean' ? undefined : (column.decimals ?? typedDecimals(column.values)));
    return { value, text: figureText(value, shown) };
  }

  /** Over the rows that analyses use, each as often as its weight says. */
  private summary(statistic: NonNullable<LiveDatum['statistic']>, values: Float64Array, rows: number[]): number {
    const { structure, rowCount } = this.dataset;
    const flags = this.dataset.rowFlags();
    const weight = this.column(structure.weight);
    const weights = weight && weightsOf({ columns: [weight], rowCount, structure });
    const cases = rows.filter((row) => !flags?.[row] && weights?.[row] !== 0);
    return statisticOf(statistic, values, cases, weights);
  }
}
