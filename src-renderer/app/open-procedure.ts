import { chartBuilder } from '@shared/charts/builder';
import type { GalleryExample } from '@shared/examples/example';
import { exampleIn } from '@shared/examples/in-language';
import { message } from '@shared/locales/text';
import { needsDataset, type RawOptions } from '@shared/procedures/declaration';
import { declarationOf } from '@shared/procedures/registry';
import { rolesOf } from '@shared/procedures/resolve-options';
import { NO_DATASET } from '@shared/project/items';
import { request } from './api';
import { runJob } from './jobs';
import { currentItem, openDialog, showItem, useApp } from './store';

/** Opens a wizard, a lab or the chart builder on the current dataset, asking for one if need be. */
export function openProcedure(procedure: string, options?: RawOptions, runsAtOnce?: boolean): void {
  const datasetId = currentItem('dataset')?.id;
  const declaration = procedure === chartBuilder.id ? undefined : declarationOf(procedure);
  if (declaration && !needsDataset(declaration)) {
    const table = rolesOf(declaration).length > 0 ? datasetId : undefined;
    openDialog({ type: 'wizard', procedure, options, datasetId: table ?? NO_DATASET });
  } else if (datasetId === undefined) openDialog({ type: 'needsData', procedure, options });
  else if (declaration) openDialog({ type: 'wizard', procedure, options, datasetId, runsAtOnce });
  else openDialog({ type: 'chart', start: { chart: { datasetId, spec: options ?? {}, style: {} } } });
}

const loading = new Map<string, Promise<{ datasetId: number }>>();

/** Imports an example's data, and runs its earlier steps. A double click does so once. */
export async function loadExample({ id, title }: GalleryExample): Promise<number> {
  const load = loading.get(id) ?? runJob(message(title), (jobId) => request('example.open', { jobId, id }));
  loading.set(id, load);
  const { datasetId } = await load.finally(() => loading.delete(id));
  showItem(datasetId);
  return datasetId;
}

export async function openExample(example: GalleryExample): Promise<void> {
  const { file, procedure, options } = exampleIn(example, useApp.getState().language);
  openDialog({ type: 'wizard', procedure, options, datasetId: file ? await loadExample(example) : NO_DATASET });
}
