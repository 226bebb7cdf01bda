import { Button } from '@fluentui/react-components';
import { figureNotes, figureSize } from '@shared/charts/figure';
import type { StoredChart } from '@shared/charts/stored-chart';
import type { PointAddress } from '@shared/ipc/chart-requests';
import { message } from '@shared/locales/text';
import type { Item } from '@shared/project/items';
import { useState, type ReactNode } from 'react';
import { request } from '../app/api';
import { useT } from '../app/language';
import { showItem, showTab } from '../app/store';
import { useRequest } from '../app/use-request';
import { Banner } from '../controls/Banner';
import { MoreButton } from '../controls/MoreButton';
import { changeViewpoint } from '../editor/editor-state';
import { Chart } from './Chart';
import { editChart, saveChartData } from './chart-actions';
import { ChartButtons } from './ChartButtons';
import { FigureImage } from './FigureImage';
import { useFigure } from './use-figure';
import './charts.css';

const UNPICKABLE = ['heatmap', 'contour', 'box', 'radar'];

interface Props {
  item: Item;
  /** As a card of the report, rather than filling the tab. */
  inReport?: boolean;
}

function DrawnChart({ item, chart, inReport }: Props & { chart: StoredChart }): ReactNode {
  const t = useT();
  const { value: drawn, failure } = useFigure(chart);
  const [picked, setPicked] = useState(0);
  const figure = drawn && { ...drawn, title: item.name };
  const address = { itemId: item.id };
  const block = 'spec' in chart ? figure?.panels[0].chart : undefined;
  const mark = block?.series[0]?.mark;
  const canPick = !inReport && mark !== undefined && !UNPICKABLE.includes(mark);

  async function pick(points: PointAddress[]): Promise<void> {
    if (!('spec' in chart)) return;
    const { filter, count } = await request('chart.select', { id: item.id, points });
    const { variables } = await request('dataset.outline', { datasetId: chart.datasetId, filters: [] });
    const reach = count > 0 ? { row: count - 1, column: variables.length - 1 } : { row: 0, column: 0 };
    changeViewpoint(chart.datasetId, { filters: count > 0 ? [filter] : [], anchor: { row: 0, column: 0 }, reach });
    setPicked(count);
  }

  function showRows(): void {
    if ('spec' in chart) showItem(chart.datasetId);
    showTab('data');
  }

  const size = figure && figureSize(figure);
  return (
    <div className={inReport ? 'chart-card card' : 'view'}>
      <div className="view-bar">
        <h1 className="ellipsis">{t.text(item.name)}</h1>
        <span className="muted small ellipsis spacer">
          {canPick && picked === 0 && t(mark === 'space' ? 'chart.turnHint' : 'chart.pickHint')}
          {picked > 0 && (
            <Button size="small" appearance="primary" onClick={showRows}>
              {t('chart.showRows', { count: picked })}
            </Button>
          )}
        </span>
        <ChartButtons address={address} figure={figure} small={inReport} onEdit={() => void editChart(item.id)} />
        <MoreButton
          groups={() => [[{ label: t('chart.saveData'), disabled: !figure, run: () => void saveChartData(address) }]]}
        />
      </div>
      {failure && <Banner intent="error" text={message('chart.failed', { name: item.name, reason: failure.detail })} />}
      {figure && size && (
        <div className="chart-stage" style={inReport ? { aspectRatio: size.width / size.height } : undefined}>
          {block ? (
            <Chart
              chart={block}
              style={chart.style}
              onPick={canPick ? (points) => void pick(points) : undefined}
              onTurn={(view) =>
                void request('chart.keep', { id: item.id, chart: { ...chart, style: { ...chart.style, view } } })
              }
            />
          ) : (
            <FigureImage figure={figure} />
          )}
        </div>
      )}
      {figure && <p className="chart-notes muted small">{figureNotes(figure, t.language).join(' ')}</p>}
    </div>
  );
}

export default function ChartView({ item, inReport }: Props): ReactNode {
  const { value: chart, failure } = useRequest('chart.read', { id: item.id }, item.revision);
  if (failure) return <Banner intent="error" text={failure.detail} />;
  return chart && <DrawnChart item={item} chart={chart} inReport={inReport} />;
}
