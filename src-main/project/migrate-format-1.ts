import { crc32 } from 'node:zlib';
import { formulaInputs } from '@shared/formula/live';
import type { RawOptions } from '@shared/procedures/declaration';
import { storedResultSchema } from '@shared/project/items';
import { settingsSinceFormat1 } from '@shared/recipes/format-1';
import { withStructure } from '@shared/structure/find-structure';
import { withinColumns } from '@shared/structure/structure';
import type { Column } from '@shared/table/table';
import type { Database } from 'better-sqlite3';
import { blobsInFile } from './blob-tables';
import { Blobs } from './blobs';
import { Dataset } from './dataset/dataset';
import { layoutSchema, type Layout } from './dataset/layout';
import { History } from './history';
import { journalIn, readItems, type StoredItem } from './items';
import { entrySchema } from './journal';

interface Stored {
  blobs: Blobs;
  /** Every state of every item, those in the undo history first. */
  items: StoredItem[];
  rewrite(this: void, blob: number, content: object): void;
}

const withFormulaSources = (column: Column): Column =>
  column.formula ? { ...column, sources: formulaInputs(column.formula) } : column;

/**
 * Format 1 knew no structure. Each dataset gets the one that importing it would find, and so do its revisions in the
 * undo history. No value changes, not even a formula's.
 */
function addStructures({ blobs, items, rewrite }: Stored): void {
  const datasets = items.filter(({ kind }) => kind === 'dataset');
  for (const revisions of Map.groupBy(datasets, ({ id }) => id).values()) {
    const latest = new Dataset(blobs, blobs.readJson(revisions.at(-1)!.revision, layoutSchema));
    const whole = latest.wholeTable();
    const { structure, columns } = withStructure({
      ...whole,
      columns: whole.columns.map(withFormulaSources),
      structure: undefined,
    });
    const found = new Map(columns.map((column) => [column.name, column]));
    for (const revision of new Set(revisions.map((item) => item.revision))) {
      const layout = blobs.readJson(revision, layoutSchema);
      const types = new Map(layout.columns.map(({ variable }) => [variable.name, variable.type]));
      const migrated: Layout = {
        ...layout,
        structure: withinColumns(structure!, (name) => types.get(name) === latest.variable(latest.indexOf(name)).type),
        columns: layout.columns.map(({ variable, chunks }) => {
          const { role, sources, isCopy } = found.get(variable.name) ?? variable;
          return {
            variable: { ...variable, role: variable.role === 'input' ? role : variable.role, sources, isCopy },
            chunks,
          };
        }),
      };
      rewrite(revision, migrated);
    }
  }
}

function keepMeaningOfSettings({ blobs, items, rewrite }: Stored): void {
  const complete = (blob: number, whole: object, run: { procedure: string; options?: RawOptions }): void => {
    const added = settingsSinceFormat1(run.procedure, run.options ?? {});
    if (Object.keys(added).length === 0) return;
    run.options = { ...run.options, ...added };
    rewrite(blob, whole);
  };
  for (const blob of new Set(items.flatMap((item) => journalIn(blobs, [item])))) {
    const entry = blobs.readJson(blob, entrySchema);
    if (entry.step.do === 'run') complete(blob, entry, entry.step);
  }
  for (const blob of new Set(items.flatMap(({ kind, revision }) => (kind === 'result' ? [revision] : [])))) {
    const stored = blobs.readJson(blob, storedResultSchema);
    complete(blob, stored, stored.result);
  }
}

export function migrateFormat1(database: Database): void {
  const blobs = new Blobs(blobsInFile(database));
  const update = database.prepare('UPDATE blobs SET checksum = ?, data = ? WHERE id = ?');
  const stored: Stored = {
    blobs,
    items: [...new History(database, blobs).pastItems(), ...readItems(database)],
    rewrite(blob, content) {
      const data = Buffer.from(JSON.stringify(content));
      update.run(crc32(data), data, blob);
    },
  };
  addStructures(stored);
  keepMeaningOfSettings(stored);
}
