import { Button, Checkbox, Field, Input, ProgressBar, Spinner } from '@fluentui/react-components';
import { WarningFilled } from '@fluentui/react-icons';
import { attempt, type Failure } from '@shared/errors';
import type { ImportOptions, Source } from '@shared/import/options';
import { message, type Message } from '@shared/locales/text';
import { useMemo, useState, type ReactNode } from 'react';
import { request } from '../app/api';
import { cancelJob, runJob, useJobs } from '../app/jobs';
import { useT } from '../app/language';
import { notify } from '../app/notices';
import { closeDialog, showItem, type ImportStart } from '../app/store';
import { Banner } from '../controls/Banner';
import { Modal } from '../controls/Modal';
import { showRefusedBox } from '../controls/use-submit';
import { Choices } from './Choices';
import { LineUp } from './LineUp';
import { Panes } from './Panes';
import { usePreview } from './use-preview';
import './import.css';

const MOST_NOTICES = 3;

const nameOf = (source: Source): string => (typeof source === 'string' ? source.replace(/^.*[\\/]/, '') : source.name);
const isRemark = ({ key }: Message): boolean => key.startsWith('import.turned.') || key === 'import.assumedEncoding';

function Progress({ jobId }: { jobId: string }): ReactNode {
  const t = useT();
  const stage = useJobs(({ jobs }) => jobs.find(({ id }) => id === jobId)?.stage);
  const label = t.text(stage?.label ?? message('import.reading'));
  return (
    <div className="import-progress row spacer">
      <ProgressBar aria-label={label} thickness="large" value={stage?.fraction} />
      <span className="muted">{label}</span>
    </div>
  );
}

/** Many warnings, as a stack of editions gives, read better as one list than as a wall of banners. */
function Warnings({ warnings }: { warnings: Message[] }): ReactNode {
  const t = useT();
  if (warnings.length <= 2) {
    return warnings.map((warning, index) => (
      <Banner key={index} intent={isRemark(warning) ? 'info' : 'warning'} text={warning} />
    ));
  }
  const heading = t('importing.warnings', { count: warnings.length });
  return (
    <div className="banner import-warnings" data-intent="warning">
      <WarningFilled className="banner-icon" />
      <strong>{heading}</strong>
      <ul className="banner-text" tabIndex={0} aria-label={heading}>
        {warnings.map((warning, index) => (
          <li key={index}>{t.text(warning)}</li>
        ))}
      </ul>
    </div>
  );
}

interface Props {
  sources: Source[];
  subtitle: string;
  /** Controls for the batch of files that this one is part of. */
  batchControls: ReactNode;
  onDone: () => void;
}

function ImportTable({ sources, subtitle, batchControls, onDone }: Props): ReactNode {
  const t = useT();
  const [chosen, setChosen] = useState<ImportOptions>();
  const [part, setPart] = useState(0);
  const [name, setName] = useState<string>();
  const [jobId, setJobId] = useState<string>();
  const [importFailure, setImportFailure] = useState<Failure>();
  const { preview, failure, recall, busy } = usePreview(sources, chosen, part);
  const options = chosen ?? recall?.options ?? {};
  const isLaterSheet = preview && options.sheet && !options.stack && options.sheet !== preview.sheets[0];
  const sheetsName = isLaterSheet ? `${preview.name}_${options.sheet}` : undefined;
  const replaceChoices = (choices: ImportOptions): void => {
    setChosen(choices);
    setImportFailure(undefined);
    if (choices.stack !== options.stack) setPart(0);
  };
  const choosing = preview && {
    preview,
    options,
    choose: (changes: ImportOptions) => replaceChoices({ ...options, ...changes }),
  };

  const commit = async (): Promise<void> => {
    if (showRefusedBox()) return;
    const details = {
      sources,
      options,
      name: name ?? sheetsName ?? '',
      layout: recall?.layout,
      sheetRowCount: preview?.sheetRowCount,
    };
    const result = await attempt(() =>
      runJob(message('job.reading'), (id) => {
        setJobId(id);
        return request('import.commit', { jobId: id, ...details });
      }),
    );
    setJobId(undefined);
    if ('failure' in result) return setImportFailure(result.failure.kind === 'cancelled' ? undefined : result.failure);
    onDone();
    showItem(result.value.id);
    // The rest of a large file may hold what its preview did not.
    const seen = new Set(preview?.warnings.map((warning) => t.text(warning)));
    const unseen = result.value.warnings.filter((warning) => !seen.has(t.text(warning)));
    for (const warning of unseen.slice(0, MOST_NOTICES)) notify('warning', warning);
  };
  const cancel = (): void => (jobId ? cancelJob(jobId) : closeDialog());
  const error = failure ?? importFailure;

  const footer = (
    <>
      {jobId ? (
        <Progress jobId={jobId} />
      ) : (
        <div className="row spacer">
          {Object.values(options).some((choice) => choice !== undefined) && (
            <Button onClick={() => replaceChoices({})}>{t('importing.reset')}</Button>
          )}
          {batchControls}
        </div>
      )}
      <Button appearance="primary" disabled={!preview || Boolean(failure ?? jobId)} onClick={() => void commit()}>
        {t('top.import')}
      </Button>
      <Button onClick={cancel}>{t('button.cancel')}</Button>
    </>
  );
  return (
    <Modal title={t('top.import')} subtitle={subtitle} width={1480} height={900} footer={footer} onClose={cancel}>
      <div className="import" inert={Boolean(jobId)}>
        {!preview && !failure && <Spinner className="spacer" label={t('import.reading')} />}
        {choosing && (
          <>
            <div className="import-choices">
              <Field label={t('variable.name')} size="small" className="import-name">
                <Input
                  value={name ?? sheetsName ?? choosing.preview.name}
                  onChange={(_, { value }) => setName(value)}
                />
              </Field>
              <Choices {...choosing} />
              <LineUp {...choosing} />
            </div>
            <Panes {...choosing} sources={sources} part={part} busy={busy} onShowPart={setPart} />
          </>
        )}
        <div className="import-messages">
          {error && <Banner intent="error" text={error.detail} />}
          {recall?.from && !chosen && (
            <Banner intent="info" text={message('importing.recalled', { name: recall.from })} />
          )}
          {!failure && preview && <Warnings warnings={preview.warnings} />}
        </div>
      </div>
    </Modal>
  );
}

/** Previews the sources one after another, or those that remain as one stack. */
export default function ImportDialog({ sources, stacked: startsStacked = false, onImported }: ImportStart): ReactNode {
  const t = useT();
  const [index, setIndex] = useState(0);
  const [stacked, setStacked] = useState(startsStacked);
  const current = useMemo(() => sources.slice(index, stacked ? undefined : index + 1), [sources, index, stacked]);
  const remaining = sources.length - index;
  const next = (): void => {
    if (current.length < remaining) return setIndex(index + 1);
    closeDialog();
    // Once the new dataset has been selected.
    queueMicrotask(() => onImported?.());
  };

  const names = current.slice(0, 4).map(nameOf).join(', ') + (current.length > 4 ? ', …' : '');
  const subtitle =
    stacked || sources.length === 1
      ? names
      : t('importing.fileOf', { name: names, number: index + 1, count: sources.length });
  const batchControls = remaining > 1 && (
    <>
      <Checkbox
        label={t('importing.stackFiles', { count: remaining })}
        checked={stacked}
        onChange={(_, { checked }) => setStacked(checked === true)}
      />
      <span className="spacer" />
      {!stacked && <Button onClick={next}>{t('importing.skip')}</Button>}
    </>
  );
  return <ImportTable key={index} sources={current} subtitle={subtitle} batchControls={batchControls} onDone={next} />;
}
