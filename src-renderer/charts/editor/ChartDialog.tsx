import { Button, Tab, TabList } from '@fluentui/react-components';
import { figureNotes, figureOf, type Figure } from '@shared/charts/figure';
import type { StoredChart } from '@shared/charts/stored-chart';
import type { ChartStyle } from '@shared/charts/style';
import { attempt, type Failure } from '@shared/errors';
import { message, type Text } from '@shared/locales/text';
import type { DataOutline } from '@shared/procedures/declaration';
import { withEdit } from '@shared/report/presentation';
import { useEffect, useState, type ReactNode } from 'react';
import { request } from '../../app/api';
import { useT } from '../../app/language';
import { closeDialog, showItem, useApp, type ChartStart } from '../../app/store';
import { useRequest } from '../../app/use-request';
import { Banner } from '../../controls/Banner';
import { Modal } from '../../controls/Modal';
import { FigureImage } from '../FigureImage';
import { useFigure } from '../use-figure';
import { AxesPane } from './AxesPane';
import { DataPane, specToDraw } from './DataPane';
import { LookPane } from './LookPane';
import { MarksPane } from './MarksPane';
import { PanelsPane } from './PanelsPane';
import { SeriesPane } from './SeriesPane';

const PANES = { look: LookPane, axes: AxesPane, series: SeriesPane, marks: MarksPane };

interface EditorProps {
  title: string;
  /** What the chart is made of, if that can be changed here. */
  content?: ReactNode;
  isNew?: boolean;
  hasPanels?: boolean;
  figure?: Figure;
  /** Why there is no figure. */
  problem?: Text;
  style: ChartStyle;
  onStyle: (style: ChartStyle) => void;
  onSubmit: () => Promise<unknown>;
}

/** The one editor, for built charts, results' charts and multi-panel figures. */
function Editor({
  title,
  content,
  isNew,
  hasPanels,
  figure,
  problem,
  style,
  onStyle,
  onSubmit,
}: EditorProps): ReactNode {
  const t = useT();
  const [tab, setTab] = useState(isNew ? 'content' : 'look');
  const [failure, setFailure] = useState<Failure>();
  const [busy, setBusy] = useState(false);
  const change = (changes: ChartStyle): void => onStyle({ ...style, ...changes });
  const Pane = PANES[tab as keyof typeof PANES];
  useEffect(() => void import('../pictures'), []);

  async function submit(): Promise<void> {
    setBusy(true);
    const outcome = await attempt(onSubmit);
    setBusy(false);
    if ('failure' in outcome) setFailure(outcome.failure);
    else closeDialog();
  }

  const footer = (
    <>
      {failure && <Banner intent="error" text={failure.detail} />}
      <Button appearance="primary" disabled={!figure || busy} onClick={() => void submit()}>
        {t('button.ok')}
      </Button>
      <Button onClick={closeDialog}>{t('button.cancel')}</Button>
    </>
  );
  return (
    <Modal title={title} width={1240} height={760} footer={footer} onClose={closeDialog}>
      <div className="chart-editor">
        <div className="stack">
          <TabList size="small" selectedValue={tab} onTabSelect={(_, { value }) => setTab(value as string)}>
            {content && <Tab value="content">{t(hasPanels ? 'style.pane.panels' : 'style.pane.data')}</Tab>}
            {(Object.keys(PANES) as (keyof typeof PANES)[]).slice(0, hasPanels ? 1 : undefined).map((name) => (
              <Tab key={name} value={name} disabled={!figure}>
                {t(`style.pane.${name}`)}
              </Tab>
            ))}
          </TabList>
          <div className="chart-pane stack">
            {figure && Pane ? <Pane figure={figure} style={style} change={change} /> : content}
          </div>
        </div>
        <div className="chart-preview">
          {figure ? (
            <FigureImage figure={figure} onTurn={(view) => change({ view })} />
          ) : (
            <p className="chart-problem" role="status">
              {t.text(problem ?? '')}
            </p>
          )}
          {figure && <p className="chart-notes muted small">{figureNotes(figure, t.language).join(' ')}</p>}
        </div>
      </div>
    </Modal>
  );
}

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
      style={style}
      onStyle={setStyle}
      onSubmit={keep}
    />
  );
}

export default function ChartDialog({ start }: { start: ChartStart }): ReactNode {
  return 'chart' in start ? <BuiltChart start={start} /> : <ResultChart start={start} />;
}
