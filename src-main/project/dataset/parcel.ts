import { setImmediate as letEventsRun } from 'node:timers/promises';
import type { Item } from '@shared/project/items';
import type { Action } from '../action';
import type { Blobs } from '../blobs';
import { chunksOf, EMPTY_CHUNK, layoutSchema, type Layout } from './layout';

const CHUNKS_AT_ONCE = 128;

/** A dataset exactly as it is stored, on its way between a project and a job. */
export interface Parcel {
  layout: Layout;
  chunks: Map<number, Uint8Array>;
}

export async function pack(blobs: Blobs, { revision }: Item): Promise<Parcel> {
  const layout = blobs.readJson(revision, layoutSchema);
  const chunks = new Map<number, Uint8Array>();
  for (const id of chunksOf(layout)) {
    chunks.set(id, blobs.bytes(id));
    if (chunks.size % CHUNKS_AT_ONCE === 0) await letEventsRun();
  }
  return { layout, chunks };
}

export async function unpack(action: Action, { layout, chunks }: Parcel): Promise<Layout> {
  const newIds = new Map<number, number>();
  for (const [id, data] of chunks) {
    newIds.set(id, action.write(data));
    if (newIds.size % CHUNKS_AT_ONCE === 0) await letEventsRun();
  }
  const moved = (ids: number[]): number[] => ids.map((id) => newIds.get(id) ?? EMPTY_CHUNK);
  return {
    ...layout,
    order: layout.order && moved(layout.order),
    flags: moved(layout.flags),
    columns: layout.columns.map(({ variable, chunks: ids }) => ({ variable, chunks: moved(ids) })),
  };
}
