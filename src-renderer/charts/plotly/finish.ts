import type { SeriesOf } from '@shared/output/chart';
import { labelBars, type DrawnBars } from './bar-labels';
import { writeCaptions, writeNodes, writeUnderPictures } from './captions';
import { labelCells, labelTiles, sharpCells, type Cells } from './cells';
import { areaOf, plotBox, workedTraces } from './drawn';
import { labelRules } from './overlays';
import { paintLegend } from './paint-legend';
import { labelPie, type Slice } from './pie-labels';
import { labelPoints, markersOf, type DrawnPoints } from './point-labels';
import { Sheet } from './sheet';
import { centreTitles, tidyText } from './tidy';
import type { Plan } from './to-plotly';
import { tileColours } from './traces';

const POINTED = new Set(['points', 'line', 'line-points', 'steps', 'area']);

function labelMarks(plot: HTMLElement, { chart, shading }: Plan, sheet: Sheet): void {
  // A series of several traces is labelled by its last.
  const traces = new Map(workedTraces(plot).map((worked) => [worked.trace.meta, worked]));
  const drawn = [...traces].flatMap(([index, worked]) => {
    const [series, area] = [chart.series[index], areaOf(plot, worked.trace)];
    if (series.mark === 'pie') labelPie(series as SeriesOf<'pie'>, worked.points as Slice[], sheet);
    return area ? [{ ...worked, series, area }] : [];
  });
  for (const { series, points, area, trace } of drawn) {
    if (series.mark === 'heatmap') labelCells(points[0] as Cells, area, chart, shading, sheet);
    if (series.mark === 'hexagons' || series.mark === 'squares')
      labelTiles(
        series,
        tileColours(series, { look: sheet.look, shading, slot: series.colour ?? trace.meta, edits: {} }),
        area,
        sheet,
      );
  }
  const pointed = drawn.filter(({ series }) => POINTED.has(series.mark)) as DrawnPoints[];
  labelBars(drawn.filter(({ series }) => series.mark === 'bars') as DrawnBars[], markersOf(pointed), chart, sheet);
  labelPoints(pointed, chart, sheet);
}

/** Writes the legend and labels over a drawn plot, the most needed first. Returns how many found no room. */
export function finish(plot: HTMLElement, plan: Plan): number {
  const { chart, look, grid, legend, samples, captions } = plan;
  const sheet = new Sheet(look);
  const box = plotBox(plot);
  plot.querySelector('.lettering')?.remove();
  if (chart.facets && !chart.facets.matrix) centreTitles(plot, box);
  tidyText(plot, sheet);
  if (legend)
    paintLegend(legend, samples, new Set(workedTraces(plot).map(({ trace }) => trace.legendgroup)), box, sheet);
  for (const { x, y, ...words } of grid.headings) {
    const place = { x: box.left + x * (box.right - box.left), y: box.bottom - y * (box.bottom - box.top) - 2 };
    sheet.write({ ...place, across: 0, down: -1, ...words });
  }
  const area = areaOf(plot, grid.areas[0]);
  if (area) {
    writeCaptions(captions, area, sheet);
    writeNodes(chart, area, sheet);
    writeUnderPictures(chart, area, sheet);
  }
  labelRules(plot, plan, sheet);
  labelMarks(plot, plan, sheet);
  const above = plot.querySelector<SVGElement>('.infolayer')!;
  above.before(sheet.layer);
  above.ownerSVGElement!.style.overflow = legend?.place === 'right' ? 'visible' : '';
  return sheet.leftOut + grid.skippedNames;
}

export function sharpenHeatMaps(plot: HTMLElement, { chart, shading }: Plan): void {
  for (const group of plot.querySelectorAll('.heatmaplayer .hm')) {
    const [cells] = Reflect.get(group, '__data__') as (Cells & {
      trace: { meta: number; xaxis: string; yaxis: string };
    })[];
    const area = areaOf(plot, cells.trace);
    if (area && chart.series[cells.trace.meta].mark === 'heatmap')
      group.replaceChildren(sharpCells(cells, area, shading));
  }
}
