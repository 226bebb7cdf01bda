import { Button, Tab, TabList } from '@fluentui/react-components';
import { figureNotes, type Figure } from '@shared/charts/figure';
import type { ChartStyle } from '@shared/charts/style';
import type { Text } from '@shared/locales/text';
import { useEffect, useState, type ReactNode } from 'react';
import { useT } from '../../app/language';
import { closeDialog } from '../../app/store';
import { Banner } from '../../controls/Banner';
import { FormDialog } from '../../controls/FormDialog';
import { Modal } from '../../controls/Modal';
import { useSubmit } from '../../controls/use-submit';
import { FigureImage } from '../FigureImage';
import { AxesPane } from './AxesPane';
import { LookPane } from './LookPane';
import { MarksPane } from './MarksPane';
import { SeriesPane } from './SeriesPane';

const PANES = { look: LookPane, axes: AxesPane, series: SeriesPane, marks: MarksPane };

interface EditorProps {
  title: string;
  /** What the chart is made of, if that can be changed here. */
  content?: ReactNode;
  isNew?: boolean;
  hasPanels?: boolean;
  /** Whether closing would lose something. */
  isChanged: boolean;
  figure?: Figure;
  /** Why there is no figure. */
  problem?: Text;
  style: ChartStyle;
  onStyle: (style: ChartStyle) => void;
  onSubmit: () => Promise<unknown>;
}

/** The one editor, for built charts, results' charts and multi-panel figures. */
export function Editor({
  title,
  content,
  isNew,
  hasPanels,
  isChanged,
  figure,
  problem,
  style,
  onStyle,
  onSubmit,
}: EditorProps): ReactNode {
  const t = useT();
  const [tab, setTab] = useState(isNew ? 'content' : 'look');
  const { submit, busy, failure } = useSubmit(onSubmit, closeDialog);
  const [isAsking, setAsking] = useState(false);
  const change = (changes: ChartStyle): void => onStyle({ ...style, ...changes });
  const Pane = PANES[tab as keyof typeof PANES];
  useEffect(() => void import('../pictures'), []);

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
    <Modal
      title={title}
      width={1240}
      height={760}
      help="chart"
      footer={footer}
      onClose={isChanged ? () => setAsking(true) : closeDialog}
    >
      {isAsking && (
        <FormDialog
          title={t('chart.discard.title')}
          action={t('chart.discard')}
          onSubmit={closeDialog}
          onClose={() => setAsking(false)}
        >
          <p>{t('chart.discard.help')}</p>
        </FormDialog>
      )}
      <div className="chart-editor">
        <div className="stack">
          <TabList size="small" selectedValue={tab} onTabSelect={(_, { value }) => setTab(value as string)}>
            {content && <Tab value="content">{t(hasPanels ? 'style.pane.panels' : 'style.pane.data')}</Tab>}
            {(Object.keys(PANES) as (keyof typeof PANES)[])
              .slice(0, hasPanels ? 1 : figure?.panels[0].chart.map ? 2 : undefined)
              .map((name) => (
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
