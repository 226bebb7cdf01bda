import type { Text } from '@shared/locales/text';
import { withWordings, wordingsIn } from '@shared/locales/wordings';
import type { Item, ItemKind } from '@shared/project/items';
import type { Blobs } from './blobs';
import { chunksOf, layoutSchema } from './dataset/layout';
import type { Step } from './history';
import { isShown, journalIn, type StoredItem } from './items';

/** The changes of one user action, gathered until they are committed as one undo step. */
export class Action {
  readonly written = new Set<number>();
  private readonly changes = new Map<number, Step['changes'][number]>();

  constructor(
    readonly blobs: Blobs,
    private readonly committed: StoredItem[],
  ) {}

  /** The project's items with this action's changes so far. */
  items(): Item[] {
    return this.stored().filter(isShown);
  }

  journal(): number[] {
    return journalIn(this.blobs, this.stored());
  }

  /** Each entry is a blob of its own, so that a long journal is not written again for every step. */
  setJournal(entries: number[]): void {
    const previous = this.stored().find((item) => !isShown(item));
    const revision = this.writeJson(entries);
    const after = { id: revision, kind: 'journal' as const, name: '', createdAt: Date.now(), ...previous, revision };
    this.change(after.id, previous ?? null, after);
  }

  write(data: Uint8Array): number {
    const id = this.blobs.write(data);
    this.written.add(id);
    return id;
  }

  /** Bytes are taken to be JSON already. */
  writeJson(content: object): number {
    return this.write(content instanceof Uint8Array ? content : Buffer.from(JSON.stringify(content)));
  }

  /** An item takes the id of its first content, which no other item, present or undone, can have. */
  add(kind: ItemKind, name: Text, content: object): Item {
    const revision = this.writeContent(kind, content);
    const item = { id: revision, kind, name: withWordings(name), revision, createdAt: Date.now() };
    this.change(item.id, null, item);
    return item;
  }

  update(item: Item, changes: { name?: Text; content?: object; createdAt?: number }): Item {
    const { name = item.name, content, createdAt = item.createdAt } = changes;
    const after = {
      ...item,
      name: withWordings(name),
      createdAt,
      revision: content ? this.writeContent(item.kind, content) : item.revision,
    };
    this.change(item.id, item, after);
    return after;
  }

  remove(item: Item): void {
    this.change(item.id, item, null);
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

  private writeContent(kind: ItemKind, content: object): number {
    return this.writeJson(kind === 'result' ? { ...content, wordings: wordingsIn(content) } : content);
  }

  private stored(): StoredItem[] {
    const changed = [...this.changes.values()].flatMap(({ after }) => after ?? []);
    return [...this.committed.filter(({ id }) => !this.changes.has(id)), ...changed];
  }

  private change(id: number, current: StoredItem | null, after: StoredItem | null): void {
    const { before } = this.changes.get(id) ?? { before: current };
    this.changes.set(id, { id, before, after });
  }

  private blobsOf(item: StoredItem | null): number[] {
    if (!item) return [];
    const chunks = item.kind === 'dataset' ? chunksOf(this.blobs.readJson(item.revision, layoutSchema)) : [];
    return [item.revision, ...chunks, ...journalIn(this.blobs, [item])];
  }
}
