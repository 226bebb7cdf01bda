import { join } from 'node:path';
import { readTable } from '@main/formats/read-table';
import { readDataset } from '@main/project/contents';
import { applyEdit } from '@main/project/editing/apply-edit';
import { marksOf } from '@main/project/marks';
import { Project } from '@main/project/project';
import { commit, prepare } from '@main/recipes/commit';
import { importStep } from '@main/recipes/import-step';
import { planRecipe, planUpdate } from '@main/recipes/plans';
import { prepareRefresh } from '@main/recipes/prepare-refresh';
import { recordImport } from '@main/recipes/record';
import { rehearseRefresh } from '@main/recipes/refresh';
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
  const settings = { language: 'en' };
  const carryOut = async (plan) => {
    const prepared = await prepare(project, plan);
    const replayed = await replay({ ...prepared.request, ...settings }, silentContext);
    const lastId = await commit(project, 'replay', prepared, replayed);
    return { lastId, misfits: replayed.misfits.map((text) => translate(text, 'en')) };
  };
  /** From the text of a file, or from paths. */
  const rehearse = async (files: string | string[], matches) => {
    const paths = typeof files === 'string' ? [scratchFile('next.csv', files)] : files;
    const prepared = await prepareRefresh(project, [{ id, paths, matches }]);
    return { prepared, ...(await rehearseRefresh({ ...prepared.request, ...settings }, silentContext)) };
  };
  const named = (name: string) => project.items().find((item) => item.name === name);
  const table = async (name = 'data') => (await readDataset(project, named(name).id)).table;
  return {
    project,
    settings,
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
    preview: async (files: string | string[], matches?) => (await rehearse(files, matches)).preview,
    refresh: async (files: string | string[], matches?) => {
      const { prepared, preview, replayed } = await rehearse(files, matches);
      if (preview.failure) throw new Error(translate(preview.failure, 'en'));
      await commit(project, 'refresh', prepared, replayed);
      return { ...preview, misfits: preview.misfits.map((text) => translate(text, 'en')) };
    },
    rerun: (itemId?: number) => carryOut((contents) => planUpdate(contents, itemId)),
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
