import { Button, Checkbox } from '@fluentui/react-components';
import { ArrowSyncRegular } from '@fluentui/react-icons';
import { message } from '@shared/locales/text';
import { useState, type ReactNode } from 'react';
import { request } from '../app/api';
import { useT } from '../app/language';
import { closeDialog } from '../app/store';
import { useRequest } from '../app/use-request';
import { Banner } from '../controls/Banner';
import { Modal } from '../controls/Modal';
import { JobButtons } from '../wizard/JobPanel';
import { ReplayProgress } from './ReplayProgress';
import { useReplay } from './use-replay';
import './recipe.css';

/** Shows every path in full before it is read, since the project may be a stranger's. */
export default function RefreshDialog(): ReactNode {
  const t = useT();
  const { value: recorded, failure: unreadable } = useRequest('recipe.sources', undefined);
  const [changes, setChanges] = useState<Record<number, { paths?: string[]; skipped?: boolean }>>({});
  const { job, failure = unreadable, guard, start } = useReplay(message('recipe.refresh'));
  if (!recorded && !failure) return null;
  const all = (recorded ?? []).map((source) => ({ ...source, ...changes[source.id] }));
  const sources = all.filter(({ paths, skipped }) => paths.length > 0 && !skipped);

  const choose = async (id: number): Promise<void> => {
    // A name with no extension is a folder of images.
    const isFolder = /[\\/][^.\\/]+(?<!ubyte)$/.test(all.find((source) => source.id === id)?.paths[0] ?? '');
    const paths = await request(isFolder ? 'import.chooseFolder' : 'import.choose');
    if (paths.length > 0) setChanges({ ...changes, [id]: { paths } });
  };
  const footer = job ? (
    <JobButtons job={job} canStop={false} />
  ) : (
    <>
      <span className="spacer" />
      <Button
        appearance="primary"
        autoFocus
        icon={<ArrowSyncRegular />}
        disabled={sources.length === 0}
        onClick={() => start((jobId) => request('recipe.refresh', { jobId, sources }))}
      >
        {t('recipe.refresh')}
      </Button>
      <Button onClick={closeDialog}>{t('button.cancel')}</Button>
    </>
  );
  return (
    <Modal
      title={t('recipe.refresh.title')}
      subtitle={t('recipe.refresh.help')}
      width={720}
      footer={footer}
      onClose={closeDialog}
    >
      <div className="recipe">
        {job && <ReplayProgress job={job} />}
        {failure && <Banner intent="error" text={failure.detail} />}
        {recorded?.length === 0 && <Banner intent="info" text={message('recipe.nothingToRefresh')} />}
        <ul className="recipe-sources">
          {all.map(({ id, name, paths, skipped }) => (
            <li key={id}>
              <div>
                <Checkbox
                  label={name}
                  checked={paths.length > 0 && !skipped}
                  disabled={Boolean(job) || paths.length === 0}
                  onChange={(_, { checked }) => setChanges({ ...changes, [id]: { paths, skipped: !checked } })}
                />
                <p className="muted small">{paths.join('\n') || t('recipe.pasted')}</p>
              </div>
              <Button size="small" disabled={Boolean(job)} onClick={() => guard(() => choose(id))}>
                {t('recipe.otherFile')}
              </Button>
            </li>
          ))}
        </ul>
      </div>
    </Modal>
  );
}
