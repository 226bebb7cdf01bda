import type { ReactNode } from 'react';
import { useT } from '../app/language';
import { textWidth } from '../controls/text-width';
import type { Form } from './settings';

const BOX = { width: 480, height: 340, side: 104, top: 46, bottom: 14 };
const MOST_NODES = 10;
const NAME_FONT_SIZE = 11;
const AUTOMATIC_NODES = 6;

interface Layer {
  kind: 'input' | 'hidden' | 'output';
  /** Undefined while it is still to be chosen. */
  size?: number;
  names?: string[];
}

/** A long layer shows its first and last nodes, with null for the gap. */
function nodesOf({ size = AUTOMATIC_NODES }: Layer): (number | null)[] {
  const count = Math.max(1, Math.min(Math.round(size), MOST_NODES));
  return Array.from({ length: count }, (_, i) =>
    size <= MOST_NODES || i < count - 2 ? i : i === count - 1 ? size - 1 : null,
  );
}

function shorten(name = ''): string {
  const fits = (text: string): boolean => textWidth(text, NAME_FONT_SIZE) <= BOX.side - 16;
  if (fits(name)) return name;
  const characters = Array.from(name.slice(0, 40));
  while (!fits(`${characters.join('')}…`)) characters.pop();
  return `${characters.join('')}…`;
}

/** The network that the current settings describe, one node per variable. */
export function NetworkDiagram({ form: { settings }, hidden }: { form: Form; hidden: number[] | null }): ReactNode {
  const t = useT();
  const named = (kind: Layer['kind'], names: unknown): Layer => ({
    kind,
    names: names as string[],
    size: (names as string[]).length,
  });
  const layers: Layer[] = [
    named('input', settings.inputs ?? []),
    ...(hidden ?? [undefined]).map((size): Layer => ({ kind: 'hidden', size })),
    named('output', settings.target ?? []),
  ];
  const columns = layers.map((layer, index) => {
    const nodes = nodesOf(layer);
    const x = BOX.side + (index * (BOX.width - 2 * BOX.side)) / (layers.length - 1);
    const gap = Math.min(40, (BOX.height - BOX.top - BOX.bottom) / nodes.length);
    const middle = (BOX.top + BOX.height - BOX.bottom) / 2;
    return { layer, x, nodes: nodes.map((unit, i) => ({ unit, y: middle + (i - (nodes.length - 1) / 2) * gap })) };
  });
  const drawn = (index: number): { y: number }[] => columns[index].nodes.filter(({ unit }) => unit !== null);
  const links = columns
    .slice(1)
    .flatMap(({ x }, i) =>
      drawn(i).flatMap((from) => drawn(i + 1).map((to) => `M${columns[i].x} ${from.y}L${x} ${to.y}`)),
    );
  const shape = layers.map(({ size }) => size ?? '?').join('-');

  return (
    <figure className="diagram">
      <svg viewBox={`0 0 ${BOX.width} ${BOX.height}`} role="img" aria-label={t('diagram.title', { shape })}>
        <path className="links" d={links.join('')} />
        {columns.map(({ layer, x, nodes }, index) => (
          <g key={index} data-layer={layer.kind} data-automatic={layer.size === undefined || undefined}>
            {(layer.kind !== 'hidden' || layers.length <= 6) && (
              <text x={x} y={16} textAnchor="middle">
                {t(`diagram.${layer.kind}`)}
              </text>
            )}
            <text x={x} y={34} textAnchor="middle" className="size">
              {layer.size ?? t('wizard.automatic')}
            </text>
            {nodes.map(({ unit, y }, i) =>
              unit === null ? (
                <text key={i} x={x} y={y + 5} textAnchor="middle">
                  ⋮
                </text>
              ) : (
                <g key={i}>
                  <circle cx={x} cy={y} r={8} />
                  <text x={x + (index === 0 ? -14 : 14)} y={y + 4} textAnchor={index === 0 ? 'end' : 'start'}>
                    {shorten(layer.names?.[unit])}
                  </text>
                </g>
              ),
            )}
          </g>
        ))}
      </svg>
      <figcaption className="muted small">{t('diagram.note')}</figcaption>
    </figure>
  );
}
