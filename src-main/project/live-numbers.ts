import { UserError } from '@shared/errors';
import type { Text } from '@shared/locales/text';
import type { TableBlock } from '@shared/output/blocks';
import type { Item, Marks } from '@shared/project/items';
import { keyOfLive, type Live, type LiveCell, type LiveDatum } from '@shared/report/content';
import { aboutLive, type LiveValue } from '@shared/report/live-text';
import { TableCells } from '@shared/report/table-cells';
import { LiveData } from './live-data';
import type { Project } from './project';

const cellsByTable = new WeakMap<TableBlock, TableCells>();

function cellText(project: Project, { id }: Item, live: LiveCell): Text | undefined {
  const { result, presentation } = project.result(id);
  const block = result.blocks.find((own) => own.id === live.part);
  if (block?.type !== 'table') return undefined;
  if (!cellsByTable.has(block)) cellsByTable.set(block, new TableCells(block));
  return cellsByTable.get(block)!.textOf(live, presentation?.parts?.[block.id]?.decimals ?? presentation?.decimals);
}

function datumText(project: Project, item: Item, live: LiveDatum): Text | undefined {
  try {
    return LiveData.of(project, item).textOf(live);
  } catch (error) {
    // Something that is no time has been typed among the times.
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

function isStale(live: Live, id: number, { stale, staleColumns }: Marks): boolean {
  const columns = staleColumns[id] as string[] | undefined;
  return stale.includes(id) && ('part' in live || !columns?.length || columns.includes(live.variable ?? ''));
}

/** What each reads now, by `keyOfLive`. */
export function liveValues(project: Project, lives: Live[], marks: Marks): Record<string, LiveValue> {
  const items = new Map<Live['of'], Item>(project.items().map((item) => [item.id, item]));
  const valueOf = (live: Live): LiveValue => {
    const item = items.get(live.of);
    const about = aboutLive(live, item?.name);
    if (item?.kind !== ('part' in live ? 'result' : 'dataset')) return { about };
    const text = 'part' in live ? cellText(project, item, live) : datumText(project, item, live);
    return { text, about, isStale: isStale(live, item.id, marks) };
  };
  return Object.fromEntries(lives.map((live) => [keyOfLive(live), valueOf(live)]));
}
