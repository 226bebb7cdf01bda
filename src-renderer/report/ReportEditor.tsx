import { TextHeader1Regular } from '@fluentui/react-icons';
import type { ReportDraft } from '@shared/ipc/report-requests';
import { diagnostics, numbering, partsByKey, worksCited } from '@shared/report/arrange';
import { keyOfLive, type Live, type PartNode } from '@shared/report/content';
import type { Node } from '@tiptap/pm/model';
import { EditorContent, useEditor, useEditorState } from '@tiptap/react';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { useT } from '../app/language';
import { Outline } from '../output/Outline';
import { BackMatter } from './BackMatter';
import { decorateFrom } from './decorations';
import { blocksOf, insertInline, moveSection, sectionsOf } from './editor-actions';
import { addressOf, documentJson } from './editor-content';
import { EditorToolbar } from './EditorToolbar';
import { EXTENSIONS } from './extensions';
import { LivePicker } from './live/LivePicker';
import { ReportContext, type ReportState } from './report-context';
import { useDraft } from './use-draft';

export function ReportEditor({ first }: { first: ReportDraft }): ReactNode {
  const t = useT();
  const [content] = useState(() => documentJson(first, t));
  const editor = useEditor({ extensions: EXTENSIONS, content, enablePasteRules: false, enableInputRules: false }, []);
  const draft = useDraft(editor, first);
  const { sources, preset, numberHeadings } = draft;
  const [picking, setPicking] = useState<{ live?: Live }>();
  // Shown from the moment that they are picked, until the project has them.
  const [picked, setPicked] = useState<ReportDraft['values']>({});

  useEffect(() => {
    const attributes = { role: 'textbox', 'aria-multiline': 'true', 'aria-label': t('command.showReport') };
    editor.setOptions({ editorProps: { attributes } });
    decorateFrom(editor, { sources, numberHeadings, t });
  }, [editor, sources, numberHeadings, t]);

  const placed = useEditorState({
    editor,
    selector: () =>
      blocksOf(editor.state.doc).flatMap(({ node }): PartNode[] =>
        addressOf(node) ? [{ type: 'part', ...addressOf(node)! }] : [],
      ),
  });
  const headings = useEditorState({
    editor,
    selector: () => sectionsOf(editor.state.doc).map(({ node }) => node.toJSON() as object),
  });
  const appendix = useMemo(
    () => (draft.appendix ? diagnostics(placed, sources) : []),
    [draft.appendix, placed, sources],
  );
  const state = useMemo(
    (): ReportState => ({
      sources,
      preset,
      parts: partsByKey(sources),
      numbers: numbering([...placed, ...appendix.filter((node) => node.type === 'part')], sources).byKey,
      values: { ...picked, ...draft.values },
      changeLive: (live) => setPicking({ live }),
    }),
    [sources, preset, placed, appendix, picked, draft.values],
  );

  const wordsOf = (heading: Node): string =>
    heading.textBetween(0, heading.content.size, '', ({ attrs: { live } }) =>
      t.text((live && state.values[keyOfLive(live as Live)]?.text) ?? '…'),
    );
  const jump = (place: number): void =>
    (editor.view.nodeDOM(sectionsOf(editor.state.doc)[place].from) as Element).scrollIntoView();
  return (
    <ReportContext value={state}>
      <EditorToolbar editor={editor} onLive={(live) => setPicking({ live })} />
      <div className="output">
        <div className="output-scroll report-scroll">
          <div className="report-page">
            <EditorContent editor={editor} />
            <BackMatter works={worksCited(placed, sources, (text) => t.text(text))} appendix={appendix} />
          </div>
        </div>
        <Outline
          hint={t('editor.report.outlineHint')}
          entries={headings.map((heading, id) => ({
            id,
            label: wordsOf(editor.schema.nodeFromJSON(heading)) || '…',
            icon: <TextHeader1Regular />,
          }))}
          onJump={jump}
          onMove={(from, to) => moveSection(editor, from, to)}
        />
      </div>
      {picking && (
        <LivePicker
          start={picking.live}
          onClose={() => setPicking(undefined)}
          onPick={(lives, values) => {
            setPicked(values);
            const space = t.language === 'en' ? [{ type: 'text', text: ' ' }] : [];
            const nodes = lives.flatMap((live, place) => [
              ...(place > 0 ? space : []),
              { type: 'live', attrs: { live } },
            ]);
            // Once the dialog has handed the focus back.
            setTimeout(() => insertInline(editor, nodes));
          }}
        />
      )}
    </ReportContext>
  );
}
