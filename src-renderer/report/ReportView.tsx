import { Button } from '@fluentui/react-components';
import {
  ArrowDownloadRegular,
  DataLineRegular,
  DocumentDataRegular,
  ImageMultipleRegular,
} from '@fluentui/react-icons';
import { moved, reportItems } from '@shared/report/presentation';
import type { ReactNode } from 'react';
import { request } from '../app/api';
import { runCommand } from '../app/commands';
import { useT } from '../app/language';
import { useApp } from '../app/store';
import { Outline } from '../output/Outline';
import { anchorOf } from '../output/ResultParts';
import { ReportSection } from './ReportSection';
import { useReport } from './use-report';
import './report.css';

/** Every result and chart of the project, in the order in which they are exported. */
export default function ReportView(): ReactNode {
  const t = useT();
  const report = useReport();
  const all = useApp((state) => state.items);
  if (!report) return null;

  const items = reportItems(all, report);
  const hidden = new Set(report.hidden);
  const shown = items.filter(({ id }) => !hidden.has(id));
  const numbered = shown.filter(({ kind }) => kind === 'result');
  const ids = items.map(({ id }) => id);
  return (
    <div className="view">
      <div className="view-bar">
        <h1 className="ellipsis">{report.title || t('command.showReport')}</h1>
        <span className="muted small ellipsis spacer">
          {t('report.size', { count: shown.length, all: items.length })}
        </span>
        <Button appearance="subtle" icon={<ImageMultipleRegular />} onClick={() => runCommand('exportFigures')}>
          {t('command.exportFigures')}
        </Button>
        <Button appearance="primary" icon={<ArrowDownloadRegular />} onClick={() => runCommand('exportReport')}>
          {t('command.exportReport')}
        </Button>
      </div>
      <div className="output">
        <div className="output-scroll report-scroll" tabIndex={0}>
          {shown.map((item) => (
            <ReportSection key={item.id} item={item} number={numbered.indexOf(item) + 1 || undefined} />
          ))}
        </div>
        <Outline
          entries={items.map(({ id, kind, name }) => ({
            id,
            label: t.text(name),
            icon: kind === 'chart' ? <DataLineRegular /> : <DocumentDataRegular />,
            hidden: hidden.has(id),
          }))}
          onJump={(id) => document.getElementById(anchorOf(id))?.scrollIntoView()}
          onHide={(id, hide) =>
            void request('report.change', { hidden: ids.filter((other) => (other === id ? hide : hidden.has(other))) })
          }
          onMove={(id, to) => void request('report.change', { order: moved(ids, id, to) })}
        />
      </div>
    </div>
  );
}
