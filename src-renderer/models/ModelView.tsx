import { Button } from '@fluentui/react-components';
import { ArrowExportRegular, PlayRegular } from '@fluentui/react-icons';
import { message } from '@shared/locales/text';
import { MODEL_EXPORTS } from '@shared/models/exports';
import type { Item } from '@shared/project/items';
import type { ReactNode } from 'react';
import { request } from '../app/api';
import { runCommand } from '../app/commands';
import { runJob } from '../app/jobs';
import { useT } from '../app/language';
import { reportWritten } from '../app/notices';
import { openProcedure } from '../app/open-procedure';
import { useRequest } from '../app/use-request';
import { ActionMenu } from '../controls/ActionMenu';
import { Banner } from '../controls/Banner';
import { ResultLinks } from '../output/ResultLinks';
import { TryDrawing } from '../pictures/TryDrawing';
import { StaleBanner } from '../recipe/StaleBanner';
import { WhatIf } from './WhatIf';
import './models.css';

async function exportModel(id: number, extension: string): Promise<void> {
  reportWritten(await runJob(message('job.exporting'), (jobId) => request('model.export', { jobId, id, extension })));
}

export default function ModelView({ item }: { item: Item }): ReactNode {
  const t = useT();
  const { value: model, failure } = useRequest('model.read', { id: item.id }, item.revision);
  if (failure) return <Banner intent="error" text={failure.detail} />;
  if (!model) return null;
  // A format that does not suit the model says why when it is chosen.
  const exports = MODEL_EXPORTS.map(({ extension, label }) => ({
    label: t(label),
    run: () => void exportModel(item.id, extension),
  }));
  const Trial = model.summary.takes ? TryDrawing : WhatIf;
  return (
    <div className="view">
      <div className="view-bar">
        <h1 className="ellipsis">{t.text(item.name)}</h1>
        <span className="muted small ellipsis spacer">{t.text(model.summary.description)}</span>
        <ResultLinks item={item} />
        {model.summary.task === 'regression' && !model.summary.takes && (
          <Button size="small" onClick={() => openProcedure('scenarios', { model: t.text(item.name) })}>
            {t('scenarios')}
          </Button>
        )}
        <ActionMenu label={t('modelView.export')} icon={<ArrowExportRegular />} groups={[exports]} />
        <Button appearance="primary" size="small" icon={<PlayRegular />} onClick={() => runCommand('applyModel')}>
          {t('modelView.apply')}
        </Button>
      </div>
      <StaleBanner item={item} />
      <Trial key={item.revision} modelId={item.id} summary={model.summary} />
    </div>
  );
}
