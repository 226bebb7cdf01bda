import { keyOfPart, type Address } from '@shared/report/content';
import type { Editor, JSONContent } from '@tiptap/core';
import type { Node } from '@tiptap/pm/model';
import { NodeSelection, Selection, type Transaction } from '@tiptap/pm/state';
import { addressOf } from './editor-content';

interface Block {
  node: Node;
  from: number;
  to: number;
}

const sizeOf = (nodes: readonly Node[]): number => nodes.reduce((total, { nodeSize }) => total + nodeSize, 0);

/** All but the title. */
export function blocksOf(doc: Node): Block[] {
  const blocks: Block[] = [];
  doc.forEach((node, from) => blocks.push({ node, from, to: from + node.nodeSize }));
  return blocks.slice(1);
}

/** Each top heading, with all that follows it up to the next. */
export function sectionsOf(doc: Node): Block[] {
  const headings = blocksOf(doc).filter(({ node }) => node.type.name === 'heading' && node.attrs.level === 1);
  return headings.map((heading, place) => ({ ...heading, to: headings.at(place + 1)?.from ?? doc.content.size }));
}

/** Puts one stretch on the far side of another, and returns where it then starts. */
function movePast(tr: Transaction, own: Block, other: Block): number {
  const { content } = tr.doc.slice(own.from, own.to);
  const start = other.from < own.from ? other.from : other.to - content.size;
  tr.delete(own.from, own.to).insert(start, content);
  return start;
}

export function moveBlock({ state: { doc, tr }, view }: Editor, position: number, step: 1 | -1): void {
  const blocks = blocksOf(doc);
  const place = blocks.findIndex(({ from }) => from === position);
  if (!(place + step in blocks)) return;
  const start = movePast(tr, blocks[place], blocks[place + step]);
  view.dispatch(tr.setSelection(NodeSelection.create(tr.doc, start)).scrollIntoView());
  view.focus();
}

export function moveSection({ state: { doc, tr }, view }: Editor, from: number, to: number): void {
  const sections = sectionsOf(doc);
  if (from === to || !(to in sections)) return;
  movePast(tr, sections[from], sections[to]);
  view.dispatch(tr);
}

function removeWhere(tr: Transaction, blocks: Block[], fits: (node: Node) => boolean): void {
  for (const { from, to } of blocks.filter(({ node }) => fits(node)))
    tr.delete(tr.mapping.map(from), tr.mapping.map(to, -1));
}

/** Its heading goes once it is stored, unless the user has reworded it. */
export function removeItem({ state: { doc, tr }, view }: Editor, id: Address['of']): void {
  removeWhere(tr, blocksOf(doc), (node) => addressOf(node)?.of === id);
  view.dispatch(tr);
}

/** After the block that has the cursor, or in place of an empty line. What is elsewhere moves here with its caption. */
export function placeAtCursor({ state: { doc, tr, selection, schema }, view }: Editor, content: JSONContent[]): void {
  const blocks = blocksOf(doc);
  const keyOf = (node: Node): string | undefined => node.attrs.address && keyOfPart(addressOf(node)!);
  const nodes = content
    .map((json) => schema.nodeFromJSON(json))
    .map((fresh) => blocks.find(({ node }) => keyOf(fresh) && keyOf(node) === keyOf(fresh))?.node ?? fresh);
  const here = blocks.findLast(({ from }) => from <= selection.from);
  const isEmpty = here?.node.type.name === 'paragraph' && here.node.childCount === 0;
  const position = here ? (isEmpty ? here.from : here.to) : blocks[0].from;
  const typing = isEmpty ? [] : [schema.nodes.paragraph.create()];
  tr.insert(position, [...nodes, ...typing]);
  tr.setSelection(Selection.near(tr.doc.resolve(position + sizeOf(nodes))));
  removeWhere(tr, blocks, (node) => nodes.includes(node));
  view.dispatch(tr.scrollIntoView());
  view.focus();
}

/** Opens an empty paragraph at that position, with the cursor in it. */
export function openParagraph(editor: Editor, position: number): void {
  editor
    .chain()
    .insertContentAt(position, { type: 'paragraph' })
    .setTextSelection(position + 1)
    .scrollIntoView()
    .run();
  editor.view.focus();
}

/** At the cursor. With a whole table or figure selected, in a new paragraph after it. */
export function insertInline(editor: Editor, content: JSONContent[]): void {
  const { selection } = editor.state;
  if (selection.$from.parent.inlineContent) editor.commands.insertContent(content);
  else editor.commands.insertContentAt(selection.to, { type: 'paragraph', content });
  editor.view.focus();
}

/** Changes only the stretch that differs, so that the cursor and the rest of the page stay as they are. */
export function showDocument({ state: { doc, tr, schema }, view }: Editor, json: JSONContent): void {
  const [had, wanted] = [doc.children, schema.nodeFromJSON(json).children];
  const shared = (a: readonly Node[], b: readonly Node[]): number => {
    const differs = a.findIndex((node, place) => !(place in b && node.eq(b[place])));
    return differs < 0 ? a.length : differs;
  };
  const head = shared(had, wanted);
  if (head === had.length && head === wanted.length) return;
  const tail = shared(had.slice(head).toReversed(), wanted.slice(head).toReversed());
  const [from, to] = [head, had.length - tail].map((count) => sizeOf(had.slice(0, count)));
  const cursor = tr.selection.from;
  tr.replaceWith(from, to, wanted.slice(head, wanted.length - tail));
  if (cursor > from && cursor < to) {
    const changed = doc.content.findDiffStart(tr.doc.content) ?? cursor;
    const next = cursor <= changed ? cursor : Math.max(changed, cursor + tr.doc.content.size - doc.content.size);
    tr.setSelection(Selection.near(tr.doc.resolve(Math.min(next, tr.doc.content.size))));
  }
  view.dispatch(tr.setMeta('preventUpdate', true));
}
