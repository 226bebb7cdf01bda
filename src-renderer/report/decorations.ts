import { headingNumbers, numberedName, numbering, type Source } from '@shared/report/arrange';
import { Extension, type Editor } from '@tiptap/core';
import type { Node } from '@tiptap/pm/model';
import { Plugin, PluginKey, type Transaction } from '@tiptap/pm/state';
import { ReplaceStep } from '@tiptap/pm/transform';
import { Decoration, DecorationSet } from '@tiptap/pm/view';
import type { Translator } from '../app/language';
import { blocksOf } from './editor-actions';
import { addressOf } from './editor-content';

interface Basis {
  sources: Source[];
  numberHeadings: boolean;
  t: Translator;
}

interface State {
  basis?: Basis;
  set: DecorationSet;
}

const key = new PluginKey<State>('decorations');

/** What is shown but not typed: the numbers of headings, tables and figures, and what stands in an empty line. */
function decorationsOf(doc: Node, { sources, numberHeadings, t }: Basis): DecorationSet {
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

/** Typing in a paragraph changes no number, and must stay quick in a long report. */
function staysInParagraph({ steps, before, doc }: Transaction): boolean {
  const [step] = steps;
  if (steps.length !== 1 || !(step instanceof ReplaceStep) || before.childCount !== doc.childCount) return false;
  const from = before.resolve(step.from);
  return from.parent.type.name === 'paragraph' && from.sameParent(before.resolve(step.to));
}

export const DECORATIONS = Extension.create({
  name: 'decorations',
  addProseMirrorPlugins: () => [
    new Plugin<State>({
      key,
      state: {
        init: () => ({ set: DecorationSet.empty }),
        apply(tr, last) {
          const basis = (tr.getMeta(key) as Basis | undefined) ?? last.basis;
          if (!basis || (basis === last.basis && !tr.docChanged)) return last;
          return { basis, set: staysInParagraph(tr) ? last.set.map(tr.mapping, tr.doc) : decorationsOf(tr.doc, basis) };
        },
      },
      props: { decorations: (state) => key.getState(state)?.set },
    }),
  ],
});

export function decorateFrom({ view, state }: Editor, basis: Basis): void {
  view.dispatch(state.tr.setMeta(key, basis));
}
