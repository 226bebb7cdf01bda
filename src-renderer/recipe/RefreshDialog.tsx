import { Button } from '@fluentui/react-components';
import { ArrowSyncRegular } from '@fluentui/react-icons';
import { needsConsent, type RefreshPreview } from '@shared/ipc/recipe-requests';
import { message } from '@shared/locales/text';
import { useEffect, useState, type ReactNode } from 'react';
import { request } from '../app/api';
import { useT } from '../app/language';
import { closeDialog } from '../app/store';
import { useRequest } from '../app/use-request';
import { Banner } from '../controls/Banner';
import { Modal } from '../controls/Modal';
import { JobButtons } from '../wizard/JobPanel';
import { RefreshChanges } from './RefreshChanges';
import { RefreshSources, type ChosenSource } from './RefreshSources';
import { ReplayProgress } from './ReplayProgress';
import { useReplay } from './use-replay';
import './recipe.css';

type Changes = Record<number, Partial<ChosenSource>>;

/** First the files, then what reading them would change, and only then the change itself. */
export default function RefreshDialog(): ReactNode {
  const t = useT();
  const { value: recorded, failure: unreadable } = useRequest('recipe.sources', undefined);
  const [changes, setChanges] = useState<Changes>({});
  const [preview, setPreview] = useState<RefreshPreview>();
  const { job, failure = unreadable, guard, start } = useReplay(message('recipe.refresh'));
  useEffect(() => () => void request('recipe.dropPreview'), []);
  if (!recorded && !failure) return null;

  const withChanges = (own: Changes): ChosenSource[] =>
    (recorded ?? []).map((source) => ({ ...source, ...own[source.id] }));
  const isChosen = ({ paths, skipped }: ChosenSource): boolean => paths.length > 0 && !skipped;
  const all = withChanges(changes);
  const change = (id: number, changed: Partial<ChosenSource>): Changes => {
    const next = { ...changes, [id]: { ...changes[id], ...changed } };
    setChanges(next);
    return next;
  };
  const rehearse = (own: Changes): void =>
    start(async (jobId) => {
      setPreview(undefined);
      setPreview(await request('recipe.previewRefresh', { jobId, sources: withChanges(own).filter(isChosen) }));
      return undefined;
    });

  const footer = job ? (
    <JobButtons job={job} canStop={false} />
  ) : (
    <>
      {preview && <Button onClick={() => setPreview(undefined)}>{t('refresh.back')}</Button>}
      <span className="spacer" />
      {preview ? (
        <Button
          appearance="primary"
          autoFocus={!needsConsent(preview)}
          icon={<ArrowSyncRegular />}
          disabled={Boolean(preview.failure)}
          onClick={() => start((jobId) => request('recipe.refresh', { jobId }))}
        >
          {t(needsConsent(preview) ? 'refresh.anyway' : 'recipe.refresh')}
        </Button>
      ) : (
        <Button appearance="primary" autoFocus disabled={!all.some(isChosen)} onClick={() => rehearse(changes)}>
          {t('refresh.preview')}
        </Button>
      )}
      <Button onClick={closeDialog}>{t('button.cancel')}</Button>
    </>
  );
  return (
    <Modal
      title={t('recipe.refresh.title')}
      subtitle={t(preview ? 'refresh.changes.help' : 'recipe.refresh.help')}
      width={720}
      footer={footer}
      onClose={closeDialog}
    >
      <div className="recipe">
        {job && <ReplayProgress job={job} />}
        {failure && <Banner intent="error" text={failure.detail} />}
        {recorded?.length === 0 && <Banner intent="info" text={message('recipe.nothingToRefresh')} />}
        {preview ? (
          <RefreshChanges
            preview={preview}
            matchesOf={(id) => all.find((source) => source.id === id)?.matches ?? []}
            onMatch={(id, matches) => rehearse(change(id, { matches }))}
          />
        ) : (
          <RefreshSources sources={all} disabled={Boolean(job)} guard={guard} onChange={change} />
        )}
      </div>
    </Modal>
  );
}
