// What the editor can hold, which is exactly what a report can store and export.
import { addressSchema, liveSchema } from '@shared/report/content';
import type { z } from '@shared/validation';
import { Extension, Node, type Attribute, type Editor } from '@tiptap/core';
import { Subscript } from '@tiptap/extension-subscript';
import { Superscript } from '@tiptap/extension-superscript';
import { NodeSelection, Plugin } from '@tiptap/pm/state';
import { ReactNodeViewRenderer } from '@tiptap/react';
import { StarterKit } from '@tiptap/starter-kit';
import { runCommand } from '../app/commands';
import { DECORATIONS } from './decorations';
import { openParagraph } from './editor-actions';
import { LiveView, ReferenceView } from './InlineViews';
import { ExhibitView, PassageView } from './PartViews';

/** Kept out of the clipboard's HTML. */
const unrendered: Attribute = { default: null, rendered: false, keepOnSplit: false, parseHTML: () => null };

/** A node that points into the project. What is pasted may come from anywhere, so the pointer is checked. */
function pointing(name: string, attribute: string, schema: z.ZodType, tag: string, hasContent = false): Node {
  const field = `data-${name}`;
  const read = (element: HTMLElement): unknown => {
    try {
      return schema.parse(JSON.parse(element.getAttribute(field)!));
    } catch {
      return undefined;
    }
  };
  return Node.create({
    name,
    addAttributes: () => ({
      [attribute]: { default: null, rendered: false, parseHTML: read },
      ...(name === 'passage' && { caption: unrendered }),
      ...(hasContent && { usual: { default: '' } }),
    }),
    parseHTML: () => [{ tag: `${tag}[${field}]`, getAttrs: (element) => read(element) !== undefined && null }],
    renderHTML: ({ node, HTMLAttributes }) => [
      tag,
      { ...HTMLAttributes, [field]: JSON.stringify(node.attrs[attribute]) },
      ...(hasContent ? [0] : []),
    ],
  });
}

/** Enter goes on to a new paragraph, after the title or after the whole table or figure. */
function leaveLine(editor: Editor, name: string): boolean {
  const { $from } = editor.state.selection;
  if ($from.parent.type.name !== name) return false;
  openParagraph(editor, $from.after(1));
  return true;
}

/** Typing while a table, a figure or a result's paragraph is selected goes on below it, and does not replace it. */
function typeBelow(editor: Editor, { key, ctrlKey, metaKey, altKey }: KeyboardEvent): false {
  const { selection } = editor.state;
  const types = (key.length === 1 || key === 'Process') && !ctrlKey && !metaKey && !altKey;
  if (types && selection instanceof NodeSelection && selection.node.isBlock) openParagraph(editor, selection.to);
  return false;
}

const line = (name: string, tag: string): Node =>
  Node.create({
    name,
    content: 'inline*',
    marks: '',
    isolating: true,
    parseHTML: () => [{ tag: `${tag}.report-${name}` }],
    renderHTML: () => [tag, { class: `report-${name}` }, 0],
    addKeyboardShortcuts: () => ({ Enter: ({ editor }) => leaveLine(editor, name) }),
  });

const command = (id: string) => (): boolean => {
  runCommand(id);
  return true;
};

const inline = { group: 'inline', inline: true, atom: true };

export const EXTENSIONS = [
  StarterKit.configure({
    blockquote: false,
    code: false,
    codeBlock: false,
    document: false,
    hardBreak: false,
    heading: { levels: [1, 2, 3] },
    horizontalRule: false,
    link: false,
    listItem: false,
    strike: false,
    trailingNode: { node: 'paragraph' },
    underline: false,
    undoRedo: false,
  }),
  // The project's history is the only one, so that Undo means the same everywhere.
  Extension.create({
    name: 'projectHistory',
    addKeyboardShortcuts: () => ({
      'Mod-z': command('undo'),
      'Mod-y': command('redo'),
      'Shift-Mod-z': command('redo'),
    }),
  }),
  Extension.create({
    name: 'typeBelow',
    addProseMirrorPlugins() {
      return [new Plugin({ props: { handleKeyDown: (_, event) => typeBelow(this.editor, event) } })];
    },
  }),
  Subscript.extend({ excludes: 'superscript' }),
  Superscript.extend({ excludes: 'subscript' }),
  Node.create({ name: 'doc', topNode: true, content: 'title block+' }),
  Node.create({
    name: 'listItem',
    content: 'paragraph',
    defining: true,
    parseHTML: () => [{ tag: 'li' }],
    renderHTML: () => ['li', 0],
    addKeyboardShortcuts: () => ({ Enter: ({ editor }) => editor.commands.splitListItem('listItem') }),
  }),
  Extension.create({
    name: 'resultHeadings',
    addGlobalAttributes: () => [
      { types: ['heading'], attributes: { of: unrendered, usual: { ...unrendered, default: '' } } },
    ],
    extendNodeSchema: ({ name }) => (name === 'heading' ? { marks: '' } : {}),
  }),
  DECORATIONS,
  line('title', 'div'),
  line('caption', 'figcaption'),
  pointing('exhibit', 'address', addressSchema, 'figure', true).extend({
    group: 'block',
    content: 'caption',
    isolating: true,
    draggable: true,
    addNodeView: () => ReactNodeViewRenderer(ExhibitView),
  }),
  pointing('passage', 'address', addressSchema, 'div').extend({
    group: 'block',
    atom: true,
    draggable: true,
    addNodeView: () => ReactNodeViewRenderer(PassageView),
  }),
  pointing('live', 'live', liveSchema, 'span').extend({
    ...inline,
    addNodeView: () => ReactNodeViewRenderer(LiveView),
  }),
  pointing('reference', 'address', addressSchema, 'span').extend({
    ...inline,
    addNodeView: () => ReactNodeViewRenderer(ReferenceView),
  }),
];
