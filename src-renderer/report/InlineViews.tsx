import { lostReference, numberedName } from '@shared/report/arrange';
import { keyOfLive, keyOfPart, type Live } from '@shared/report/content';
import { markedText } from '@shared/report/live-text';
import { NodeViewWrapper, type ReactNodeViewProps } from '@tiptap/react';
import type { ReactNode } from 'react';
import { useT } from '../app/language';
import { addressOf } from './editor-content';
import { useReportState } from './report-context';

export function LiveView({ node, editor, getPos }: ReactNodeViewProps): ReactNode {
  const t = useT();
  const { values, changeLive } = useReportState();
  const live = node.attrs.live as Live;
  const value = values[keyOfLive(live)] as (typeof values)[string] | undefined;
  const change = (): void => {
    editor.commands.setNodeSelection(getPos()!);
    changeLive(live);
  };
  return (
    <NodeViewWrapper
      as="span"
      className="report-live"
      data-gap={(value && (value.text === undefined || value.isStale)) || undefined}
      title={value && t('editor.live.hint', { about: value.about })}
      onDoubleClick={change}
    >
      {value ? t.text(markedText(value)) : '…'}
    </NodeViewWrapper>
  );
}

export function ReferenceView({ node }: ReactNodeViewProps): ReactNode {
  const t = useT();
  const { numbers, parts } = useReportState();
  const address = addressOf(node)!;
  const cited = numbers.get(keyOfPart(address));
  return (
    <NodeViewWrapper
      as="span"
      className="report-reference"
      data-gap={!cited || undefined}
      title={t.text(parts.get(keyOfPart(address))?.title ?? '')}
    >
      {t.text(cited ? numberedName(cited) : lostReference(address, parts))}
    </NodeViewWrapper>
  );
}
