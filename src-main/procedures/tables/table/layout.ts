// A pivot table's figures as headings and cells.
import { message, type Text } from '@shared/locales/text';
import type { Cell } from '@shared/output/blocks';
import type { NumberFormat } from '@shared/output/format-number';
import type { Heading } from '@shared/output/tables';
import { titleOf } from '@shared/table/variable';
import { checkSize, distinguished, type Draft } from '../finish';
import type { Axis, Group } from './axis';
import { decimalsOf, isAdditive } from './measures';
import { goesDown, type Figure, type Options, type Pivot } from './pivot';

const FORMATS: Record<Figure, NumberFormat> = {
  value: 'number',
  change: 'number',
  share: 'percent',
  'row-share': 'percent',
  growth: 'percent',
  rank: 'integer',
};

/** A block has two rows of headings, so the upper one holds every level but the last. */
function headingOf(levels: Text[]): Heading {
  const upper = levels.slice(0, -1);
  const label = levels.at(-1)!;
  return upper.length > 0
    ? { label, group: upper.reduce((outer, inner) => message('tables.levels', { outer, inner })) }
    : { label };
}

function decimalsByMeasure(pivot: Pivot, chosen: number | null): number[] {
  const { measures, rows, columns } = pivot;
  const value = pivot.grid('value');
  const figuresOf = (m: number): number[] => rows.flatMap((row) => columns.map((column) => value(m, row, column)));
  const alike = Map.groupBy(measures.keys(), (m) =>
    measures[m].column?.unit ? measures[m].column.unit + measures[m].statistic : m,
  );
  const found = new Map(
    [...alike.values()].flatMap((own) => {
      const decimals = decimalsOf(own.flatMap(figuresOf));
      return own.map((m) => [m, decimals]);
    }),
  );
  return measures.map(({ column, statistic }, m) => {
    const own = statistic === 'count' ? undefined : column?.decimals;
    return (
      chosen ?? Math.max(own ?? 0, own !== undefined && (pivot.isPlain || statistic === 'sum') ? 0 : found.get(m)!)
    );
  });
}

export function layOut(pivot: Pivot, options: Options): Pick<Draft, 'columns' | 'rows'> & { totalRows: boolean[] } {
  const { side, top, measures } = pivot;
  const isDown = goesDown(options);
  const figures = [...new Set(options.show)];
  const isSum = measures.every((own) => isAdditive(own) || pivot.untotalled.includes(own));
  const isMean = pivot.simpleMeans.length === measures.length;
  const total = message(isMean ? 'pivot.simpleMean' : isSum ? 'pivot.total' : 'pivot.overall');
  const labelsOf = (axis: Axis, group: Group): Text[] => [
    ...pivot.labelsOf(axis, group),
    ...(axis.isLeaf(group) ? [] : [group.depth === 0 || isMean ? total : message('pivot.subtotal')]),
  ];
  const applies = (m: number, figure: Figure): boolean => !figure.endsWith('share') || isAdditive(measures[m]);
  const every = [...measures.keys()];
  const lines = pivot.rows.flatMap((group) => (isDown ? every : [undefined]).map((m) => ({ group, m })));
  const strips = (isDown ? [undefined] : every).flatMap((m) =>
    figures.flatMap((figure) =>
      m === undefined || applies(m, figure) ? pivot.columns.map((group) => ({ m, figure, group })) : [],
    ),
  );
  checkSize(lines.length, strips.length);

  const decimals = decimalsByMeasure(pivot, options.decimals);
  const isEven = !isDown || new Set(decimals).size === 1;
  const grids = new Map(figures.map((figure) => [figure, pivot.grid(figure)]));
  const namesFigure = figures.length > 1 || figures[0] !== 'value';
  const headings = strips.map(({ m, figure, group }): Heading => {
    const named = m !== undefined && (measures.length > 1 || top.keys.length === 0) ? [measures[m].title] : [];
    const levels = [
      ...named,
      ...(namesFigure || named.length + top.keys.length === 0 ? [message(`pivot.show.${figure}`)] : []),
      ...labelsOf(top, group),
    ];
    // Codes such as 0 and 1 say nothing without their variable.
    if (levels.length === 1 && top.keys.length === 1 && !top.keys[0].isTime && top.isLeaf(group))
      levels.unshift(titleOf(top.keys[0].column));
    const format = FORMATS[figure];
    return { ...headingOf(levels), format, ...(format === 'number' && isEven && { decimals: decimals[m ?? 0] }) };
  });
  const stubTitles = distinguished(
    side.keys.map(({ column }) => titleOf(column)),
    (level) => side.keys[level].column.name,
  );
  const namesMeasure = isDown && (measures.length > 1 || side.keys.length === 0);
  const stubs: Text[] =
    namesMeasure || side.keys.length === 0 ? [...stubTitles, isDown ? message('stat.variable') : ''] : stubTitles;

  const rows = lines.map((line): Cell[] => {
    const labels = labelsOf(side, line.group);
    const last = namesMeasure ? measures[line.m!].title : total;
    return [
      ...stubs.map((_, level) => (level < side.keys.length ? (labels[level] ?? '') : last)),
      ...strips.map(({ m = line.m!, figure, group }): Cell => {
        const value = applies(m, figure) ? grids.get(figure)!(m, line.group, group) : NaN;
        if (!Number.isFinite(value)) return null;
        return isEven || FORMATS[figure] !== 'number' ? value : { value, format: 'number', decimals: decimals[m] };
      }),
    ];
  });
  return {
    columns: [...stubs.map((label) => ({ label })), ...headings],
    rows,
    totalRows: lines.map(({ group }) => !side.isLeaf(group) || pivot.marked.has(group)),
  };
}
