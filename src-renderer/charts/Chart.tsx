import type { ChartBlock } from '@shared/output/chart';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useT } from '../app/language';
import { useApp } from '../app/store';

export const loadPlotly = (): Promise<typeof import('./plotly')> => import('./plotly');

/** Charts are drawn one at a time with a pause between, so that a page of them never holds up typing or scrolling. */
let drawing: Promise<unknown> = Promise.resolve();

function inTurn(work: () => Promise<unknown>): Promise<unknown> {
  const done = drawing.then(work);
  drawing = done.catch(() => {}).then(() => new Promise((resolve) => setTimeout(resolve)));
  return done;
}

/** Fills its box, and is first drawn when it comes near the screen. */
export function Chart({ chart }: { chart: ChartBlock }): ReactNode {
  const t = useT();
  const dark = useApp((state) => state.dark);
  const box = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<string>();

  useEffect(() => {
    const element = box.current as HTMLDivElement;
    const resizing = new ResizeObserver(() => setSize(`${element.clientWidth}x${element.clientHeight}`));
    const nearing = new IntersectionObserver(
      (entries) => entries.some((entry) => entry.isIntersecting) && resizing.observe(element),
      { scrollMargin: '400px' } as IntersectionObserverInit,
    );
    nearing.observe(element);
    return () => {
      nearing.disconnect();
      resizing.disconnect();
      void inTurn(async () => element.hasChildNodes() && (await loadPlotly()).erase(element));
    };
  }, []);

  useEffect(() => {
    let current = size !== undefined;
    void inTurn(async () => {
      const plotly = current && (await loadPlotly());
      if (plotly && current && box.current) await plotly.draw(box.current, chart, t.language, dark);
    });
    return () => void (current = false);
  }, [chart, t, dark, size]);

  return <div ref={box} className="chart" role="img" aria-label={t.text(chart.title)} />;
}
