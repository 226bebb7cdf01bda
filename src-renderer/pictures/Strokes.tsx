import type { Stroke } from '@shared/pictures/strokes';
import type { ReactNode } from 'react';

/** For an SVG element. A dot marks where each stroke began. */
export function Strokes({ strokes, dot }: { strokes: Stroke[]; dot: number }): ReactNode {
  return strokes.map((stroke, index) => (
    <g key={index} className="stroke">
      <polyline points={stroke.join(' ')} />
      <circle cx={stroke[0][0]} cy={stroke[0][1]} r={dot} />
    </g>
  ));
}
