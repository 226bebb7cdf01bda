import type { Figure } from '@shared/charts/figure';
import type { StoredChart } from '@shared/charts/stored-chart';
import { useApp } from '../app/store';
import { useRequest, type Answer } from '../app/use-request';

/** Follows the chart's data. A change of style alone needs nothing from the main process. */
export function useFigure(chart: StoredChart): Answer<Figure> {
  const revisions = useApp(({ items }) =>
    items
      .flatMap(({ id, name, revision }) =>
        'panels' in chart || id === chart.datasetId || name === chart.spec.boundaries ? [revision] : [],
      )
      .join(),
  );
  const { value, failure } = useRequest('chart.figure', { ...chart, style: {} }, revisions);
  const { style } = chart;
  const panels = 'panels' in chart ? value?.panels : value?.panels.map((panel) => ({ ...panel, style }));
  return { value: value && panels && { ...value, panels, style }, failure };
}
