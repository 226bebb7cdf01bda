import { shapeInCell } from '../pictures/picture';
import { holdsStrokes } from '../pictures/strokes';
import { isNamedAsLabel } from '../structure/names';
import { NO_STRUCTURE, type Structure } from '../structure/structure';
import { cellAt, type CellValue, type Column, type Table } from '../table/table';
import { isCategorical } from '../table/variable';

type Kind = 'measure' | 'category' | 'time' | 'name' | 'prose' | 'picture' | 'strokes' | 'unused';

/** What the guide needs to know of a dataset. Columns are listed by name, in the dataset's order. */
export interface Profile extends Record<Kind, string[]> {
  rowCount: number;
  /** Marked as targets in Variable View. */
  targets: string[];
  /** Few values, each of which recurs: categories, and measures that may be codes. */
  classes: string[];
  /** Scores that an analysis saved, which are no default inputs. */
  computed: string[];
  twoValued: string[];
  positive: string[];
  gapped: string[];
  /** With a gap between two values of one series, which interpolation can fill. */
  interrupted: string[];
  /** Each cell lists the options that were chosen, as Wenjuanxing writes them. */
  listed: string[];
  /** Named for a year, as in a yearbook's table of regions by years. */
  yearColumns: string[];
  /** What tells the series of a panel apart. */
  series?: string;
  /** What puts whole series into fewer groups, as east and west do provinces. */
  groupings: string[];
  /** Times recur, and no one column explains why. */
  repeatsTime: boolean;
  /** About how many values a series has. */
  periods: number;
}

const MOST_CLASSES = 50;
const MOST_CODES = 10;
const SHORTEST_PROSE = 12;
const YEAR_NAME = /^(19|20)\d\d\s*年?$/;

interface Survey {
  column: Column;
  cells: CellValue[];
  filled: (string | number)[];
  distinct: number;
}

function survey(column: Column): Survey {
  const cells = Array.from({ length: column.values.length }, (_, row) => cellAt(column, row));
  const filled = cells.filter((cell) => cell !== null);
  return { column, cells, filled, distinct: new Set(filled).size };
}

function kindOf({ column, filled, distinct }: Survey, { time, weight }: Structure): Kind {
  if (shapeInCell(filled[0])) return 'picture';
  if (holdsStrokes(filled[0])) return 'strokes';
  if (time.includes(column.name)) return 'time';
  if (distinct < 2 || column.role === 'none' || column.type === 'date' || column.name === weight) return 'unused';
  if (column.role !== 'id' && !isCategorical(column)) return 'measure';
  if (column.role !== 'id' && distinct <= filled.length / 2 && distinct <= MOST_CLASSES) return 'category';
  const isLong = column.type === 'text' && filled.join('').length >= SHORTEST_PROSE * filled.length;
  return isLong && !isNamedAsLabel(column) ? 'prose' : 'name';
}

function mayBeCodes({ filled, distinct }: Survey): boolean {
  return distinct <= Math.min(MOST_CODES, filled.length / 3) && filled.every(Number.isInteger);
}

function panelOf(
  columns: Survey[],
  { unit, time }: Structure,
  rowCount: number,
): Pick<Profile, 'series' | 'groupings' | 'repeatsTime' | 'periods'> {
  const combinations = (names: string[]): number => {
    const keys = columns.filter(({ column }) => names.includes(column.name));
    return new Set(keys.at(0)?.cells.map((_, row) => keys.map(({ cells }) => cells[row]).join())).size || 1;
  };
  const sampled = columns.at(0)?.cells.length ?? 0;
  const units = unit.length > 0 ? combinations(unit) : sampled;
  const groupsUnits = ({ column, distinct }: Survey): boolean =>
    isCategorical(column) &&
    distinct > 1 &&
    distinct <= Math.min(MOST_CODES, units / 2) &&
    (unit.length === 0 || combinations([...unit, column.name]) === units);
  return {
    groupings: columns.filter(groupsUnits).map(({ column }) => column.name),
    series: unit.length === 1 ? unit[0] : undefined,
    repeatsTime: time.length > 0 && (unit.length > 1 || combinations([...unit, ...time]) < sampled),
    periods: Math.round(rowCount / combinations(unit)),
  };
}

function isInterrupted({ cells }: Survey, series: number[][]): boolean {
  return series.some((rows) => {
    const filled = rows.map((row) => cells[row] !== null);
    return filled.slice(filled.indexOf(true), filled.lastIndexOf(true) + 1).includes(false);
  });
}

/** The rows of each unit, in order of time. */
function seriesIn(columns: Survey[], { unit, time }: Structure): number[][] {
  const [units, [times]] = [unit, time].map((names) => columns.filter(({ column }) => names.includes(column.name)));
  const rows = [...(times?.cells.keys() ?? [])].sort((a, b) => Number(times.cells[a]) - Number(times.cells[b]) || 0);
  return [...Map.groupBy(rows, (row) => units.map(({ cells }) => cells[row]).join()).values()];
}

/** `sample` holds some or all of the dataset's `rowCount` cases. */
export function profileOf(sample: Table, rowCount = sample.rowCount): Profile {
  const { structure = NO_STRUCTURE } = sample;
  const columns = sample.columns.map(survey).map((surveyed) => ({ ...surveyed, kind: kindOf(surveyed, structure) }));
  const ofKind = (...kinds: Kind[]): typeof columns => columns.filter(({ kind }) => kinds.includes(kind));
  const names = (listed: Survey[]): string[] => listed.map(({ column }) => column.name);
  const classes = ofKind('category', 'measure').filter((column) => column.kind === 'category' || mayBeCodes(column));
  const gapped = ofKind('measure').filter(({ cells, filled }) => filled.length < cells.length);
  const series = seriesIn(columns, structure);
  const kinds: Kind[] = ['measure', 'category', 'time', 'name', 'prose', 'picture', 'strokes', 'unused'];
  return {
    ...(Object.fromEntries(kinds.map((kind) => [kind, names(ofKind(kind))])) as Record<Kind, string[]>),
    ...panelOf(columns, structure, rowCount),
    rowCount,
    targets: names(columns.filter(({ column }) => column.role === 'target')),
    classes: names(classes),
    computed: names(
      ofKind('unused').filter(
        ({ column }) => column.givenLabel && column.type === 'number' && column.level === 'scale',
      ),
    ),
    twoValued: names(classes.filter(({ distinct }) => distinct === 2)),
    positive: names(ofKind('measure').filter(({ filled }) => filled.every((value) => Number(value) > 0))),
    gapped: names(gapped),
    interrupted: names(gapped.filter((column) => isInterrupted(column, series))),
    listed: names(
      columns.filter(({ filled }) => filled.some((cell) => typeof cell === 'string' && cell.includes('┋'))),
    ),
    yearColumns: names(columns.filter(({ column }) => column.type === 'number' && YEAR_NAME.test(column.name))),
  };
}
