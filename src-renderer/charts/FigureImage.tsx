import { figureTitle, type Figure } from '@shared/charts/figure';
import type { ChartStyle } from '@shared/charts/style';
import type { Language } from '@shared/locales/text';
import { useEffect, useState, type ReactNode } from 'react';
import { useT } from '../app/language';
import { inTurn } from './in-turn';
import { useTurning } from './use-turning';
import './charts.css';

interface Props {
  figure: Figure;
  /** If not the window's. */
  language?: Language;
  onTurn?: (view: ChartStyle['view']) => void;
}

/** A figure exactly as it is exported, scaled to its box. */
export function FigureImage({ figure, language, onTurn }: Props): ReactNode {
  const t = useT();
  const [drawn, setDrawn] = useState<{ source: string; leftOut: number }>();
  const single = figure.panels.length === 1 ? figure.panels[0] : undefined;
  const { view, handlers } = useTurning(single?.chart, single?.style.view, onTurn);
  const described = JSON.stringify(
    single ? { ...figure, panels: [{ ...single, style: { ...single.style, view } }] } : figure,
  );
  useEffect(() => {
    let current = true;
    inTurn(async () => {
      const { drawFigure, svgSource } = await import('./pictures');
      if (!current) return;
      const { svg, leftOut } = await drawFigure(JSON.parse(described) as Figure, language ?? t.language);
      setDrawn({ source: svgSource(svg), leftOut });
    });
    return () => void (current = false);
  }, [described, language, t]);
  return (
    <div className="figure-image" {...handlers}>
      {drawn && <img src={drawn.source} alt={figureTitle(figure, t.language)} draggable={false} />}
      {drawn && drawn.leftOut > 0 && <p className="muted small">{t('figure.leftOut', { count: drawn.leftOut })}</p>}
    </div>
  );
}
