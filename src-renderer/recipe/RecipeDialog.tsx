import { Button } from '@fluentui/react-components';
import { CheckmarkRegular, CopyRegular, FolderOpenRegular, PlayRegular, SaveRegular } from '@fluentui/react-icons';
import { message, type Text } from '@shared/locales/text';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { request } from '../app/api';
import { useT } from '../app/language';
import { closeDialog, showItem, useApp } from '../app/store';
import { useRequest } from '../app/use-request';
import { Banner } from '../controls/Banner';
import { Modal } from '../controls/Modal';
import { JobButtons } from '../wizard/JobPanel';
import { useDraft } from './actions';
import { ReplayProgress } from './ReplayProgress';
import { useReplay } from './use-replay';
import './recipe.css';

/** Errors name lines, so the lines are numbered. */
function Editor({
  text,
  readOnly,
  onChange,
}: {
  text: string;
  readOnly: boolean;
  onChange: (text: string) => void;
}): ReactNode {
  const t = useT();
  const [scrolled, setScrolled] = useState(0);
  const box = useRef<HTMLTextAreaElement>(null);
  // The button that had the focus goes when a run ends.
  useEffect(() => {
    if (!readOnly) box.current?.focus();
  }, [readOnly]);
  const { length } = text.split('\n');
  const numbers = useMemo(() => Array.from({ length }, (_, index) => index + 1).join('\n'), [length]);
  return (
    <div className="recipe-editor">
      <pre aria-hidden style={{ translate: `0 ${-scrolled}px` }}>
        {numbers}
      </pre>
      <textarea
        aria-label={t('recipe.title')}
        ref={box}
        spellCheck={false}
        wrap="off"
        readOnly={readOnly}
        value={text}
        onChange={({ target }) => onChange(target.value)}
        onScroll={({ currentTarget }) => setScrolled(currentTarget.scrollTop)}
      />
    </div>
  );
}

export default function RecipeDialog(): ReactNode {
  const t = useT();
  const { draft } = useDraft();
  const recorded = useRequest(
    'recipe.read',
    undefined,
    useApp((state) => state.serial),
  );
  const [wantsRecorded, setWantsRecorded] = useState(false);
  const [copied, setCopied] = useState<string>();
  const [news, setNews] = useState<Text>();
  const { job, failure, guard, start } = useReplay(message('recipe.running'));
  const isDraft = draft !== undefined && !wantsRecorded;
  const text = isDraft ? draft : (recorded.value ?? '');
  const problem = failure ?? (isDraft ? undefined : recorded.failure);

  const change = (next: string | undefined): void => {
    if (next === undefined) return;
    useDraft.setState({ draft: next });
    setWantsRecorded(false);
    setNews(undefined);
  };
  const save = async (): Promise<void> => {
    const path = await request('recipe.save', { text });
    if (path) setNews(message('notice.written', { path }));
  };
  const copy = async (): Promise<void> => {
    await navigator.clipboard.writeText(text);
    setCopied(text);
  };
  const run = (): void =>
    start(
      async (jobId) => {
        const summary = await request('recipe.run', { jobId, text });
        // Its steps are now among the recorded ones, and would be repeated along with the next paste.
        if (summary && useDraft.getState().draft === text) useDraft.setState({ draft: undefined });
        return summary;
      },
      ({ lastId }) => lastId && showItem(lastId),
    );

  const footer = job ? (
    <JobButtons job={job} canStop={false} />
  ) : (
    <>
      <Button
        appearance="subtle"
        icon={<FolderOpenRegular />}
        onClick={() => guard(async () => change(await request('recipe.open', {})))}
      >
        {t('recipe.open')}
      </Button>
      <Button appearance="subtle" icon={<SaveRegular />} disabled={!text} onClick={() => guard(save)}>
        {t('button.save')}
      </Button>
      <Button
        appearance="subtle"
        icon={copied === text ? <CheckmarkRegular /> : <CopyRegular />}
        disabled={!text}
        onClick={() => guard(copy)}
      >
        {t(copied === text ? 'recipe.copied' : 'recipe.copy')}
      </Button>
      {draft !== undefined && (
        <Button appearance="subtle" onClick={() => setWantsRecorded(isDraft)}>
          {t(isDraft ? 'recipe.showRecorded' : 'recipe.showDraft')}
        </Button>
      )}
      <span className="spacer" />
      <Button appearance="primary" icon={<PlayRegular />} disabled={!text} onClick={run}>
        {t('button.run')}
      </Button>
      <Button onClick={closeDialog}>{t('button.close')}</Button>
    </>
  );
  return (
    <Modal
      title={t('recipe.title')}
      subtitle={t(isDraft ? 'recipe.draft' : 'recipe.recorded')}
      width={1000}
      height={700}
      footer={footer}
      onClose={closeDialog}
    >
      <div className="recipe">
        {job && <ReplayProgress job={job} />}
        {problem ? <Banner intent="error" text={problem.detail} /> : news && <Banner intent="success" text={news} />}
        <Editor text={text} readOnly={Boolean(job)} onChange={change} />
      </div>
    </Modal>
  );
}
