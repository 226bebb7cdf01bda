import type { ChartStyle } from '@shared/charts/style';
import type { ChartBlock } from '@shared/output/chart';
import { useState, type HTMLAttributes } from 'react';
import { USUAL_VIEW } from './plotly/flatten';

type View = NonNullable<ChartStyle['view']>;

const DEGREES_PER_PIXEL = 0.5;
const ARROW_STEPS: Record<string, [number, number]> = {
  ArrowLeft: [-20, 0],
  ArrowRight: [20, 0],
  ArrowUp: [0, -20],
  ArrowDown: [0, 20],
};

function turned({ turn, tilt }: View, across: number, down: number): View {
  return {
    turn: Math.round(turn + across * DEGREES_PER_PIXEL) % 360,
    tilt: Math.round(Math.max(-80, Math.min(80, tilt + down * DEGREES_PER_PIXEL))),
  };
}

/** Turns a 3D scatter by dragging or with the arrow keys. `onTurn` hears where it comes to rest. */
export function useTurning(
  chart: ChartBlock | undefined,
  saved: View | undefined,
  onTurn?: (view: View) => void,
): { view: View | undefined; handlers: HTMLAttributes<HTMLElement> } {
  const [moved, setMoved] = useState<{ from: string | undefined; view: View }>();
  if (!chart?.series.some(({ mark }) => mark === 'space')) return { view: undefined, handlers: {} };
  const from = JSON.stringify(saved);
  // Once the turn is stored it is dropped here, or it would come back with an undo.
  if (moved && moved.from !== from) setMoved(undefined);
  const view = moved?.view ?? saved ?? USUAL_VIEW;
  const handlers: HTMLAttributes<HTMLElement> = {
    tabIndex: 0,
    style: { cursor: 'grab' },
    onKeyDown(event) {
      if (!(event.key in ARROW_STEPS)) return;
      event.preventDefault();
      setMoved({ from, view: turned(view, ...ARROW_STEPS[event.key]) });
    },
    onKeyUp: ({ key }) => key in ARROW_STEPS && onTurn?.(view),
    onPointerDown({ clientX, clientY }) {
      const dragging = new AbortController();
      const { signal } = dragging;
      let latest = view;
      const follow = (event: PointerEvent): void => {
        latest = turned(view, event.clientX - clientX, event.clientY - clientY);
        setMoved({ from, view: latest });
      };
      const finish = (): void => {
        dragging.abort();
        if (latest !== view) onTurn?.(latest);
      };
      addEventListener('pointermove', follow, { signal });
      addEventListener('pointerup', finish, { signal });
    },
  };
  return { view, handlers };
}
