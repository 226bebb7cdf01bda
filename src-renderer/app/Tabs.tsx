import { Tab, TabList } from '@fluentui/react-components';
import {
  DataLineRegular,
  DocumentDataRegular,
  DocumentTextRegular,
  FlowchartRegular,
  HomeRegular,
  TableRegular,
  TextBulletListSquareRegular,
} from '@fluentui/react-icons';
import { useEffect, type ReactNode } from 'react';
import { Banner } from '../controls/Banner';
import { StartPage } from '../start/StartPage';
import { message } from '@shared/locales/text';
import { deferred } from './deferred';
import { ErrorBoundary } from './ErrorBoundary';
import { useT } from './language';
import { canShow, currentItem, kindOfTab, showTab, useApp, type Tab as TabName } from './store';

// Loaded later, so that the grid and the charts do not delay the start page.
const VIEWS = {
  data: { View: deferred(() => import('../editor/DataView')), icon: <TableRegular />, label: 'command.showData' },
  variables: {
    View: deferred(() => import('../editor/VariableView')),
    icon: <TextBulletListSquareRegular />,
    label: 'command.showVariables',
  },
  output: {
    View: deferred(() => import('../output/OutputView')),
    icon: <DocumentDataRegular />,
    label: 'command.showOutput',
  },
  model: {
    View: deferred(() => import('../models/ModelView')),
    icon: <FlowchartRegular />,
    label: 'command.showModel',
  },
  chart: { View: deferred(() => import('../charts/ChartView')), icon: <DataLineRegular />, label: 'command.showChart' },
  report: {
    View: deferred(() => import('../report/ReportView')),
    icon: <DocumentTextRegular />,
    label: 'command.showReport',
  },
} as const;

export function Tabs(): ReactNode {
  const t = useT();
  const { tab, items, recovered } = useApp();
  const item = useApp((state) => {
    const kind = kindOfTab(tab);
    return kind && currentItem(kind, state);
  });
  const View = tab === 'start' ? undefined : VIEWS[tab].View;
  useEffect(() => {
    requestIdleCallback(() => void VIEWS.data.View.preload());
  }, []);
  return (
    <main className="tabs">
      {recovered && <Banner intent="info" text={message('project.recovered')} />}
      {items.length > 0 && (
        <TabList className="tab-strip" selectedValue={tab} onTabSelect={(_, { value }) => showTab(value as TabName)}>
          <Tab value="start" icon={<HomeRegular />}>
            {t('command.showStart')}
          </Tab>
          {(Object.keys(VIEWS) as (keyof typeof VIEWS)[]).map((name) => (
            <Tab key={name} value={name} icon={VIEWS[name].icon} disabled={!canShow(name, items)}>
              {t(VIEWS[name].label)}
            </Tab>
          ))}
        </TabList>
      )}
      <ErrorBoundary key={`${tab} ${item?.id} ${item?.createdAt}`}>
        {tab === 'report' ? <VIEWS.report.View /> : View && item ? <View item={item} /> : <StartPage />}
      </ErrorBoundary>
    </main>
  );
}
