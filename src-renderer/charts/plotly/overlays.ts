import { extentOf, positionsAlong, styledAxis } from '@shared/charts/apply-style';
import { markPlace } from '@shared/charts/places';
import type { Text } from '@shared/locales/text';
import type { ChartBlock, SeriesOf } from '@shared/output/chart';
import { widthIn } from '../../controls/text-width';
import { plotted } from './axes';
import type { Caption } from './flatten';
import type { Grid } from './grid';
import type { Look } from './look';

interface Rule {
  along: 'x' | 'y' | 'diagonal';
  at?: number | string;
  label?: Text;
}

function typedPlace(chart: ChartBlock, along: 'x' | 'y', typed: string, { style, canvas }: Look): number | undefined {
  return markPlace({ chart, style, language: canvas.language }, along, typed);
}

/** The chart's reference lines and the user's, in every facet. */
export function guideShapes(chart: ChartBlock, grid: Grid, look: Look): object[] {
  const own = (look.style.guides ?? []).map((guide) => ({
    ...guide,
    at: typedPlace(chart, guide.along, guide.at, look),
  }));
  const rules: Rule[] = [...(chart.guides ?? []), ...own.filter(({ at }) => at !== undefined)];
  return grid.areas.flatMap(({ xaxis, yaxis }, area) =>
    rules.map(({ along, at: place = 0, label }) => {
      const at = plotted(chart[along === 'y' ? 'y' : 'x'], place);
      const text = area === 0 ? look.words(label ?? '') : '';
      const font = { size: look.fontSize * 0.92, shadow: `0 0 2px ${look.ink.paper}, `.repeat(4).slice(0, -2) };
      const rule = {
        type: 'line',
        xref: xaxis,
        yref: yaxis,
        line: { color: look.ink.line, width: look.scale, dash: 'dash' },
        label: {
          text,
          font,
          textposition: 'end',
          textangle: 0,
          xanchor: 'right',
          yanchor: along === 'y' ? 'bottom' : 'top',
        },
      };
      if (along === 'x') return { ...rule, x0: at, x1: at, yref: `${yaxis} domain`, y0: 0, y1: 1 };
      if (along === 'y') return { ...rule, y0: at, y1: at, xref: `${xaxis} domain`, x0: 0, x1: 1 };
      const [low, high] = extentOf(positionsAlong(chart.series, 'x'));
      return { ...rule, x0: low, y0: low, x1: high, y1: high };
    }),
  );
}

/** Those with no place are listed down the top left corner. */
export function ownAnnotations(chart: ChartBlock, look: Look): object[] {
  let listed = 0;
  return (look.style.annotations ?? []).flatMap((annotation): object[] => {
    const [x, y] = (['x', 'y'] as const).map((along) => {
      const place = typedPlace(chart, along, annotation[along], look);
      // Unlike shapes, annotations are placed by the logarithm.
      return typeof place === 'number' && styledAxis(chart[along], look.style[along]).scale === 'log'
        ? Math.log10(place)
        : plotted(chart[along], place);
    });
    const text = look.words(annotation.text, look.canvas.width / 2.5);
    if (!text) return [];
    if (x !== undefined && y !== undefined) {
      return [
        {
          text,
          x,
          y,
          ax: -24 * look.scale,
          ay: -32 * look.scale,
          arrowhead: 2,
          arrowwidth: look.scale,
          arrowcolor: look.ink.text,
        },
      ];
    }
    const across = x === undefined ? { xref: 'paper', x: 0.02, xanchor: 'left' } : { x };
    const down =
      y === undefined ? { yref: 'paper', y: 0.98, yanchor: 'top', yshift: -1.5 * look.fontSize * listed++ } : { y };
    return [{ text, ...across, ...down, showarrow: false, align: 'left' }];
  });
}

export function captionAnnotations(captions: Caption[], look: Look): object[] {
  const side = (part: number, before: string, middle: string, after: string): string =>
    part > 0.3 ? before : part < -0.3 ? after : middle;
  const standing = ({ at: [x, y], away: [across, up], text, distance }: Caption): object => ({
    x,
    y,
    text: look.words(text, look.canvas.width / (Math.abs(across) < 0.3 ? 2 : 4.6)),
    showarrow: false,
    font: { size: look.fontSize * (distance < 0.5 ? 0.85 : 1) },
    xanchor: side(across, 'left', 'center', 'right'),
    yanchor: side(up, 'bottom', 'middle', 'top'),
    xshift: across * distance * look.fontSize,
    yshift: up * distance * look.fontSize * 0.6,
  });
  const lying = ({ at: [x, y], away, text, distance }: Caption, slope: number): object => {
    const words = look.words(text, Math.min(look.canvas.width, look.canvas.height) / 2.2);
    const normal = [-Math.sin(slope), Math.cos(slope)];
    const reach = (distance + 0.6 * words.split('<br>').length) * look.fontSize;
    const [xshift, yshift] = normal.map((part) => part * reach * Math.sign(normal[0] * away[0] + normal[1] * away[1]));
    const centred = { xanchor: 'center', yanchor: 'middle', showarrow: false };
    return { x, y, text: words, textangle: (-slope * 180) / Math.PI, xshift, yshift, ...centred };
  };
  return captions.map((caption) => (caption.slope === undefined ? standing(caption) : lying(caption, caption.slope)));
}

/** The type shrinks until neighbouring nodes no longer touch. */
export function nodeAnnotations(chart: ChartBlock, look: Look): object[] {
  const sets = chart.series.flatMap((series, index) =>
    series.mark === 'nodes' ? [{ series, slot: series.colour ?? index }] : [],
  );
  const nodesOf = ({ x, y, labels }: SeriesOf<'nodes'>): { x: number; y: number; lines: string[] }[] =>
    labels.map((lines, node) => ({ x: x[node]!, y: y[node]!, lines: lines.map((line) => look.words(line)) }));
  const all = sets.flatMap(({ series }) => nodesOf(series)).toSorted((a, b) => a.y - b.y || a.x - b.x);
  const [low, high] = extentOf(all.map(({ x }) => x));
  const pixelsPerUnit = (look.canvas.width - 14 * look.fontSize) / (high - low || 1);
  const widths = all.map(({ lines }) =>
    Math.max(...lines.map((line) => widthIn(`${look.fontSize}px ${look.family}`, line))),
  );
  const fits = all
    .slice(1)
    .map((node, before) =>
      node.y === all[before].y
        ? (2 * ((node.x - all[before].x) * pixelsPerUnit - 8)) / (widths[before] + widths[before + 1])
        : 1,
    );
  const size = look.fontSize * Math.max(0.45, Math.min(0.95, ...fits));
  return sets.flatMap(({ series, slot }) =>
    nodesOf(series).map(({ x, y, lines }) => ({
      x,
      y,
      text: lines.join('<br>'),
      font: { size },
      showarrow: false,
      bgcolor: look.ink.paper,
      bordercolor: look.pen(slot).colour,
      borderpad: 2,
    })),
  );
}
