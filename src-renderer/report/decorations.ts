import type { ReportDraft } from '@shared/ipc/report-requests';
import { headingNumbers, numberedName, numbering } from '@shared/report/arrange';
import type { Node } from '@tiptap/pm/model';
import { Decoration, DecorationSet } from '@tiptap/pm/view';
import type { Translator } from '../app/language';
import { blocksOf } from './editor-actions';
import { addressOf } from './editor-content';

/** What is shown but not typed: the numbers of headings, tables and figures, and what stands in an empty line. */
export function decorationsOf(doc: Node, { sources, numberHeadings }: ReportDraft, t: Translator): DecorationSet {
  const blocks = blocksOf(doc);
  const headings = blocks.filter(({ node }) => node.type.name === 'heading' && node.childCount > 0);
  const placed = blocks.filter(({ node }) => addressOf(node));
  const { inOrder } = numbering(
    placed.map(({ node }) => addressOf(node)!),
    sources,
  );
  const last = blocks.at(-1)!;
  return DecorationSet.create(doc, [
    Decoration.node(0, blocks[0].from, { 'data-hint': t('editor.report.titleHint') }),
    Decoration.node(last.from, last.to, { 'data-hint': t('editor.report.textHint') }),
    ...headingNumbers(numberHeadings ? headings.map(({ node }) => node.attrs.level as number) : []).flatMap(
      (number, place) =>
        number ? Decoration.node(headings[place].from, headings[place].to, { 'data-number': number }) : [],
    ),
    ...placed.flatMap(({ node, from, to }, place) => {
      const numbered = node.type.name === 'exhibit' && inOrder[place];
      const continues = placed[place - 1]?.to === from && addressOf(placed[place - 1].node)!.of === addressOf(node)!.of;
      const caption = numbered && {
        'data-number': t.text(numberedName(numbered)),
        'data-hint': node.attrs.usual as string,
      };
      return [
        ...(continues ? [Decoration.node(from, to, { class: 'continues' })] : []),
        ...(caption ? [Decoration.node(from + 1, to - 1, caption)] : []),
      ];
    }),
  ]);
}
