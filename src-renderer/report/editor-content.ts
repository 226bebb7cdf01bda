// Between the report as it is stored and as the editor holds it.
import type { JSONContent } from '@tiptap/core';
import type { Node } from '@tiptap/pm/model';
import type { ReportDraft } from '@shared/ipc/report-requests';
import { partsByKey, type Source } from '@shared/report/arrange';
import { keyOfPart, type Address, type BodyNode, type Inline, type Live } from '@shared/report/content';
import type { Translator } from '../app/language';

function inlineJson(inline: Inline): JSONContent[] {
  const own = typeof inline === 'string' ? { text: inline } : inline;
  const script = own.script && { upper: 'superscript', lower: 'subscript' }[own.script];
  const marks = [own.bold && 'bold', own.italic && 'italic', script].flatMap((type) => (type ? { type } : []));
  if ('text' in own) return own.text ? [{ type: 'text', text: own.text, marks }] : [];
  const attrs = 'live' in own ? { live: own.live } : { address: own.reference };
  return [{ type: 'live' in own ? 'live' : 'reference', attrs, marks }];
}

const textJson = (type: string, inlines: Inline[], attrs?: object): JSONContent => ({
  type,
  attrs,
  content: inlines.flatMap(inlineJson).map((json) => (type === 'paragraph' ? json : { ...json, marks: [] })),
});

/** A heading or caption holds its `usual` words, and is stored without them until the user changes them. */
export function bodyJson(body: BodyNode[], sources: Source[], t: Translator): JSONContent[] {
  const parts = partsByKey(sources);
  return body.map((node): JSONContent => {
    switch (node.type) {
      case 'heading': {
        const usual = t.text(sources.find(({ id }) => id === node.of)?.name ?? '');
        return textJson('heading', node.text ?? [usual], { level: node.level, of: node.of ?? null, usual });
      }
      case 'paragraph':
        return textJson('paragraph', node.text);
      case 'list':
        return {
          type: node.numbered ? 'orderedList' : 'bulletList',
          content: node.items.map((item) => ({ type: 'listItem', content: [textJson('paragraph', item)] })),
        };
      case 'part': {
        const address = { of: node.of, ...(node.part !== undefined && { part: node.part }) };
        const part = parts.get(keyOfPart(address));
        if (!part || part.kind === 'text')
          return { type: 'passage', attrs: { address, caption: node.caption ?? null } };
        const usual = t.text(part.title);
        return { type: 'exhibit', attrs: { address, usual }, content: [textJson('caption', node.caption ?? [usual])] };
      }
    }
  });
}

/** It ends in a paragraph, so that there is always somewhere to type. */
export function documentJson({ title, body, sources }: ReportDraft, t: Translator): JSONContent {
  const last = body.at(-1)?.type === 'paragraph' ? [] : [{ type: 'paragraph' }];
  return { type: 'doc', content: [textJson('title', title), ...bodyJson(body, sources, t), ...last] };
}

function inlinesOf(parent: Node): Inline[] {
  return parent.children.map(({ type, text = '', attrs, marks }): Inline => {
    const has = (name: string): boolean => marks.some((mark) => mark.type.name === name);
    const script = has('superscript') ? ('upper' as const) : has('subscript') && ('lower' as const);
    const style = {
      ...(has('bold') && { bold: true }),
      ...(has('italic') && { italic: true }),
      ...(script && { script }),
    };
    if (type.name === 'live') return { live: attrs.live as Live, ...style };
    if (type.name === 'reference') return { reference: attrs.address as Address, ...style };
    return marks.length > 0 ? { text, ...style } : text;
  });
}

function unlessUsual(node: Node, usual: unknown): Inline[] | undefined {
  const inlines = inlinesOf(node);
  return inlines.length === 1 && inlines[0] === usual ? undefined : inlines;
}

/** Of a table, a figure or a result's paragraph. */
export const addressOf = ({ attrs }: Node): Address | undefined => attrs.address as Address | undefined;

function storedNode(node: Node): BodyNode {
  const { type, attrs } = node;
  switch (type.name) {
    case 'heading':
      return { type: 'heading', level: attrs.level, of: attrs.of ?? undefined, text: unlessUsual(node, attrs.usual) };
    case 'bulletList':
    case 'orderedList':
      return {
        type: 'list',
        numbered: type.name === 'orderedList' || undefined,
        items: node.children.map((item) => inlinesOf(item.child(0))),
      };
    case 'exhibit':
      return { type: 'part', ...addressOf(node)!, caption: unlessUsual(node.child(0), attrs.usual) };
    case 'passage':
      return { type: 'part', ...addressOf(node)!, caption: attrs.caption ?? undefined };
    default:
      return { type: 'paragraph', text: inlinesOf(node) };
  }
}

export function storedContent({ children: [title, ...body] }: Node): { title: Inline[]; body: BodyNode[] } {
  return { title: inlinesOf(title), body: body.map(storedNode) };
}
