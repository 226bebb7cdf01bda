import { message } from '@shared/locales/text';
import type { Action } from './action';
import { withDatasetsNamed } from './dataset-names';
import { Dataset } from './dataset/dataset';
import { DatasetDraft } from './dataset/draft';
import { record, type Entry } from './journal';
import { ProjectGraph } from './marks';
import type { Project } from './project';
import { readingOf } from './readings';
import { productsOf } from './references';
import { stepNow, stepsAfter } from './repeat';

/** The runs behind what is still in the project, as they would be done now. They hold no path and no old value. */
function lastingEntries(action: Action): Entry[] {
  const graph = new ProjectGraph(action);
  const present = new Set(action.items().map(({ id }) => id));
  return graph.recipe.flatMap(({ place: _place, ...entry }, line) => {
    const { step, read, resultId, items } = entry;
    const columns = graph.columnsOf(line);
    const isLatest = productsOf(step).some((product) => graph.makerOf(product) === line);
    if (!read || (resultId === undefined && !isLatest && !columns.some(Boolean))) return [];
    // Whatever lay upstream of a deleted item is no longer known, so the mark is kept as it stands.
    const isCutOff = items.some(({ id }) => !present.has(id));
    return {
      ...entry,
      step: stepNow(graph, line),
      roles: undefined,
      savedColumns: entry.savedColumns && columns,
      read: read.map((reading) => ({
        ...reading,
        columns: reading.columns.map((name) => graph.nameNow(line, reading.dataset, name)),
      })),
      wasChanged: (isCutOff ? graph.isStale(line) : graph.isChanged(line)) || undefined,
      isFinal: entry.isFinal || graph.keepsOriginals(line) || stepsAfter(graph, line).length > 0 || undefined,
    };
  });
}

/**
 * Removes every trace of undone and deleted work, and so the imports and edits of the recipe too, for a project that is
 * about to be passed on. What is out of date stays marked.
 */
export async function eraseHistory(project: Project): Promise<void> {
  await project.act(message('command.clearHistory'), async (action) => {
    const entries = lastingEntries(action);
    // A project of format 1 may have a path in a result's methods.
    for (const item of project.items().filter(({ kind }) => kind === 'result')) {
      const stored = project.result(item.id);
      const result = withDatasetsNamed(stored.result);
      if (result !== stored.result) action.update(item, { content: { ...stored, result } });
    }
    const datasets = new Map<unknown, Dataset>();
    // Written afresh, because deleted rows keep their slots.
    for (const item of project.items().filter(({ kind }) => kind === 'dataset')) {
      const content = await DatasetDraft.layOut(action, await Dataset.of(project, item).table());
      datasets.set(item.name, Dataset.of(action, action.update(item, { content })));
    }
    const reread = ({ read = [], ...entry }: Entry): Entry => ({
      ...entry,
      read: read.flatMap(({ dataset: name, columns, byValue }) => {
        const dataset = datasets.get(name);
        return dataset ? readingOf(name, dataset, columns, byValue) : [];
      }),
    });
    action.setJournal([]);
    record(action, entries.map(reread));
  });
  await project.clearHistory();
}
