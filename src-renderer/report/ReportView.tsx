import { Button, Checkbox } from '@fluentui/react-components';
import { ArrowDownloadRegular, ImageMultipleRegular } from '@fluentui/react-icons';
import type { ReactNode } from 'react';
import { request } from '../app/api';
import { runCommand } from '../app/commands';
import { useT } from '../app/language';
import { useRequest } from '../app/use-request';
import { Banner } from '../controls/Banner';
import { ReportEditor } from './ReportEditor';
import { useReport } from './use-report';
import '../output/output.css';
import './report.css';

/** The project's report, as it is exported, to be written in. */
export default function ReportView(): ReactNode {
  const t = useT();
  const choices = useReport();
  const { value: first, failure } = useRequest('report.draft', undefined);
  if (failure) return <Banner intent="error" text={failure.detail} />;
  if (!first || !choices) return null;

  const { appendix = false, numberHeadings = true } = choices;
  return (
    <div className="view">
      <div className="view-bar">
        <h1 className="ellipsis spacer">{t('command.showReport')}</h1>
        <Checkbox
          label={t('editor.report.numberHeadings')}
          checked={numberHeadings}
          onChange={() => void request('report.change', { numberHeadings: !numberHeadings })}
        />
        <Checkbox
          label={t('editor.report.appendix')}
          title={t('cli.report.appendix')}
          checked={appendix}
          onChange={() => void request('report.change', { appendix: !appendix })}
        />
        <Button appearance="subtle" icon={<ImageMultipleRegular />} onClick={() => runCommand('exportFigures')}>
          {t('command.exportFigures')}
        </Button>
        <Button appearance="primary" icon={<ArrowDownloadRegular />} onClick={() => runCommand('exportReport')}>
          {t('command.exportReport')}
        </Button>
      </div>
      <ReportEditor first={first} />
    </div>
  );
}
