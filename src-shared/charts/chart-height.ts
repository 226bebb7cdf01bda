// How tall a chart must be to hold its words, by a rough ruler. Lengths are in pixels.
import { translate } from '../locales/translate';
import type { ChartBlock } from '../output/chart';
import { categoriesOf, NAMES_SHARE, namesBelow, USUAL_DEPTH } from './axis-names';
import { legendNames, legendOf } from './legend';
import type { Room, Type } from './lettering';
import type { ChartStyle } from './style';

/** In ems: what the axes take from the plot's width and height. */
const AXES = { width: 5, height: 6.5 };
/** A page's worth. Beyond it, names and labels are thinned. */
const TALLEST_PLOT = 800;

const facetRows = ({ facets }: ChartBlock): number =>
  facets?.matrix ? facets.columns : Math.ceil((facets?.titles.length ?? 1) / (facets?.columns ?? 1));

function tiltedHeight({ x, series, facets }: ChartBlock, width: number, type: Type): number {
  if (x.scale !== 'category' || x.hidden || series[0]?.mark === 'radar') return 0;
  const names = categoriesOf(x, series, 'x', 'en');
  const slot = (width - AXES.width * type.size) / (facets?.columns ?? 1) / names.length;
  return Math.max(0, namesBelow(names, slot, USUAL_DEPTH * type.size, type).depth - 1.5 * type.size);
}

/** Each name down the side needs its lines, and so does each labelled bar. */
function listedHeight({ y, series, bars }: ChartBlock, style: ChartStyle, width: number, type: Type): number {
  if (y.scale !== 'category' || y.hidden) return 0;
  const names = categoriesOf(y, series, 'y', 'en');
  const { height, size } = type.set(names, type.sized(0.85), NAMES_SHARE * width);
  const abreast = style.dataLabels && !bars ? series.filter(({ mark, facet }) => mark === 'bars' && !facet).length : 0;
  return names.length * Math.max(height + size / 4, 1.35 * size * abreast);
}

function treeHeight({ series }: ChartBlock, width: number, type: Type): number {
  const nodes = series.flatMap((each) =>
    each.mark === 'nodes' ? each.labels.map((lines, at) => ({ lines, x: each.x[at], y: each.y[at] })) : [],
  );
  const room = width / Math.ceil((nodes.length + 1) / 2) - type.size;
  const linesOf = ({ lines }: (typeof nodes)[number]): number =>
    type
      .set(
        lines.map((line) => translate(line, 'en')),
        type.smallest,
        room,
        6,
      )
      .texts.flat().length;
  return new Set(nodes.map(({ y }) => y)).size * (Math.max(0, ...nodes.map(linesOf)) + 1) * 1.3 * type.smallest;
}

/** `usual` has room for a short title on each axis and a row of legend. */
export function chartHeight(chart: ChartBlock, style: ChartStyle, usual: Room, type: Type): number {
  const { width } = usual;
  const legend = legendOf([...legendNames(chart, style, 'en').values()], style, { width, height: Infinity }, type);
  const [above, beside] = legend?.place === 'top' ? [legend.height, 0] : [0, legend?.height ?? 0];
  const { facets } = chart;
  const headings = facets?.titles.map((title) => translate(title, 'en')) ?? [];
  const heading =
    facets && !facets.matrix ? type.set(headings, type.sized(0.85), width / (facets.columns + 1)).height : 0;
  const plots = facetRows(chart) * (heading + Math.max(5 * type.size, listedHeight(chart, style, width, type)));
  const least = Math.min(TALLEST_PLOT, Math.max(plots, treeHeight(chart, width, type))) + AXES.height * type.size;
  const height = Math.max(usual.height, least) + tiltedHeight(chart, width, type) + Math.max(0, above - type.size);
  return Math.max(height, 2 * above, beside + 12 * type.size);
}
