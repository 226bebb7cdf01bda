import { Link, Spinner } from '@fluentui/react-components';
import { CheckmarkCircleRegular } from '@fluentui/react-icons';
import { formatNumber } from '@shared/output/format-number';
import type { ReactNode } from 'react';
import { runCommand } from './commands';
import { cancelJob, stopJob, useJobs, type Job } from './jobs';
import { useT } from './language';
import { useApp } from './store';

function JobStatus({ job }: { job: Job }): ReactNode {
  const t = useT();
  const fraction = job.stage?.fraction;
  return (
    <span className="status-job">
      <Spinner size="extra-tiny" aria-hidden />
      {t.text(job.title)} {fraction ? formatNumber(fraction, 'percent') : ''}
      {job.epochs.length > 0 && (
        <Link disabled={job.stopping} onClick={() => stopJob(job.id)}>
          {t('job.stop')}
        </Link>
      )}
      <Link onClick={() => cancelJob(job.id)}>{t('button.cancel')}</Link>
    </span>
  );
}

export function StatusBar(): ReactNode {
  const t = useT();
  const file = useApp((state) => state.file);
  const empty = useApp((state) => state.items.length === 0);
  const jobs = useJobs((state) => state.jobs);
  return (
    <footer className="status-bar">
      <span className="status-file">
        {(file || !empty) && <CheckmarkCircleRegular fontSize={14} />}
        {file && (
          <span className="ellipsis" title={file.path}>
            {t('status.savedIn', { name: file.name })}
          </span>
        )}
        {!file && !empty && (
          <>
            {t('status.untitled')}
            <Link onClick={() => runCommand('saveAs')}>{t('command.saveAs')}</Link>
          </>
        )}
      </span>
      {jobs.map((job) => (
        <JobStatus key={job.id} job={job} />
      ))}
    </footer>
  );
}
