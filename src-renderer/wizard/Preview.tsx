import { Spinner } from '@fluentui/react-components';
import type { Message } from '@shared/locales/text';
import { paragraph } from '@shared/locales/translate';
import type { Result } from '@shared/output/result';
import { useEffect, useState, type ReactNode } from 'react';
import type { Input } from '../app/api';
import { useT } from '../app/language';
import { useRequest, type Answer } from '../app/use-request';
import { Banner } from '../controls/Banner';
import { PlainBlock } from '../output/BlockCard';
import '../output/output.css';
import './preview.css';

type Asked = Input<'procedure.preview'>;

const TYPING_REST_MS = 150;

/** The result of these settings, once they have rested, so that half-typed numbers are not run. */
export function usePreview(asked: Asked): Answer<Result> & { busy: boolean } {
  const text = JSON.stringify(asked);
  const [rested, setRested] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setRested(text), TYPING_REST_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return useRequest('procedure.preview', JSON.parse(rested) as Asked);
}

interface Props {
  result?: Result;
  problem?: Message;
  busy: boolean;
  /** What comes first, in place of the reading. */
  children?: ReactNode;
}

/** A result that is not kept, beside its settings. */
export function Preview({ result, problem, busy, children }: Props): ReactNode {
  const t = useT();
  return (
    <div className="live-result" role="group" aria-label={t('tables.preview')} tabIndex={0} aria-busy={busy}>
      <div className="live-progress">{busy && <Spinner size="tiny" label={t('job.working')} />}</div>
      <div className="blocks">
        {problem && <Banner intent="error" text={problem} />}
        {children ?? (result && <p role="status">{paragraph(result.reading, t.language)}</p>)}
        {result?.blocks.map((block) => (
          <PlainBlock key={block.id} block={block} />
        ))}
      </div>
    </div>
  );
}

/** A wizard's. Settings that give no result are mostly just unfinished, so the reason is said calmly. */
export function LivePreview({ asked, problem }: { asked: Asked; problem?: Message }): ReactNode {
  const t = useT();
  const { value, failure, busy } = usePreview(asked);
  const reason = problem ?? (busy ? undefined : failure?.detail);
  return (
    <Preview result={reason ? undefined : value} busy={busy && !problem}>
      <>
        {reason && (
          <p className="muted" role="status">
            {t.text(reason)}
          </p>
        )}
        {!reason && value?.warnings.map((warning, at) => <Banner key={at} intent="warning" text={warning} />)}
      </>
    </Preview>
  );
}
