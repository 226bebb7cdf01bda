import { extentOf, positionsAlong, styledAxis } from '@shared/charts/apply-style';
import { markPlace, type MarkAxis } from '@shared/charts/places';
import type { Text } from '@shared/locales/text';
import type { ChartBlock } from '@shared/output/chart';
import { plotted } from './axes';
import { areaOf } from './drawn';
import type { Caption } from './flatten';
import type { Grid } from './grid';
import { markup, type Look } from './look';
import { holds, type Sheet, type Spot } from './sheet';

interface Rule {
  along: 'x' | 'y' | 'secondY' | 'diagonal';
  at?: number;
  label?: Text;
}

function typedPlace(chart: ChartBlock, along: MarkAxis, typed: string, { style, canvas }: Look): number | undefined {
  return markPlace({ chart, style, language: canvas.language }, along, typed);
}

/** The chart's reference lines and the user's. */
function rulesOf(chart: ChartBlock, look: Look): Rule[] {
  const own = (look.style.guides ?? []).map((guide) => ({
    ...guide,
    at: typedPlace(chart, guide.along, guide.at, look),
  }));
  return [...(chart.guides ?? []), ...own.filter(({ at }) => at !== undefined)];
}

/** In every facet. */
export function guideShapes(chart: ChartBlock, grid: Grid, look: Look): object[] {
  return grid.areas.flatMap(({ xaxis, yaxis, second }) =>
    rulesOf(chart, look).map(({ along, at: place = 0 }) => {
      const at = plotted(chart[along === 'diagonal' ? 'x' : along]!, place);
      const line = { color: look.ink.line, width: look.scale, dash: 'dash' };
      const rule = { type: 'line', xref: xaxis, yref: along === 'secondY' ? second : yaxis, line };
      if (along === 'x') return { ...rule, x0: at, x1: at, yref: `${yaxis} domain`, y0: 0, y1: 1 };
      if (along !== 'diagonal') return { ...rule, y0: at, y1: at, xref: `${xaxis} domain`, x0: 0, x1: 1 };
      const [low, high] = extentOf(positionsAlong(chart.series, 'x'));
      return { ...rule, x0: low, y0: low, x1: high, y1: high };
    }),
  );
}

/** In the first facet, at the line's far end or as near to it as there is room. */
export function labelRules(plot: HTMLElement, { chart, grid }: { chart: ChartBlock; grid: Grid }, sheet: Sheet): void {
  const { look } = sheet;
  const [{ xaxis, yaxis, second }] = grid.areas;
  for (const { along, at = 0, label } of rulesOf(chart, look)) {
    const area = areaOf(plot, { xaxis, yaxis: along === 'secondY' ? second : yaxis });
    if (!area || !label) continue;
    const [low, high] = extentOf(along === 'diagonal' ? positionsAlong(chart.series, 'x') : []);
    const pointAt = (share: number): number[] => {
      if (along === 'x') return [area.x(at), area.top + share * (area.bottom - area.top)];
      if (along === 'diagonal') return [area.x(high - share * (high - low)), area.y(high - share * (high - low))];
      return [area.right - share * (area.right - area.left), area.y(at)];
    };
    const sides =
      along === 'x'
        ? [
            [-1, 1],
            [1, 1],
          ]
        : [
            [-1, -1],
            [-1, 1],
          ];
    const spots = [0.9, 0.45].flatMap((widthShare) => {
      const room = { width: widthShare * (area.right - area.left), height: 2.4 * look.fontSize };
      const { texts, size } = look.type.fit([look.plain(label)], room, look.type.sized(0.92));
      return [0, 0.12, 0.24, 0.36, 0.5, 0.65, 0.8].map(pointAt).flatMap(([x, y]) =>
        sides.map(([across, down]): Spot => ({
          x: x + 3 * across,
          y: y + 2 * down,
          across,
          down,
          lines: texts[0],
          size,
          isBacked: true,
        })),
      );
    });
    sheet.place(spots, (box) => holds({ ...area, top: area.top - look.fontSize }, box));
  }
}

/** Those with no place are listed down the top left corner. */
export function ownAnnotations(chart: ChartBlock, grid: Grid, look: Look): object[] {
  let listed = 0;
  return (look.style.annotations ?? []).flatMap((annotation): object[] => {
    const [x, y] = (['x', annotation.second ? 'secondY' : 'y'] as const).map((along) => {
      const place = typedPlace(chart, along, annotation[along === 'x' ? 'x' : 'y'], look);
      if (place === undefined) return undefined;
      // Unlike shapes, annotations are placed by the logarithm.
      return styledAxis(chart[along]!, look.style[along]).scale === 'log'
        ? Math.log10(place)
        : plotted(chart[along]!, place);
    });
    const [lines] = look.type.set([annotation.text], look.fontSize, look.canvas.width / 2.5, 6).texts;
    const text = markup(lines);
    const yref = annotation.second ? grid.areas[0].second : 'y';
    if (!text) return [];
    if (x !== undefined && y !== undefined) {
      return [
        {
          text,
          x,
          y,
          yref,
          ax: -24 * look.scale,
          ay: -32 * look.scale,
          bgcolor: look.ink.paper,
          arrowhead: 2,
          arrowwidth: look.scale,
          arrowcolor: look.ink.text,
        },
      ];
    }
    const across = x === undefined ? { xref: 'paper', x: 0.02, xanchor: 'left' } : { x };
    const down =
      y === undefined ? { yref: 'paper', y: 0.98, yanchor: 'top', yshift: -1.5 * look.fontSize * listed } : { y, yref };
    if (y === undefined) listed += lines.length;
    return [{ text, ...across, ...down, showarrow: false, align: 'left' }];
  });
}

/** The titles that lie along the edges of a 3D frame. */
export function slopingTitles(captions: Caption[], length: number, look: Look): object[] {
  return captions.flatMap(({ at: [x, y], away, text, distance, slope }) => {
    if (slope === undefined) return [];
    const { depth, ...words } = look.title(text, length);
    const normal = [-Math.sin(slope), Math.cos(slope)];
    const reach = distance * look.fontSize + depth / 2;
    const [xshift, yshift] = normal.map((part) => part * reach * Math.sign(normal[0] * away[0] + normal[1] * away[1]));
    const centred = { xanchor: 'center', yanchor: 'middle', showarrow: false };
    return [{ x, y, ...words, textangle: (-slope * 180) / Math.PI, xshift, yshift, ...centred }];
  });
}
