import type { TermTest } from '@main/core/statistics/covariance';
import { message, type Text } from '@shared/locales/text';
import type { ChartBlock } from '@shared/output/chart';
import { formatNumber } from '@shared/output/format-number';
import { starsOf } from '@shared/output/stars';

export interface Link extends TermTest {
  from: number;
  to: number;
}

/** A chain arches over the direct path. Parallel mediators stand in a column, above it and below it. */
function placesOf(mediators: number, isChain: boolean): { x: number[]; y: number[] } {
  const each = Array.from({ length: mediators }, (_, at) => at);
  const above = Math.ceil(mediators / 2);
  const angles = each.map((at) => (Math.PI * (at + 1)) / (mediators + 1));
  return {
    x: [-1, ...(isChain ? angles.map((angle) => -Math.cos(angle)) : each.map(() => 0)), 1],
    y: [
      0,
      ...(isChain ? angles.map(Math.sin) : each.map((at) => (at < above ? above - at : above - at - 1) / above)),
      0,
    ],
  };
}

export function pathDiagram(names: Text[], links: Link[], isChain: boolean): ChartBlock {
  const { x, y } = placesOf(names.length - 2, isChain);
  return {
    type: 'chart',
    id: 'paths',
    title: message('mediation.diagram'),
    x: { title: '', hidden: true, range: [-1.35, 1.35] },
    y: { title: '', hidden: true, range: [Math.min(...y) - 0.2, 1.2] },
    series: [
      {
        mark: 'nodes',
        x,
        y,
        labels: names.map((name) => [name]),
        arrows: links.map(({ from, to, b, p }) => ({
          from,
          to,
          label: formatNumber(b, 'number', Math.abs(b) > 0.01 && Math.abs(b) < 100 ? 3 : undefined) + starsOf(p),
          dashed: !(p < 0.05),
        })),
      },
    ],
    notes: [message('mediation.diagramNote'), message('stat.stars')],
  };
}
