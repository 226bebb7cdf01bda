import { figureNotes } from '@shared/charts/figure';
import type { StoredChart } from '@shared/charts/stored-chart';
import { message } from '@shared/locales/text';
import type { Item } from '@shared/project/items';
import type { ReactNode } from 'react';
import { request } from '../app/api';
import { useT } from '../app/language';
import { useRequest } from '../app/use-request';
import { Banner } from '../controls/Banner';
import { MoreButton } from '../controls/MoreButton';
import { StaleBanner } from '../recipe/StaleBanner';
import { Chart } from './Chart';
import { editChart, saveChartData } from './chart-actions';
import { ChartButtons } from './ChartButtons';
import { FigureImage } from './FigureImage';
import { useFigure } from './use-figure';
import { usePicking } from './use-picking';
import './charts.css';

const UNPICKABLE = ['heatmap', 'contour', 'box', 'radar'];

interface Props {
  item: Item;
}

function DrawnChart({ item, chart }: Props & { chart: StoredChart }): ReactNode {
  const t = useT();
  const { value: drawn, failure } = useFigure(chart);
  const figure = drawn && { ...drawn, title: item.name };
  const address = { itemId: item.id };
  const { onPick, link } = usePicking(address);
  const block = 'spec' in chart ? figure?.panels[0].chart : undefined;
  const mark = block?.series[0]?.mark;
  const canPick = mark !== undefined && !UNPICKABLE.includes(mark);

  return (
    <div className="view">
      <div className="view-bar">
        <h1 className="ellipsis">{t.text(item.name)}</h1>
        <span className="muted small ellipsis spacer">
          {link ?? (canPick && t(mark === 'space' ? 'chart.turnHint' : 'chart.pickHint'))}
        </span>
        <ChartButtons address={address} figure={figure} onEdit={() => void editChart(item.id)} />
        <MoreButton
          groups={() => [[{ label: t('chart.saveData'), disabled: !figure, run: () => void saveChartData(address) }]]}
        />
      </div>
      <StaleBanner item={item} />
      {failure && <Banner intent="error" text={message('chart.failed', { name: item.name, reason: failure.detail })} />}
      {figure && (
        <div className="chart-stage">
          {block ? (
            <Chart
              chart={block}
              style={chart.style}
              onPick={canPick ? onPick : undefined}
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

export default function ChartView({ item }: Props): ReactNode {
  const { value: chart, failure } = useRequest('chart.read', { id: item.id }, item.revision);
  if (failure) return <Banner intent="error" text={failure.detail} />;
  return chart && <DrawnChart item={item} chart={chart} />;
}
