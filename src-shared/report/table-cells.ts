// A table's cells by their labels, which still hold when its rows and columns have moved.
import { LANGUAGES, type Language, type Text } from '../locales/text';
import { translate } from '../locales/translate';
import type { Cell, TableBlock } from '../output/blocks';
import { showTable } from '../output/table-text';
import { calendarOf } from '../structure/calendar';
import { readDate } from '../table/parse-date';
import { numberColumn, textColumn } from '../table/table';
import { areYearSpans } from '../table/year-span';
import type { LiveCell } from './content';
import { liveText, timelineOf, type Found, type Timeline } from './live-text';

const YEAR = /^(1[5-9]|2[0-4])\d\d年?$/;
/** Such as a total and a mean, among rows of periods. */
const MOST_OTHER_ROWS = 3;

/** A row or a column. */
interface Line {
  labels: Text[];
  period?: string;
}

const isText = (cell: Cell): cell is Text => typeof cell === 'string' || (cell instanceof Object && 'key' in cell);
const inEnglish = (text: Text): string => translate(text, 'en');
const isPeriod = (label: string): boolean => YEAR.test(label) || Boolean(readDate(label)) || areYearSpans([label]);
const periodOf = (text: Text = ''): string | undefined => [inEnglish(text).replace(/^(\d{4})年$/, '$1')].find(isPeriod);

/** Undefined for a figure, which names no row. */
function labelIn(cell: Cell = ''): Text | undefined {
  if (isText(cell)) return cell;
  const value = cell instanceof Object ? cell.value : cell;
  return value === null ? '' : Number.isInteger(value) ? String(value) : undefined;
}

function holdsPeriods(labels: Text[]): boolean {
  const distinct = [...new Set(labels.map(inEnglish))].filter(Boolean);
  const others = distinct.filter((label) => !periodOf(label));
  return others.length < distinct.length && others.length <= MOST_OTHER_ROWS && !others.some(Number);
}

/** The leading columns that could name rows, with a blank standing for the label above it. */
function leadingLabels({ columns, rows }: TableBlock): Text[][] {
  const leading: Text[][] = [];
  for (const column of columns.keys()) {
    const labels = rows.map((row) => labelIn(row[column]));
    if (labels.includes(undefined) || (column > 0 && column === columns.length - 1)) break;
    let above: Text = '';
    leading.push(labels.map((label) => (above = label || above)));
  }
  return leading;
}

/** Names come before whole numbers, because a rank or a count is another row's next year. */
function rowsOf(block: TableBlock): Line[] {
  const leading = leadingLabels(block);
  const isCounted = (labels: Text[]): boolean => labels.every((label) => /^-?\d*$/.test(inEnglish(label)));
  // Counts of about 2,000 are no years.
  const time = leading.find(
    (labels, place) => holdsPeriods(labels) && (place === 0 || block.rows.every((row) => isText(row[place] ?? ''))),
  );
  const others = leading.filter((labels) => labels !== time);
  const first = leading.slice(0, 1).filter((labels) => labels !== time && isCounted(labels));
  const naming = [...others.filter((labels) => !isCounted(labels)), ...first];
  let below = 0;
  return block.rows.map((cells, row) => {
    const period = periodOf(time?.[row]);
    // As a standard error is, beneath its estimate.
    below = row > 0 && leading.length > 0 && leading.every((_, column) => cells[column] === '') ? below + 1 : 0;
    const own = [...(time && !period ? [time] : []), ...naming].map((labels) => labels[row]);
    return { labels: below > 0 ? own.with(0, `${inEnglish(own[0] ?? '')} +${below}`) : own, period };
  });
}

/** A heading such as “Rank in 2023” is that period's “Rank in …”. */
function withoutPeriod(text: Text): { rest: Text; period?: string } {
  if (periodOf(text)) return { rest: '', period: periodOf(text) };
  if (typeof text === 'string') return { rest: text };
  const values = Object.entries(text.values ?? {});
  const [name, value] = values.find(([, own]) => !Array.isArray(own) && isText(own) && periodOf(own)) ?? [];
  if (name === undefined) return { rest: text };
  return { rest: { ...text, values: { ...text.values, [name]: '…' } }, period: periodOf(value as Text) };
}

function columnsOf({ columns }: TableBlock, mayBePeriods: boolean): Line[] {
  return columns.map(({ group = '', label }) => {
    const headings = [group, label];
    const dated = mayBePeriods ? headings.findLastIndex((text) => withoutPeriod(text).period) : -1;
    const { rest, period } = withoutPeriod(headings[dated] ?? '');
    return { labels: (dated < 0 ? headings : headings.with(dated, rest)).filter(inEnglish), period };
  });
}

function timelineOfLabels(lines: Line[]): Timeline | undefined {
  const all = [...new Set(lines.flatMap(({ period }) => period ?? []))];
  // A year's total among its months is no period of theirs.
  const finer = all.filter((label) => !YEAR.test(label));
  const labels = finer.length > 0 ? finer : all;
  const isOfOneKind = finer.length === 0 || areYearSpans(labels) || labels.every((label) => readDate(label));
  if (labels.length === 0 || !isOfOneKind) return undefined;
  const calendar = calendarOf(finer.length > 0 ? textColumn('', labels) : numberColumn('', labels.map(Number)), []);
  const byTick = new Map(labels.map((label, place) => [calendar.ticks[place], label]));
  return timelineOf(calendar, (tick) => byTick.get(tick)!);
}

const isCalled = (text: Text | undefined, name: string): boolean =>
  text !== undefined && LANGUAGES.some((language) => translate(text, language) === name);

export class TableCells {
  readonly timeline?: Timeline;
  private readonly rows: Line[];
  private readonly columns: Line[];

  constructor(private readonly block: TableBlock) {
    const rows = rowsOf(block);
    const columns = columnsOf(block, !rows.some(({ period }) => period));
    this.timeline = timelineOfLabels([...rows, ...columns]);
    const settled = (line: Line): Line =>
      line.period && !this.timeline?.ticks.has(line.period) ? { labels: [line.period, ...line.labels] } : line;
    [this.rows, this.columns] = [rows.map(settled), columns.map(settled)];
  }

  /** With as few of its row's labels as tell that row from the others. */
  labelsAt(row: number, column: number, language: Language): Pick<LiveCell, 'row' | 'column' | 'period'> {
    const say = ({ labels }: Line): string[] => labels.map((label) => translate(label, language));
    const [ownRow, ownColumn] = [this.rows[row], this.columns[column]];
    const names = say(ownRow);
    const isEnough = (count: number): boolean =>
      this.fitting(this.rows, names.slice(0, count), true).filter((at) => this.rows[at].period === ownRow.period)
        .length === 1;
    const last = names.findIndex((_, place) => isEnough(place + 1));
    return {
      row: last < 0 ? names : names.slice(0, last + 1),
      column: say(ownColumn),
      period: ownRow.period ?? ownColumn.period,
    };
  }

  /** The one cell with these labels, in the period with that tick or in none. */
  placeOf(live: LiveCell, tick?: number): [row: number, column: number] | undefined {
    const tickOf = ({ period }: Line): number | undefined => (period ? this.timeline?.ticks.get(period) : undefined);
    const inPeriod = (lines: Line[], places: number[]): number[] =>
      lines.some(({ period }) => period) ? places.filter((place) => tickOf(lines[place]) === tick) : places;
    const found = [live, ...(live.renamed ?? [])]
      .map(({ row, column }) => [
        inPeriod(this.rows, this.fitting(this.rows, row, true)),
        inPeriod(this.columns, this.fitting(this.columns, column, false)),
      ])
      .filter(([rows, columns]) => rows.length > 0 && columns.length > 0);
    const [rows, columns] = [0, 1].map((axis) => [...new Set(found.flatMap((places) => places[axis]))]);
    return rows.length === 1 && columns.length === 1 ? [rows[0], columns[0]] : undefined;
  }

  /** `decimals` are the table's own. */
  textOf(live: LiveCell, decimals?: number): Text | undefined {
    return liveText(live, this.timeline, (tick) => {
      const place = this.placeOf(live, tick);
      return place && this.figureAt(...place, live.decimals ?? decimals);
    });
  }

  private fitting(lines: Line[], names: string[], mayHaveMore: boolean): number[] {
    const fits = ({ labels }: Line): boolean =>
      (mayHaveMore || labels.length === names.length) && names.every((name, place) => isCalled(labels[place], name));
    return [...lines.keys()].filter((place) => fits(lines[place]));
  }

  private figureAt(row: number, column: number, decimals?: number): Found | undefined {
    const { block } = this;
    const cell = block.rows[row][column] ?? '';
    if (isText(cell)) return cell === '' ? undefined : { text: cell };
    // The whole column decides the decimals.
    const alone = [[cell], ...block.rows.map((cells) => [cells[column] ?? ''])];
    const heading = block.columns[column];
    const [[{ text, value }]] = showTable({ ...block, columns: [heading], rows: alone }, 'en', decimals, 1).rows;
    const format = cell instanceof Object ? cell.format : heading.format;
    return value === undefined ? undefined : { text, value, isShare: format === 'percent' };
  }
}
