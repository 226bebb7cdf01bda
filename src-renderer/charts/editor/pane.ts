import type { Figure } from '@shared/charts/figure';
import type { ChartStyle } from '@shared/charts/style';

/** What each page of the chart editor works from. */
export interface PaneProps {
  figure: Figure;
  style: ChartStyle;
  change: (changes: ChartStyle) => void;
}
