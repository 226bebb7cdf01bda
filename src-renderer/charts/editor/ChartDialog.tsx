import { figureOf } from '@shared/charts/figure';
import type { StoredChart } from '@shared/charts/stored-chart';
import { message } from '@shared/locales/text';
import type { DataOutline } from '@shared/procedures/declaration';
import { withEdit } from '@shared/report/presentation';
import { useState, type ReactNode } from 'react';
import { request } from '../../app/api';
import { useT } from '../../app/language';
import { showItem, useApp, type ChartStart } from '../../app/store';
import { useRequest } from '../../app/use-request';
import { useFigure } from '../use-figure';
import { DataPane, specToDraw } from './DataPane';
import { Editor } from './Editor';
import { PanelsPane } from './PanelsPane';

function ProjectChart({
  id,
  chart,
  data,
  onChange,
}: {
  id?: number;
  chart: StoredChart;
  data?: DataOutline;
  onChange: (chart: StoredChart) => void;
}): ReactNode {
  const t = useT();
  const [opened] = useState(chart);
  const drawn = 'spec' in chart && data ? { ...chart, spec: specToDraw(chart.spec, data) } : chart;
  const { value: figure, failure } = useFigure(drawn);
  const hasPanels = 'panels' in chart;
  const keep = async (): Promise<void> => {
    const kept = await request('chart.keep', { id, chart: drawn });
    if (id === undefined) showItem(kept);
  };
  return (
    <Editor
      title={t(hasPanels ? 'figure.panels' : 'builder')}
      content={
        hasPanels ? (
          <PanelsPane chart={chart} onChange={onChange} />
        ) : (
          data && <DataPane chart={chart} data={data} onChange={onChange} />
        )
      }
      isNew={id === undefined || hasPanels || failure !== undefined}
      hasPanels={hasPanels}
      isChanged={JSON.stringify(chart) !== JSON.stringify(opened)}
      figure={figure}
      problem={hasPanels && chart.panels.length === 0 ? message('figure.choosePanels') : failure?.detail}
      style={chart.style}
      onStyle={(style) => onChange({ ...chart, style })}
      onSubmit={keep}
    />
  );
}

function WithData(props: Parameters<typeof ProjectChart>[0] & { datasetId: number }): ReactNode {
  const { value: data } = useRequest('dataset.outline', { datasetId: props.datasetId, filters: [] });
  return <ProjectChart {...props} data={data ?? { variables: [], rowCount: 0 }} />;
}

function BuiltChart({ start }: { start: Extract<ChartStart, { chart: unknown }> }): ReactNode {
  const [chart, setChart] = useState(() => {
    const datasets = useApp.getState().items.filter(({ kind }) => kind === 'dataset');
    const given = start.chart;
    // A chart whose dataset has been deleted can be pointed at another.
    return 'spec' in given && datasets.length > 0 && !datasets.some(({ id }) => id === given.datasetId)
      ? { ...given, datasetId: datasets[0].id }
      : given;
  });
  const props = { id: start.id, chart, onChange: setChart };
  return 'spec' in chart ? <WithData {...props} datasetId={chart.datasetId} /> : <ProjectChart {...props} />;
}

function ResultChart({
  start: { resultId: id, block, style: saved },
}: {
  start: Extract<ChartStart, { block: unknown }>;
}): ReactNode {
  const t = useT();
  const [style, setStyle] = useState(saved ?? {});
  const keep = async (): Promise<void> => {
    const { presentation = {} } = await request('result.read', { id });
    await request('result.present', { id, presentation: withEdit(presentation, block.id, { style }) });
  };
  return (
    <Editor
      title={t('chart.editor')}
      figure={figureOf(block, style)}
      isChanged={JSON.stringify(style) !== JSON.stringify(saved ?? {})}
      style={style}
      onStyle={setStyle}
      onSubmit={keep}
    />
  );
}

export default function ChartDialog({ start }: { start: ChartStart }): ReactNode {
  return 'chart' in start ? <BuiltChart start={start} /> : <ResultChart start={start} />;
}
