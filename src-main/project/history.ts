import type { Text } from '@shared/locales/text';
import { textSchema } from '@shared/locales/text-schema';
import { z } from '@shared/validation';
import type { Database } from 'better-sqlite3';
import type { Blobs } from './blobs';
import { parseStored } from './damage';
import { itemSchema, writeItem, type StoredItem } from './items';

export const UNDO_DEPTH = 200;

const stepSchema = z.object({
  label: textSchema,
  changes: z.array(z.object({ id: z.int(), before: itemSchema.nullable(), after: itemSchema.nullable() })),
  /** Blobs that exist only after the step: garbage once it can no longer be redone. */
  created: z.array(z.int()),
  /** Blobs that exist only before it: garbage once it can no longer be undone. */
  released: z.array(z.int()),
});

export type Step = z.infer<typeof stepSchema>;
export type Direction = 'undo' | 'redo';

const NEXT: Record<Direction, string> = {
  undo: 'WHERE undone = 0 ORDER BY id DESC LIMIT 1',
  redo: 'WHERE undone = 1 ORDER BY id LIMIT 1',
};

/** Undo and redo, kept in the project file. Callers hold the transaction. */
export class History {
  constructor(
    private readonly database: Database,
    private readonly blobs: Blobs,
  ) {}

  label(direction: Direction): Text | undefined {
    return this.steps(NEXT[direction])[0]?.step.label;
  }

  /** Every state that undo or redo can give an item, the earliest first. */
  pastItems(): StoredItem[] {
    const changes = this.steps('ORDER BY id').flatMap(({ step }) => step.changes);
    return changes.flatMap(({ before, after }) => [before ?? [], after ?? []].flat());
  }

  /** Carries a new step out and remembers it. */
  record(step: Step): void {
    this.forgetBeyond(UNDO_DEPTH - 1);
    for (const { id, after } of step.changes) writeItem(this.database, id, after);
    this.database.prepare('INSERT INTO history (undone, step) VALUES (0, ?)').run(JSON.stringify(step));
  }

  /** Carries a step out as part of the last one, so that one Undo takes back both. Nothing may be waiting to be redone. */
  extend(more: Step): void {
    const [last] = this.steps(NEXT.undo);
    if (!last) return this.record(more);
    const changes = new Map(last.step.changes.map((change) => [change.id, change]));
    for (const change of more.changes) {
      writeItem(this.database, change.id, change.after);
      changes.set(change.id, { ...change, before: (changes.get(change.id) ?? change).before });
    }
    const passing = new Set(more.released.filter((id) => last.step.created.includes(id)));
    this.blobs.remove([...passing]);
    const [created, released] = (['created', 'released'] as const).map((kind) =>
      [...last.step[kind], ...more[kind]].filter((id) => !passing.has(id)),
    );
    const step: Step = { label: last.step.label, changes: [...changes.values()], created, released };
    this.database.prepare('UPDATE history SET step = ? WHERE id = ?').run(JSON.stringify(step), last.id);
  }

  /** Returns the ids of the items that changed. */
  travel(direction: Direction): number[] {
    const [next] = this.steps(NEXT[direction]);
    if (!next) return [];
    const undoing = direction === 'undo';
    for (const { id, before, after } of next.step.changes) writeItem(this.database, id, undoing ? before : after);
    this.database.prepare('UPDATE history SET undone = ? WHERE id = ?').run(Number(undoing), next.id);
    return next.step.changes.map(({ id }) => id);
  }

  /** Drops everything that could be redone, and all but the latest `depth` steps that could be undone. */
  forgetBeyond(depth: number): void {
    const drop = (clause: string, garbage: 'created' | 'released'): void => {
      for (const { id, step } of this.steps(clause)) {
        this.blobs.remove(step[garbage]);
        this.database.prepare('DELETE FROM history WHERE id = ?').run(id);
      }
    };
    drop('WHERE undone = 1', 'created');
    drop(`ORDER BY id DESC LIMIT -1 OFFSET ${depth}`, 'released');
  }

  private steps(clause: string): { id: number; step: Step }[] {
    const rows = this.database
      .prepare<[], { id: number; step: string }>(`SELECT id, step FROM history ${clause}`)
      .all();
    return rows.map(({ id, step }) => ({ id, step: parseStored(step, stepSchema) }));
  }
}
