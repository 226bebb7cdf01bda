import { crc32 } from 'node:zlib';
import { formulaInputs } from '@shared/formula/live';
import { withStructure } from '@shared/structure/find-structure';
import { withinColumns } from '@shared/structure/structure';
import type { Column } from '@shared/table/table';
import type { Database } from 'better-sqlite3';
import { blobsInFile } from './blob-tables';
import { Blobs } from './blobs';
import { Dataset } from './dataset/dataset';
import { layoutSchema, type Layout } from './dataset/layout';
import { History } from './history';
import { readItems } from './items';

const withFormulaSources = (column: Column): Column =>
  column.formula ? { ...column, sources: formulaInputs(column.formula) } : column;

/**
 * Format 1 knew no structure. Each dataset gets the one that importing it would find, and so do its revisions in the
 * undo history. No value changes, not even a formula's.
 */
export function addStructures(database: Database): void {
  const blobs = new Blobs(blobsInFile(database));
  const rewrite = database.prepare('UPDATE blobs SET checksum = ?, data = ? WHERE id = ?');
  const datasets = [...new History(database, blobs).pastItems(), ...readItems(database)].filter(
    ({ kind }) => kind === 'dataset',
  );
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
      const data = Buffer.from(JSON.stringify(migrated));
      rewrite.run(crc32(data), data, revision);
    }
  }
}
