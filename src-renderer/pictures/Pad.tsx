import { Button } from '@fluentui/react-components';
import { STROKE_LIMITS, type Point, type Stroke } from '@shared/pictures/strokes';
import { useRef, type PointerEvent, type ReactNode } from 'react';
import { useT } from '../app/language';
import { Strokes } from './Strokes';
import './pictures.css';

/** A stroke that begins this long after the last one ended starts a new drawing. */
const PAUSE_MS = 1500;
const MOST_POINTS = 4000;

interface Props {
  strokes: Stroke[];
  onChange: (change: (strokes: Stroke[]) => Stroke[]) => void;
}

/** Records a stroke for each mouse button, pen or finger that is down. */
export function Pad({ strokes, onChange }: Props): ReactNode {
  const t = useT();
  const { current: drawing } = useRef({ strokeOf: new Map<number, number>(), count: 0, liftedAt: 0 });
  const pointOf = ({ clientX, clientY, currentTarget }: PointerEvent): Point => {
    const { left, top } = currentTarget.getBoundingClientRect();
    return [clientX - left, clientY - top];
  };
  const begin = (event: PointerEvent): void => {
    const isFresh =
      drawing.strokeOf.size === 0 && (strokes.length === 0 || event.timeStamp - drawing.liftedAt > PAUSE_MS);
    if (isFresh) drawing.count = 0;
    if (event.button !== 0 || drawing.count >= STROKE_LIMITS.strokes) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    drawing.strokeOf.set(event.pointerId, drawing.count++);
    const point = pointOf(event);
    onChange((before) => [...(isFresh ? [] : before), [point]]);
  };
  const extend = (event: PointerEvent): void => {
    const own = drawing.strokeOf.get(event.pointerId);
    if (own === undefined || strokes.flat().length > MOST_POINTS) return;
    const point = pointOf(event);
    onChange((before) => before.map((stroke, index) => (index === own ? [...stroke, point] : stroke)));
  };
  const end = ({ pointerId, timeStamp }: PointerEvent): void => {
    drawing.strokeOf.delete(pointerId);
    drawing.liftedAt = timeStamp;
  };
  return (
    <div className="pad">
      <svg
        role="img"
        aria-label={t('pad.surface')}
        onPointerDown={begin}
        onPointerMove={extend}
        onPointerUp={end}
        onPointerCancel={end}
      >
        <Strokes strokes={strokes} dot={4} />
      </svg>
      <div className="row">
        <p className="muted small spacer">{t('pad.help')}</p>
        <Button size="small" onClick={() => onChange(() => [])}>
          {t('pad.clear')}
        </Button>
      </div>
    </div>
  );
}
