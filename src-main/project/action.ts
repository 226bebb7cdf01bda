import type { Text } from '@shared/locales/text';
import type { Item, ItemKind } from '@shared/project/items';
import type { Blobs } from './blobs';
import { chunksOf, layoutSchema } from './dataset/layout';
import type { Step } from './history';

/** The changes of one user action, gathered until they are committed as one undo step. */
export class Action {
  readonly written = new Set<number>();
  private readonly changes = new Map<number, Step['changes'][number]>();

  constructor(
    readonly blobs: Blobs,
    private readonly committed: Item[],
  ) {}

  /** The project's items with this action's changes so far. */
  items(): Item[] {
    const changed = [...this.changes.values()].flatMap(({ after }) => after ?? []);
    return [...this.committed.filter(({ id }) => !this.changes.has(id)), ...changed];
  }

  write(data: Uint8Array): number {
    const id = this.blobs.write(data);
    this.written.add(id);
    return id;
  }

  /** An item takes the id of its first content, which no other item, present or undone, can have. */
  add(kind: ItemKind, name: Text, content: object): Item {
    const revision = this.writeJson(content);
    const item = { id: revision, kind, name, revision, createdAt: Date.now() };
    this.changes.set(item.id, { id: item.id, before: null, after: item });
    return item;
  }

  update(item: Item, { name = item.name, content }: { name?: Text; content?: object }): Item {
    const after = { ...item, name, revision: content ? this.writeJson(content) : item.revision };
    this.change(item, after);
    return after;
  }

  remove(item: Item): void {
    this.change(item, null);
  }

  /** Also deletes whatever was written and then superseded. Undefined when nothing changed. */
  finish(label: Text): Step | undefined {
    const changes = [...this.changes.values()];
    const before = new Set(changes.flatMap((change) => this.blobsOf(change.before)));
    const after = new Set(changes.flatMap((change) => this.blobsOf(change.after)));
    this.blobs.remove([...this.written].filter((id) => !after.has(id)));
    if (changes.length === 0) return undefined;
    const created = [...after].filter((id) => !before.has(id));
    return { label, changes, created, released: [...before].filter((id) => !after.has(id)) };
  }

  private change(item: Item, after: Item | null): void {
    const { before } = this.changes.get(item.id) ?? { before: item };
    this.changes.set(item.id, { id: item.id, before, after });
  }

  private writeJson(content: object): number {
    return this.write(Buffer.from(JSON.stringify(content)));
  }

  private blobsOf(item: Item | null): number[] {
    if (!item) return [];
    const chunks = item.kind === 'dataset' ? chunksOf(this.blobs.readJson(item.revision, layoutSchema)) : [];
    return [item.revision, ...chunks];
  }
}
