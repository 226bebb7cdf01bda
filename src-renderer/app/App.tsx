import { FluentProvider } from '@fluentui/react-components';
import { isLab } from '@shared/procedures/declaration';
import { declarationOf } from '@shared/procedures/registry';
import { useEffect, type ReactNode } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { deferred } from './deferred';
import { DropZone } from './DropZone';
import { ErrorBoundary } from './ErrorBoundary';
import { useT } from './language';
import { NoticeStack } from './NoticeStack';
import { Palette } from './Palette';
import { Sidebar } from './Sidebar';
import { StatusBar } from './StatusBar';
import { closeDialog, closeHelp, useApp } from './store';
import { Tabs } from './Tabs';
import { darkTheme, lightTheme } from './theme';
import { TopBar } from './TopBar';
import './app.css';

const ImportDialog = deferred(() => import('../import/ImportDialog'));
const Wizard = deferred(() => import('../wizard/Wizard'));
const Lab = deferred(() => import('../labs/Lab'));
const Guide = deferred(() => import('../guide/Guide'));
const NeedsData = deferred(() => import('../guide/NeedsData'));
const Help = deferred(() => import('../help/Help'));
const ApplyDialog = deferred(() => import('../models/ApplyDialog'));
const StructureDialog = deferred(() => import('../editor/StructureDialog'));
const GestureDialog = deferred(() => import('../pictures/GestureDialog'));
const RecipeDialog = deferred(() => import('../recipe/RecipeDialog'));
const RefreshDialog = deferred(() => import('../recipe/RefreshDialog'));
const ChartDialog = deferred(() => import('../charts/editor/ChartDialog'));
const ExportFigureDialog = deferred(() => import('../charts/ExportFigureDialog'));
const ExportReportDialog = deferred(() => import('../report/ExportReportDialog'));

function CurrentDialog(): ReactNode {
  const dialog = useApp((state) => state.dialog);
  switch (dialog?.type) {
    case 'wizard':
      return isLab(declarationOf(dialog.procedure)) ? <Lab start={dialog} /> : <Wizard start={dialog} />;
    case 'import':
      return <ImportDialog {...dialog} />;
    case 'guide':
      return <Guide goal={dialog.goal} />;
    case 'needsData':
      return <NeedsData procedure={dialog.procedure} options={dialog.options} />;
    case 'applyModel':
      return <ApplyDialog modelId={dialog.modelId} />;
    case 'structure':
      return <StructureDialog datasetId={dialog.datasetId} />;
    case 'gesturePad':
      return <GestureDialog />;
    case 'recipe':
      return <RecipeDialog />;
    case 'refresh':
      return <RefreshDialog />;
    case 'chart':
      return <ChartDialog start={dialog.start} />;
    case 'exportFigure':
      return <ExportFigureDialog one={dialog.one} />;
    case 'exportReport':
      return <ExportReportDialog item={dialog.item} />;
    case 'palette':
      return <Palette />;
    default:
      return null;
  }
}

export function App(): ReactNode {
  const t = useT();
  const dark = useApp((state) => state.dark);
  const name = useApp((state) => state.file?.name) ?? t('project.untitled');
  const empty = useApp((state) => state.items.length === 0);
  const dialogType = useApp((state) => state.dialog?.type);
  const help = useApp((state) => state.help);

  useEffect(() => {
    document.title = `${name} – Almanac`;
    document.documentElement.lang = t.language === 'zh' ? 'zh-CN' : 'en';
    document.documentElement.style.colorScheme = dark ? 'dark' : 'light';
  }, [name, t, dark]);

  return (
    <FluentProvider theme={dark ? darkTheme : lightTheme}>
      <DropZone>
        <TopBar />
        <Group className="workbench">
          {!empty && (
            <>
              <Panel
                id="project"
                defaultSize={232}
                minSize={160}
                maxSize={420}
                groupResizeBehavior="preserve-pixel-size"
              >
                <Sidebar />
              </Panel>
              <Separator className="splitter" aria-label={t('sidebar.resize')} />
            </>
          )}
          <Panel id="tabs">
            <Tabs />
          </Panel>
        </Group>
        <StatusBar />
      </DropZone>
      <NoticeStack />
      <ErrorBoundary key={dialogType} onError={closeDialog}>
        <CurrentDialog />
      </ErrorBoundary>
      {help && (
        <ErrorBoundary onError={closeHelp}>
          <Help page={help} />
        </ErrorBoundary>
      )}
    </FluentProvider>
  );
}
