import { figureTitle, type Figure } from '@shared/charts/figure';
import type { ChartStyle } from '@shared/charts/style';
import { useEffect, useState, type ReactNode } from 'react';
import { useT } from '../app/language';
import { inTurn } from './in-turn';
import { useTurning } from './use-turning';
import './charts.css';

interface Props {
  figure: Figure;
  onTurn?: (view: ChartStyle['view']) => void;
}

/** A figure exactly as it is exported, scaled to its box. */
export function FigureImage({ figure, onTurn }: Props): ReactNode {
  const t = useT();
  const [source, setSource] = useState<string>();
  const single = figure.panels.length === 1 ? figure.panels[0] : undefined;
  const { view, handlers } = useTurning(single?.chart, single?.style.view, onTurn);
  const described = JSON.stringify(
    single ? { ...figure, panels: [{ ...single, style: { ...single.style, view } }] } : figure,
  );
  useEffect(() => {
    let current = true;
    inTurn(async () => {
      const { figureSvg, svgSource } = await import('./pictures');
      if (current) setSource(svgSource(await figureSvg(JSON.parse(described) as Figure, t.language)));
    });
    return () => void (current = false);
  }, [described, t]);
  return (
    <div className="figure-image" {...handlers}>
      {source && <img src={source} alt={figureTitle(figure, t.language)} draggable={false} />}
    </div>
  );
}
