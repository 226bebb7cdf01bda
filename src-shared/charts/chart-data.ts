import { message, type Language, type Text } from '../locales/text';
import { translate } from '../locales/translate';
import type { Axis, ChartBlock, Series } from '../output/chart';
import { DAY_MS } from '../table/parse-date';
import { dateColumn, numberColumn, tableOf, textColumn, type Column, type Table } from '../table/table';
import { freeName } from '../table/variable';
import { panelLetter, type Figure } from './figure';

type Value = Text | number | null | undefined;
const FIELDS = [
  'panel',
  'facet',
  'series',
  'label',
  'x',
  'y',
  'z',
  'low',
  'q1',
  'median',
  'q3',
  'high',
  'error',
  'size',
] as const;
type Point = Partial<Record<(typeof FIELDS)[number], Value>>;

function pointsOf(series: Series): Point[] {
  switch (series.mark) {
    case 'band':
      return series.x.map((x, i) => ({ x, low: series.low[i], high: series.high[i] }));
    case 'heatmap':
    case 'contour':
      return series.y.flatMap((y, row) => series.x.map((x, i) => ({ x, y, z: series.z[row][i] })));
    case 'box':
      return series.boxes.flatMap(([low, q1, median, q3, high], i) => [
        { x: series.x[i], low, q1, median, q3, high },
        ...series.outliers[i].map((y) => ({ x: series.x[i], y })),
      ]);
    case 'images':
    case 'nodes':
      return series.x.flatMap((x, i) => series.labels[i].map((label) => ({ x, y: series.y[i], label })));
    default: {
      const { labels, shades, sizes, errors, z } = series as Partial<
        Record<'labels' | 'shades' | 'sizes' | 'errors' | 'z', Value[]>
      >;
      return series.x.map((x, i) => ({
        x,
        y: series.y[i],
        z: (z ?? shades)?.[i],
        label: labels?.[i],
        size: sizes?.[i],
        error: errors?.[i],
      }));
    }
  }
}

function pointsOfChart({ series, facets, map }: ChartBlock): Point[] {
  const facetOf = (index: number): Text => {
    const { titles, columns, matrix } = facets!;
    return matrix
      ? message('builder.title.against', { y: titles[Math.floor(index / columns)], x: titles[index % columns] })
      : titles[index];
  };
  return series.flatMap((each) => {
    if ('faint' in each && each.faint) return [];
    const name = 'attached' in each && each.attached ? message('builder.fit') : each.name;
    const classOf = (at: number): Value =>
      each.mark === 'regions' ? map?.classes?.[each.classes?.[at] ?? -1] : undefined;
    return pointsOf(each).map((point, at) => ({
      ...point,
      series: name ?? classOf(at),
      facet: facets && facetOf(each.facet ?? 0),
    }));
  });
}

/** What a figure shows, one row for each point, bar, box or cell. */
export function dataBehind({ panels }: Figure, language: Language): Table {
  const points = panels.flatMap(({ chart }, index) =>
    pointsOfChart(chart).map((point): Point => ({
      ...point,
      panel: panels.length > 1 ? panelLetter(index) : undefined,
    })),
  );
  const [{ chart }] = panels;
  const axes: Partial<Record<string, Axis>> =
    panels.length > 1 ? {} : { x: chart.x, y: chart.secondY || chart.upperY ? undefined : chart.y, z: chart.z };
  const taken = new Set<string>();
  const columns = FIELDS.flatMap((field): Column[] => {
    const values = points.map((point) => (Number.isNaN(point[field]) ? null : (point[field] ?? null)));
    if (values.every((value) => value === null)) return [];
    const name = freeName(
      translate(axes[field]?.title ?? '', language) || translate(message(`chartData.${field}`), language),
      taken,
    );
    taken.add(name);
    if (values.some((value) => value !== null && typeof value !== 'number')) {
      const spell = (value: Text | number): string =>
        typeof value === 'number' ? String(value) : translate(value, language);
      return [
        textColumn(
          name,
          values.map((value) => (value === null ? null : spell(value) || null)),
        ),
      ];
    }
    const numbers = values.map((value) => (value as number | null) ?? NaN);
    if (axes[field]?.scale !== 'date') return [numberColumn(name, numbers)];
    return [dateColumn(name, numbers, numbers.some((time) => time % DAY_MS) ? 'second' : 'day')];
  });
  return tableOf(columns);
}
