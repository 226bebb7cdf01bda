import { Button, ToggleButton } from '@fluentui/react-components';
import {
  LinkRegular,
  NumberSymbolRegular,
  TableAddRegular,
  TextBoldRegular,
  TextBulletListLtrRegular,
  TextItalicRegular,
  TextNumberListLtrRegular,
  TextSubscriptRegular,
  TextSuperscriptRegular,
} from '@fluentui/react-icons';
import { numberedName, type Source, type SourcePart } from '@shared/report/arrange';
import { keyOfPart, type BodyNode, type Live } from '@shared/report/content';
import type { Editor } from '@tiptap/core';
import { useEditorState } from '@tiptap/react';
import type { ReactNode } from 'react';
import { useT } from '../app/language';
import { ActionMenu, type MenuAction } from '../controls/ActionMenu';
import { ChoiceField } from '../controls/fields';
import { insertInline, placeAtCursor } from './editor-actions';
import { bodyJson } from './editor-content';
import { useReportState } from './report-context';

const STYLES = [
  { name: 'bold', icon: <TextBoldRegular />, toggle: 'toggleBold' },
  { name: 'italic', icon: <TextItalicRegular />, toggle: 'toggleItalic' },
  { name: 'subscript', icon: <TextSubscriptRegular />, toggle: 'toggleSubscript' },
  { name: 'superscript', icon: <TextSuperscriptRegular />, toggle: 'toggleSuperscript' },
  { name: 'bulletList', icon: <TextBulletListLtrRegular />, toggle: 'toggleBulletList' },
  { name: 'orderedList', icon: <TextNumberListLtrRegular />, toggle: 'toggleOrderedList' },
] as const;
const LEVELS = [0, 1, 2, 3] as const;
const LONGEST_ENTRY = 48;

const shortened = (text: string): string => (text.length > LONGEST_ENTRY ? `${text.slice(0, LONGEST_ENTRY)}…` : text);

export function EditorToolbar({ editor, onLive }: { editor: Editor; onLive: (live?: Live) => void }): ReactNode {
  const t = useT();
  const { sources, numbers } = useReportState();
  const { active, level, isText } = useEditorState({
    editor,
    selector: () => ({
      active: STYLES.map(({ name }) => editor.isActive(name)),
      level: LEVELS.find((own) => editor.isActive('heading', { level: own })) ?? 0,
      isText: editor.state.selection.$from.parent.type.name === 'paragraph',
    }),
  });

  const place = ({ id }: Source, parts: SourcePart[], before: BodyNode[] = []): void => {
    const nodes = parts.map((part): BodyNode => ({ type: 'part', of: id, part: part.id }));
    placeAtCursor(editor, bodyJson([...before, ...nodes], sources, t));
  };
  const placing = (source: Source, part: SourcePart): MenuAction => ({
    label: shortened(t.text(part.title)),
    keys: [part.kind !== 'text' && t(`report.${part.kind}`), !part.hidden && '✓'].filter(Boolean).join(' '),
    run: () => place(source, [part]),
  });
  const results = sources
    .filter(({ isResult, parts }) => isResult && parts.length > 0)
    .map((source) => {
      const usual = source.parts.filter(({ isUsual }) => isUsual);
      const isOut = usual.length > 0 && source.parts.every(({ hidden }) => hidden);
      const whole = {
        label: t('editor.report.placeUsual'),
        run: () => place(source, usual, [{ type: 'heading', level: 1, of: source.id }]),
      };
      return {
        label: shortened(t.text(source.name)),
        actions: [...(isOut ? [whole] : []), ...source.parts.map((part) => placing(source, part))],
      };
    });
  const charts = sources.filter(({ isResult }) => !isResult).map((source) => placing(source, source.parts[0]));
  const citable = sources
    .flatMap(({ id, parts }) =>
      parts.flatMap(({ id: part, title }) => {
        const address = { of: id, ...(part !== undefined && { part }) };
        const cited = numbers.get(keyOfPart(address));
        return cited ? { ...cited, address, title } : [];
      }),
    )
    .sort((a, b) => a.number - b.number);
  const references = (['table', 'figure', 'equation'] as const).map((kind) =>
    citable
      .filter((cited) => cited.kind === kind)
      .map(({ address, title, ...cited }) => ({
        label: `${t.text(numberedName(cited))}  ${shortened(t.text(title))}`,
        run: () => insertInline(editor, [{ type: 'reference', attrs: { address } }]),
      })),
  );

  return (
    <div className="report-toolbar" role="group" aria-label={t('editor.report.tools')}>
      <ChoiceField
        bare
        label={t('editor.report.style')}
        value={level}
        choices={LEVELS}
        nameOf={(own) => (own ? t('editor.report.heading', { level: own }) : t('editor.report.paragraph'))}
        onChange={(own) =>
          (own ? editor.chain().focus().setHeading({ level: own }) : editor.chain().focus().setParagraph()).run()
        }
      />
      {STYLES.map(({ name, icon, toggle }, index) => (
        <ToggleButton
          key={name}
          size="small"
          appearance="subtle"
          icon={icon}
          title={t(`editor.report.${name}`)}
          aria-label={t(`editor.report.${name}`)}
          checked={active[index]}
          disabled={!isText}
          onMouseDown={(event) => event.preventDefault()}
          onClick={() => editor.chain().focus()[toggle]().run()}
        />
      ))}
      <hr />
      <ActionMenu small label={t('editor.report.place')} icon={<TableAddRegular />} groups={[results, charts]} />
      {citable.length > 0 && (
        <ActionMenu small label={t('editor.report.reference')} icon={<LinkRegular />} groups={references} />
      )}
      <Button
        size="small"
        appearance="subtle"
        icon={<NumberSymbolRegular />}
        onClick={() => onLive(editor.getAttributes('live').live as Live | undefined)}
      >
        {t('editor.live.button')}
      </Button>
    </div>
  );
}
