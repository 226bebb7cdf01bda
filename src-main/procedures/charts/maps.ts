import { UserError } from '@shared/errors';
import { message } from '@shared/locales/text';
import { periodInWords } from '@shared/structure/period-text';
import { groupRows } from '@shared/table/row-order';
import type { Column, NumericColumn } from '@shared/table/table';
import { isCategorical, titleOf, variableTitle } from '@shared/table/variable';
import { timeOf } from '../evaluation/axes';
import { atlasFor } from '../maps/atlas';
import { regionMap, type MapOrder, type Mapped } from '../maps/region-map';
import { periodsNamed } from '../maps/shown-periods';
import { shownValue } from '../transforms/groups';
import { CHART_LIMITS, presentRows, runsOf, type Frame, type Sketch } from './frame';
import { summariser } from './summaries';

const MOST_CATEGORIES = 12;

interface Part {
  label: string;
  rows: Int32Array;
}

function partsBy(frame: Frame, column: Column, rows: Int32Array): Part[] {
  return runsOf(presentRows(rows, column), frame.levels(column)).map((own) => ({
    label: shownValue(column, own[0]),
    rows: own,
  }));
}

/** A panel's periods are never averaged unasked: the latest is drawn, or those that were named. */
function sheetsOf(frame: Frame, rows: Int32Array): { sheets: Part[]; period?: string } {
  const { facet, spec, table } = frame;
  const timeNames = table.structure?.time ?? [];
  const { time } = timeOf(table, timeNames);
  const periods = time ? partsBy(frame, time, rows) : [];
  const named = periods.length > 0 ? periodsNamed(periods, spec.periods) : [];
  if (facet && timeNames.length === 1 && facet.name === timeNames[0])
    return { sheets: named.length > 0 ? named : periods };
  if (!facet && named.length > 1) return { sheets: named };
  const isPooled = named.length === 0 && (spec.summary !== 'auto' || timeNames.includes(facet?.name ?? ''));
  const shown = named.length > 0 ? named : isPooled ? [] : periods.slice(-1);
  const own = shown.length > 0 ? Int32Array.from(shown.flatMap((part) => [...part.rows])) : rows;
  const sheets = facet ? partsBy(frame, facet, own) : [{ label: '', rows: own }];
  return { sheets, period: shown.length === 1 ? shown[0].label : undefined };
}

function fillOf(frame: Frame, y: Column | undefined): MapOrder<Mapped>['fill'] {
  const { classes, classCount, breaks } = frame.spec;
  if (!y || !(isCategorical(y) || y.valueLabels?.length)) {
    if (classes === 'typed') return { breaks: breaks ?? [] };
    return classes === 'continuous' ? classes : { method: classes, count: classCount };
  }
  const categories = frame.levels(y, MOST_CATEGORIES).examples.map((row) => shownValue(y, row));
  return { categories, palette: isCategorical(y) ? 'categories' : 'rising' };
}

export function mapChart(frame: Frame): Sketch {
  const { spec, size, boundaries } = frame;
  const [region, y] = [frame.x!, frame.ys.at(0)];
  const rows = y ? presentRows(frame.rows, y) : frame.rows;
  if (size && rows.some((row) => size.values[row] < 0)) throw new UserError('map.negativeSize', { name: size.name });
  const { sheets, period } = sheetsOf(frame, rows);
  if (sheets.length > CHART_LIMITS.facets)
    throw new UserError('builder.tooManyValues', {
      name: frame.facet?.name ?? '',
      count: sheets.length,
      most: CHART_LIMITS.facets,
    });
  const labels = groupRows(rows, [region]).map((own) => shownValue(region, own[0]));
  const atlas = atlasFor(labels, boundaries);
  if (!atlas) throw new UserError('map.needsBoundaries', { name: region.name });
  const placeOf = (row: number): number | string =>
    atlas.placeOf.get(shownValue(region, row)) ?? shownValue(region, row);
  const fill = fillOf(frame, y);
  const categoryOf = typeof fill === 'object' && 'categories' in fill ? frame.levels(y!).indexOf : undefined;
  const summarise = summariser(frame);
  const mapped = (own: Int32Array): Mapped & Part => {
    const label = shownValue(region, own[0]);
    if (categoryOf && own.some((row) => categoryOf[row] !== categoryOf[own[0]]))
      throw new UserError('map.severalCategories', { region: label, name: y!.name });
    const value = y && !categoryOf ? summarise(y as NumericColumn, own) : NaN;
    return { label, rows: own, value, category: categoryOf?.[own[0]], size: size && summarise(size, own) };
  };
  const name = titleOf((y ?? size)!);
  const { chart, drawn } = regionMap({
    ...spec,
    atlas,
    fill,
    title: period ? message('map.titleIn', { name, period: periodInWords(period) }) : message('map.title', { name }),
    legend: y ? variableTitle(y) : '',
    sizeTitle: size && variableTitle(size),
    sheets: sheets.map(({ label, rows: own }) => ({
      title: label,
      regions: Array.from(Map.groupBy(own, placeOf).values(), (members) => mapped(Int32Array.from(members))),
    })),
  });
  const { series, notes = [], ...sketch } = chart;
  frame.notes.push(...notes);
  return {
    ...sketch,
    layers: series.map((own, at) => ({ series: own, members: () => drawn[at].map((part) => part.rows) })),
  };
}
