import { ProgressBar } from '@fluentui/react-components';
import type { ReactNode } from 'react';
import type { Job } from '../app/jobs';
import { useT } from '../app/language';

export function ReplayProgress({ job: { stage } }: { job: Job }): ReactNode {
  const t = useT();
  return (
    <div className="recipe-progress" role="status">
      <strong>{stage ? t.text(stage.label) : t('job.working')}</strong>
      <ProgressBar thickness="large" aria-label={t('job.working')} value={stage?.fraction} />
    </div>
  );
}
