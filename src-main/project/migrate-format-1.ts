import { crc32 } from 'node:zlib';
import { formulaInputs } from '@shared/formula/live';
import type { Messages } from '@shared/locales/text';
import { withWordings, wordingsIn } from '@shared/locales/wordings';
import type { RawOptions } from '@shared/procedures/declaration';
import { storedModelSchema, storedResultSchema, type ItemKind } from '@shared/project/items';
import { settingsSinceFormat1 } from '@shared/recipes/format-1';
import { withStructure } from '@shared/structure/find-structure';
import { withinColumns } from '@shared/structure/structure';
import type { Column } from '@shared/table/table';
import type { Database } from 'better-sqlite3';
import { blobsInFile } from './blob-tables';
import { Blobs } from './blobs';
import { Dataset } from './dataset/dataset';
import { layoutSchema, type Layout } from './dataset/layout';
import releasedWordings from './format-1-wordings.json?raw';
import { History } from './history';
import { journalIn, readItems, writeItem, type StoredItem } from './items';
import { entrySchema } from './journal';
import { settledIn } from './settled';

const RELEASE = '0.1.0';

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

const revisionsOf = (items: StoredItem[], kind: ItemKind): Set<number> =>
  new Set(items.flatMap((item) => (item.kind === kind ? [item.revision] : [])));

function keepMeaningOfSettings(run: { procedure: string; options?: RawOptions }): void {
  const added = settingsSinceFormat1(run.procedure, run.options ?? {});
  if (Object.keys(added).length > 0) run.options = { ...run.options, ...added };
}

/** Each run's line learns what its defaults were, from its result. */
function completeJournal({ blobs, items, rewrite }: Stored): void {
  const results = new Map(items.map(({ id, revision }) => [id, revision]));
  for (const blob of new Set(items.flatMap((item) => journalIn(blobs, [item])))) {
    const entry = blobs.readJson(blob, entrySchema);
    if (entry.step.do !== 'run') continue;
    keepMeaningOfSettings(entry.step);
    const revision = results.get(entry.resultId!);
    const result = revision === undefined ? undefined : blobs.readJson(revision, storedResultSchema).result;
    rewrite(blob, { ...entry, settled: result ? settledIn(result, RELEASE) : { release: RELEASE, options: {} } });
  }
}

function completeResults({ blobs, items, rewrite }: Stored, words: Messages): void {
  for (const blob of revisionsOf(items, 'result')) {
    const stored = blobs.readJson(blob, storedResultSchema);
    keepMeaningOfSettings(stored.result);
    // That release put every part but reference material into the report.
    const presentation = { ...stored.presentation, whole: true };
    rewrite(blob, { ...stored, presentation, wordings: wordingsIn(stored, words) });
  }
  for (const blob of revisionsOf(items, 'model')) {
    const stored = blobs.readJson(blob, storedModelSchema);
    rewrite(blob, { ...stored, summary: withWordings(stored.summary, words) });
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
  // The messages that could be stored, as that release worded them.
  const words = JSON.parse(releasedWordings) as Messages;
  completeResults(stored, words);
  completeJournal(stored);
  for (const item of readItems(database)) writeItem(database, item.id, withWordings(item, words));
}
