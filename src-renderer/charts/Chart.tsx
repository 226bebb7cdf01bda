import type { ChartStyle } from '@shared/charts/style';
import type { PointAddress } from '@shared/ipc/chart-requests';
import type { ChartBlock } from '@shared/output/chart';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { useT } from '../app/language';
import { useApp } from '../app/store';
import { watchNearness } from '../controls/in-view';
import { inTurn } from './in-turn';
import { useTurning } from './use-turning';

let rehearsed: Promise<void> | undefined;

type Plotly = typeof import('./plotly/plotly');

export async function loadPlotly(): Promise<Plotly> {
  const plotly = await import('./plotly/plotly');
  await (rehearsed ??= plotly.rehearse());
  return plotly;
}

const SCREEN_FONT_PX = 12;

interface Props {
  chart: ChartBlock;
  style?: ChartStyle;
  onPick?: (points: PointAddress[]) => void;
  /** A 3D scatter has been turned. */
  onTurn?: (view: ChartStyle['view']) => void;
}

function Drawing({ chart, style, onPick, onTurn }: Props): ReactNode {
  const t = useT();
  const dark = useApp((state) => state.dark);
  const box = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<{ width: number; height: number }>();
  const { view, handlers } = useTurning(chart, style?.view, onTurn);
  const picking = useRef(onPick);
  useEffect(() => void (picking.current = onPick));
  // A stored result arrives whole after any edit to it, and only the chart that changed should be redrawn.
  const chartText = useMemo(() => JSON.stringify(chart), [chart]);
  const isMap = chart.map !== undefined;
  const styleText = JSON.stringify({ ...style, view });

  useEffect(() => {
    const element = box.current as HTMLDivElement;
    const resizing = new ResizeObserver(() => setSize({ width: element.clientWidth, height: element.clientHeight }));
    const stopWatching = watchNearness(
      element,
      400,
      ({ isIntersecting }) => isIntersecting && resizing.observe(element),
    );
    return () => {
      stopWatching();
      resizing.disconnect();
      if (element.querySelector('.plot-container')) inTurn(async () => (await loadPlotly()).erase(element));
    };
  }, []);

  useEffect(() => {
    if (!size || size.width < 40) return undefined;
    let current = true;
    inTurn(async () => {
      const draw: (...given: Parameters<Plotly['draw']>) => unknown = isMap
        ? (await import('./map/draw-map')).drawMap
        : (await loadPlotly()).draw;
      if (!current || !box.current) return;
      const panel = { chart: JSON.parse(chartText) as ChartBlock, style: JSON.parse(styleText) as ChartStyle };
      const canvas = { ...size, language: t.language, dark, fontSize: SCREEN_FONT_PX };
      await draw(box.current, panel, canvas, picking.current && ((points) => picking.current?.(points)));
    });
    return () => void (current = false);
  }, [chartText, styleText, t, dark, size, isMap]);

  return <div ref={box} className="chart" role="img" aria-label={style?.title || t.text(chart.title)} {...handlers} />;
}

/** Fills its box, and is first drawn when it comes near the screen. A map and a plot never share an element. */
export function Chart(props: Props): ReactNode {
  return <Drawing key={String(!props.chart.map)} {...props} />;
}
