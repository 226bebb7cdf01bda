import { UserError } from '@shared/errors';
import type { ReportDraft } from '@shared/ipc/report-requests';
import { isWithinLimits, REPORT_LIMITS } from '@shared/report/content';
import type { Editor } from '@tiptap/core';
import type { Node } from '@tiptap/pm/model';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { request } from '../app/api';
import { useT } from '../app/language';
import { reportError } from '../app/notices';
import { useApp } from '../app/store';
import { storing, TYPING_REST_MS, useCommitOnDemand } from '../controls/typing';
import { showDocument } from './editor-actions';
import { documentJson, storedContent } from './editor-content';

/** So that a pause in typing does not render every table and figure again. */
const lastIfSame = <T>(last: T, next: T): T => (JSON.stringify(last) === JSON.stringify(next) ? last : next);

async function write(doc: Node, { sources }: ReportDraft): Promise<void> {
  const content = storedContent(doc);
  if (!isWithinLimits(content)) throw new UserError('report.tooLong', REPORT_LIMITS);
  await request('report.write', { ...content, known: sources.map(({ id }) => id) });
}

/**
 * Keeps the editor and the project in step. What is typed is stored when typing rests, before any command, and when the
 * editor goes. Until then, nothing that the project says replaces it.
 */
export function useDraft(editor: Editor, first: ReportDraft): ReportDraft {
  const t = useT();
  const [draft, setDraft] = useState(first);
  const [saves, setSaves] = useState(0);
  const typing = useRef<{ unsent?: Node; unstored?: Node }>({});
  const stamp = useApp(({ items, stale }) => JSON.stringify([items, stale]));

  function save(): void {
    const { current } = typing;
    const doc = current.unsent;
    if (!doc) return;
    current.unsent = undefined;
    storing(write(doc, draft)).then(
      () => {
        if (current.unstored === doc) current.unstored = undefined;
        setSaves((count) => count + 1);
      },
      (error: unknown) => {
        current.unsent = current.unstored;
        reportError(error);
      },
    );
  }
  useCommitOnDemand(save);
  const saveLatest = useEffectEvent(save);

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    // Half-typed pinyin is no step to undo to.
    const rest = (): void => {
      clearTimeout(timer);
      timer = setTimeout(() => (editor.view.composing ? rest() : saveLatest()), TYPING_REST_MS);
    };
    const onUpdate = (): void => {
      typing.current.unsent = typing.current.unstored = editor.state.doc;
      rest();
    };
    const onBlur = (): void => saveLatest();
    editor.on('update', onUpdate).on('blur', onBlur);
    return () => {
      editor.off('update', onUpdate).off('blur', onBlur);
      clearTimeout(timer);
      saveLatest();
    };
  }, [editor]);

  useEffect(() => {
    let isLatest = true;
    const { doc } = editor.state;
    const wasStored = !typing.current.unstored;
    request('report.draft').then((next) => {
      if (!isLatest || !wasStored || editor.isDestroyed || editor.state.doc !== doc || editor.view.composing) return;
      setDraft((last) => ({
        ...next,
        sources: lastIfSame(last.sources, next.sources),
        values: lastIfSame(last.values, next.values),
      }));
      showDocument(editor, documentJson(next, t));
    }, reportError);
    return () => void (isLatest = false);
  }, [editor, stamp, saves, t]);

  return draft;
}
