import { ArrowDownRegular, ArrowUpRegular, DismissRegular, ReOrderDotsVerticalRegular } from '@fluentui/react-icons';
import type { Item } from '@shared/project/items';
import { keyOfPart } from '@shared/report/content';
import { withEdit } from '@shared/report/presentation';
import { NodeViewContent, NodeViewWrapper, type ReactNodeViewProps } from '@tiptap/react';
import { useState, type MouseEvent, type ReactNode } from 'react';
import { request } from '../app/api';
import { useT } from '../app/language';
import { openDialog, showItem, useApp } from '../app/store';
import { editChart } from '../charts/chart-actions';
import type { MenuGroups } from '../controls/ActionMenu';
import { IconButton } from '../controls/IconButton';
import { MoreButton } from '../controls/MoreButton';
import { finishTyping } from '../controls/typing';
import { decimalChoices } from '../output/part-menu';
import { StaleBanner } from '../recipe/StaleBanner';
import { addressOf } from './editor-content';
import { moveBlock, openParagraph, removeItem } from './editor-actions';
import { PartContent } from './PartContent';
import { useReportState } from './report-context';

async function setDecimals({ id }: Item, part: string, decimals: number | undefined): Promise<void> {
  await finishTyping();
  const { presentation = {} } = await request('result.read', { id });
  await request('result.present', { id, presentation: withEdit(presentation, part, { decimals }) });
}

async function editFigure({ id, kind }: Item, part: string): Promise<void> {
  await finishTyping();
  if (kind === 'chart') return editChart(id);
  const { result, presentation } = await request('result.read', { id });
  const block = result.blocks.find((own) => own.id === part);
  if (block?.type === 'chart')
    openDialog({ type: 'chart', start: { resultId: id, block, style: presentation?.parts?.[part]?.style } });
}

/** A placed part, with the ways to move and remove it. */
function Placed({
  node,
  editor,
  getPos,
  deleteNode,
  selected,
  children,
}: ReactNodeViewProps & { children?: ReactNode }): ReactNode {
  const t = useT();
  // A long report has a thousand parts, and buttons are slow to make.
  const [wasPointedAt, setPointedAt] = useState(false);
  const address = addressOf(node)!;
  const { of, part = '' } = address;
  const item = useApp(({ items }) => items.find(({ id }) => id === of));
  const kind = useReportState().parts.get(keyOfPart(address))?.kind;
  const menu = (own: Item): MenuGroups => [
    [
      ...(kind === 'table'
        ? [
            {
              label: t('output.decimals'),
              actions: decimalChoices(NaN, (count) => void setDecimals(own, part, count), t),
            },
          ]
        : []),
      ...(kind === 'figure' ? [{ label: t('editor.report.editFigure'), run: () => void editFigure(own, part) }] : []),
      { label: t('output.addTextBelow'), run: () => openParagraph(editor, getPos()! + node.nodeSize) },
      { label: t('report.open'), run: () => showItem(own.id) },
    ],
    own.kind === 'result' ? [{ label: t('editor.report.removeResult'), run: () => removeItem(editor, of) }] : [],
  ];
  // Otherwise the browser would put the cursor into the nearest text.
  const select = ({ target }: MouseEvent): void => {
    if (!(target as Element).closest('.report-content') || (target as Element).closest('textarea, button, a')) return;
    editor.commands.setNodeSelection(getPos()!);
    editor.view.focus();
  };
  return (
    <NodeViewWrapper
      onClick={select}
      onPointerEnter={() => setPointedAt(true)}
      className="report-part"
      data-kind={kind}
      data-block={address.part}
    >
      {(wasPointedAt || selected) && (
        <div className="report-tools" contentEditable={false}>
          <span
            draggable
            data-drag-handle
            onPointerDown={() => editor.commands.setNodeSelection(getPos()!)}
            title={t('editor.report.drag')}
          >
            <ReOrderDotsVerticalRegular />
          </span>
          <IconButton
            small
            label={t('output.moveUp')}
            icon={<ArrowUpRegular />}
            onClick={() => moveBlock(editor, getPos()!, -1)}
          />
          <IconButton
            small
            label={t('output.moveDown')}
            icon={<ArrowDownRegular />}
            onClick={() => moveBlock(editor, getPos()!, 1)}
          />
          {item && <MoreButton groups={() => menu(item)} />}
          <IconButton small label={t('editor.report.remove')} icon={<DismissRegular />} onClick={deleteNode} />
        </div>
      )}
      <div className="report-stale" contentEditable={false}>
        {item && <StaleBanner item={item} />}
      </div>
      {children}
      {item && <PartContent key={keyOfPart(address)} item={item} part={address.part} />}
    </NodeViewWrapper>
  );
}

export const PassageView = (props: ReactNodeViewProps): ReactNode => <Placed {...props} />;

export const ExhibitView = (props: ReactNodeViewProps): ReactNode => (
  <Placed {...props}>
    <NodeViewContent className="report-caption-box" />
  </Placed>
);
