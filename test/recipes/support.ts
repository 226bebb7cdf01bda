import { join } from 'node:path';
import { readTable } from '@main/formats/read-table';
import { readDataset } from '@main/project/contents';
import { applyEdit } from '@main/project/editing/apply-edit';
import { marksOf } from '@main/project/marks';
import { Project } from '@main/project/project';
import { commit, prepare } from '@main/recipes/commit';
import { importStep } from '@main/recipes/import-step';
import { planRecipe, planRefresh, planUpdate } from '@main/recipes/plans';
import { recordImport } from '@main/recipes/record';
import { replay } from '@main/recipes/replay';
import { parseRecipe, printRecipe } from '@main/recipes/text';
import { wholeRecipe } from '@main/recipes/whole-recipe';
import { silentContext } from '@shared/jobs/context';
import { translate } from '@shared/locales/translate';
import { storedResultSchema } from '@shared/project/items';
import { cellText } from '@shared/table/cell-text';
import { cellAt } from '@shared/table/table';
import { closedAtEnd } from '../support/project';
import { scratchFile, scratchFolder } from '../support/scratch';

/** A project that has imported `csv` as "data", with shorthands for what a user would do next. */
export async function projectFrom(csv: string, options = {}) {
  const project = closedAtEnd(Project.create(join(scratchFolder(), 'study.almanac')));
  const add = async (as: string, text: string, choices = {}) => {
    const path = scratchFile(`${as}.csv`, text);
    const imported = await readTable(path, choices, silentContext);
    const step = { ...importStep([path], choices, imported), as };
    return (await project.act('import', (action) => recordImport(action, step, imported.table))).id;
  };
  const id = await add('data', csv, options);
  const carryOut = async (plan) => {
    const prepared = await prepare(project, plan);
    const replayed = await replay(prepared.request, silentContext);
    const lastId = await commit(project, 'replay', prepared, replayed);
    return { lastId, misfits: replayed.misfits.map((text) => translate(text, 'en')) };
  };
  const named = (name: string) => project.items().find((item) => item.name === name);
  const table = async (name = 'data') => (await readDataset(project, named(name).id)).table;
  return {
    project,
    id,
    add,
    named,
    table,
    edit: (edit, filters = [], datasetId = id) => applyEdit(project, { datasetId, filters }, edit),
    runText: (text: string) => carryOut((contents) => planRecipe(contents, parseRecipe(text))),
    run: async (procedure: string, given = {}, more = {}) => {
      const step = { do: 'run', procedure, data: 'data', options: given, ...more } as const;
      return (await carryOut((contents) => planRecipe(contents, [step]))).lastId;
    },
    step: (step) => carryOut((contents) => planRecipe(contents, [step])),
    refresh: (text: string) =>
      carryOut((contents) => planRefresh(contents, [{ id, paths: [scratchFile('next.csv', text)] }])),
    rerun: (itemId: number) => carryOut((contents) => planUpdate(contents, itemId)),
    remove: (itemId: number) => project.act('delete', (action) => action.remove(project.item(itemId))),
    stale: () => marksOf(project).stale,
    text: () => printRecipe({ steps: wholeRecipe(project), language: 'en' }),
    result: (resultId: number) => project.blobs.readJson(project.item(resultId).revision, storedResultSchema).result,
    lines: async (name = 'data') => {
      const { rowCount, columns } = await table(name);
      return Array.from({ length: rowCount }, (_, row) =>
        columns.map((column) => cellText(column, cellAt(column, row))).join(),
      );
    },
  };
}
