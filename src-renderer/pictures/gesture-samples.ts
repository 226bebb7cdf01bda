import type { DistinctValues } from '@shared/ipc/data-requests';
import { message } from '@shared/locales/text';
import { holdsStrokes, strokesCell, type Stroke } from '@shared/pictures/strokes';
import { DEFAULT_KEEP } from '@shared/project/items';
import { request } from '../app/api';
import { runJob } from '../app/jobs';

/** A dataset with a column of strokes and a column that names them. */
export interface GestureSamples {
  datasetId: number;
  rowCount: number;
  columns: { name: number; strokes: number };
  roles: { target: string[]; inputs: string[] };
  counts: NonNullable<DistinctValues>;
}

/** The first of these datasets that holds gestures. */
export async function findSamples(datasetIds: number[]): Promise<GestureSamples | undefined> {
  for (const datasetId of datasetIds) {
    const view = { datasetId, filters: [] };
    const strokes =
      (await request('dataset.rows', { view, top: 0, count: 1 })).at(0)?.cells.findIndex(holdsStrokes) ?? -1;
    if (strokes < 0) continue;
    const { variables, rowCount } = await request('dataset.outline', view);
    const others = [...variables.keys()].filter((index) => index !== strokes);
    const name = others.find((index) => variables[index].role === 'target') ?? others.at(0);
    if (name === undefined) continue;
    const roles = { target: [variables[name].name], inputs: [variables[strokes].name] };
    const counts = (await request('dataset.distinct', { view, column: name })) ?? [];
    return {
      datasetId,
      rowCount,
      columns: { name, strokes },
      roles,
      counts: counts.filter(({ value }) => value !== null),
    };
  }
  return undefined;
}

const tabbed = (cells: string[]): string => cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join('\t');

/** Adds a row, as a paste would, or starts a dataset. Either way undo and the recipe have it. */
export async function addSample(
  samples: GestureSamples | undefined,
  name: string,
  strokes: Stroke[],
  title: string,
): Promise<void> {
  if (!samples) {
    const header = ['gesture', 'strokes'];
    const sources = [{ name: title, text: [header, [name, strokesCell(strokes)]].map(tabbed).join('\n') }];
    const columnTypes = header.map((column) => ({ name: column, type: 'text' as const }));
    const options = {
      delimiter: 'tab' as const,
      orient: 'as-is' as const,
      headerRows: { first: 1, last: 1 },
      totalRows: [],
      columnTypes,
    };
    await runJob(message('pad.add'), (jobId) => request('import.commit', { jobId, sources, options, name: title }));
    return;
  }
  const { datasetId, rowCount, columns } = samples;
  const cells = Array.from({ length: Math.max(columns.name, columns.strokes) + 1 }, () => '');
  const text = tabbed(cells.with(columns.name, name).with(columns.strokes, strokesCell(strokes)));
  const range = { top: rowCount, bottom: rowCount, left: 0, right: 0 };
  await request('dataset.edit', { view: { datasetId, filters: [] }, edit: { kind: 'paste', range, text } });
}

export async function trainOn({ datasetId, roles }: GestureSamples): Promise<void> {
  await runJob(message('gestures'), (jobId) =>
    request('procedure.run', { jobId, procedure: 'gestures', datasetId, options: roles, keep: DEFAULT_KEEP }),
  );
}
