import { Checkbox } from '@fluentui/react-components';
import { PRESETS } from '@shared/charts/style';
import { message } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import type { Item } from '@shared/project/items';
import { REPORT_FORMATS, type ReportFormat } from '@shared/report/document';
import type { ReportChoices } from '@shared/report/presentation';
import { useState, type ReactNode } from 'react';
import { request } from '../app/api';
import { runJob } from '../app/jobs';
import { useT } from '../app/language';
import { reportWritten } from '../app/notices';
import { closeDialog, useApp } from '../app/store';
import { ChoiceField, TextField } from '../controls/fields';
import { FormDialog } from '../controls/FormDialog';
import { LanguageField } from '../controls/LanguageField';
import { TemplateField } from './TemplateField';
import { useReport } from './use-report';

function Choices({ item, report }: { item?: Item; report: ReportChoices }): ReactNode {
  const t = useT();
  const projectName = useApp((state) => state.file?.name);
  const [format, setFormat] = useState<ReportFormat>('docx');
  const [language, setLanguage] = useState(t.language);
  const [title, setTitle] = useState(item ? undefined : report.title);
  const [preset, setPreset] = useState(report.preset);
  const [nativeCharts, setNativeCharts] = useState(false);
  const usualTitle = projectName ?? translate(message('report.usualTitle'), language);

  async function save(): Promise<void> {
    const settings = { id: item?.id, format, language, title: title ?? usualTitle, preset, nativeCharts };
    const path = await runJob(message('job.exporting'), (jobId) => request('report.export', { jobId, ...settings }));
    reportWritten(path);
    if (path && !item) await request('report.change', { title, preset });
  }

  return (
    <FormDialog
      title={t(item ? 'report.exportOne' : 'report.export')}
      subtitle={item && t.text(item.name)}
      action={t('chart.export')}
      onSubmit={save}
      onClose={closeDialog}
    >
      <TextField label={t('style.title')} value={title} placeholder={usualTitle} onChange={setTitle} />
      <div className="field-row">
        <ChoiceField
          label={t('report.format')}
          value={format}
          choices={REPORT_FORMATS}
          nameOf={(choice) => t(choice === 'xlsx' ? 'fileType.excel' : `fileType.${choice}`)}
          onChange={setFormat}
        />
        <LanguageField value={language} onChange={setLanguage} />
      </div>
      <ChoiceField
        label={t('style.preset')}
        value={preset}
        choices={[undefined, ...PRESETS]}
        nameOf={(choice) => t(`style.preset.${choice ?? 'own'}`)}
        onChange={setPreset}
      />
      {format === 'docx' && <TemplateField />}
      {(format === 'docx' || format === 'xlsx') && (
        <Checkbox
          label={t('template.nativeCharts')}
          checked={nativeCharts}
          onChange={(_, { checked }) => setNativeCharts(checked === true)}
        />
      )}
    </FormDialog>
  );
}

/** Exports the whole report, or one result. */
export default function ExportReportDialog({ item }: { item?: Item }): ReactNode {
  const report = useReport();
  return report && <Choices item={item} report={report} />;
}
