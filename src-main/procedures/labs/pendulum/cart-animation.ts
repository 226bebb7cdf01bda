import type { Trace } from '@main/core/control/simulate';
import { extentOf } from '@shared/charts/apply-style';
import { message, type Text } from '@shared/locales/text';
import type { ChartBlock, Series } from '@shared/output/chart';

const FRAMES = { count: 100, samplesApart: 3 };
const STILLS = [0, 12, 25, 50, 99];
/** The cart's outline, in rod lengths from the pivot. */
const CART = { x: [0, 0.15, 0.15, -0.15, -0.15, 0], y: [0, 0, -0.12, -0.12, 0, 0] };

/** The carts one over the other. On paper, a few moments are drawn together. */
export function cartAnimation(runs: { controller: Text; trace: Trace }[], halfLength: number): ChartBlock {
  const rod = 2 * halfLength;
  const poses = (frames: number[]): Series[] =>
    runs.map(({ controller, trace: { states, time } }, index) => {
      const outlines = frames.map((frame) => {
        const k = Math.min(frame * FRAMES.samplesApart, time.length - 1);
        const [angle, x] = [states[0][k], states[2][k]];
        return {
          x: [...CART.x.map((part) => x + part * rod), x + rod * Math.sin(angle), null],
          y: [...CART.y.map((part) => part * rod), rod * Math.cos(angle), null],
        };
      });
      return {
        mark: 'line',
        name: controller,
        colour: 2 * index,
        dashed: index > 0,
        x: outlines.flatMap(({ x }) => x),
        y: outlines.flatMap(({ y }) => y),
      };
    });
  const [low, high] = extentOf(runs.flatMap(({ trace }) => trace.output));
  const [first, second] = runs[0].trace.time;
  return {
    type: 'chart',
    id: 'animation',
    title: message('pendulum.animation'),
    x: { title: message('pendulum.position'), range: [low - 0.6 * rod, high + 0.6 * rod] },
    y: { title: '', hidden: true, range: [-0.15 * rod, 1.1 * rod] },
    equalScales: true,
    guides: [{ along: 'x', at: runs[0].trace.setPoint[0], label: message('lab.setPoint') }],
    series: poses(STILLS),
    motion: {
      seconds: (second - first) * FRAMES.samplesApart,
      frames: Array.from({ length: FRAMES.count }, (_, frame) => poses([frame])),
    },
  };
}
