import { join } from 'node:path';
import { addDataset, readDataset } from '@main/project/contents';
import { applyEdit } from '@main/project/editing/apply-edit';
import { sheetOf } from '@main/project/editing/sheet-queries';
import { Project } from '@main/project/project';
import { cellAt, numberColumn, tableOf, textColumn } from '@shared/table/table';
import { onTestFinished } from 'vitest';
import { scratchFolder } from './scratch';

export const regions = () =>
  tableOf([textColumn('region', ['北京', '上海', '安徽', null]), numberColumn('gdp', [30, 40, NaN, 10])]);

export function closedAtEnd(project: Project) {
  onTestFinished(() => project.close());
  return project;
}

/** A new project holding one dataset, with shorthands for editing and reading it. */
export async function projectWith(table = regions()) {
  const path = join(scratchFolder(), '项目.almanac');
  const project = closedAtEnd(Project.create(path));
  const { id } = await project.act('import', (action) => addDataset(action, 'data', table));
  const read = async (from = project) => (await readDataset(from, id)).table;
  return {
    path,
    project,
    id,
    read,
    edit: (edit, filters = []) => applyEdit(project, { datasetId: id, filters }, edit),
    sheet: (filters = []) => sheetOf(project, { datasetId: id, filters }),
    rows: async (from = project) => {
      const { rowCount, columns } = await read(from);
      return Array.from({ length: rowCount }, (_, row) => columns.map((column) => cellAt(column, row)));
    },
  };
}

export const range = (top: number, left: number, bottom = top, right = left) => ({ top, left, bottom, right });
