import { storedResultSchema } from '@shared/project/items';
import { MOST_SPELLINGS, repointed, type Live, type LiveCell } from '@shared/report/content';
import { titleOf, type Variable } from '@shared/table/variable';
import type { Action } from '../action';
import { readReport, storeReport } from '../report';

/** The old labels are kept too, because the result has them until it is updated. */
function respelt(live: LiveCell, from: string, to: string): LiveCell {
  const follow = (labels: string[]): string[] => labels.map((label) => label.replaceAll(from, () => to));
  const { renamed = [] } = live;
  const added = [live, ...renamed]
    .filter(({ row, column }) => from !== to && [...row, ...column].some((label) => label.includes(from)))
    .map(({ row, column }) => ({ row: follow(row), column: follow(column) }));
  return added.length > 0 ? { ...live, renamed: [...renamed, ...added].slice(-MOST_SPELLINGS) } : live;
}

/** Keeps the report's live numbers with the variables of a dataset whose names or labels have changed. */
export function followInReport(action: Action, datasetId: number, before: Variable[], after: Variable[]): void {
  const names = new Map(before.map(({ name }, place) => [name, after[place].name]));
  const nameNow = (name: string): string => names.get(name) ?? name;
  const isFromDataset = ({ of }: Live): boolean => {
    const item = action.items().find(({ id, kind }) => id === of && kind === 'result');
    return item !== undefined && action.blobs.readJson(item.revision, storedResultSchema).datasetId === datasetId;
  };
  const live = (own: Live): Live => {
    if ('part' in own)
      return isFromDataset(own)
        ? before.reduce((cell, variable, place) => respelt(cell, titleOf(variable), titleOf(after[place])), own)
        : own;
    if (own.of !== datasetId) return own;
    const where = own.where?.map(({ variable, value }) => ({ variable: nameNow(variable), value }));
    return { ...own, variable: own.variable && nameNow(own.variable), where };
  };
  storeReport(action, repointed(readReport(action), { live }));
}
