import { attempt, type Failure } from '@shared/errors';
import { profileOf, type Profile } from '@shared/guide/profile';
import type { DataOutline } from '@shared/procedures/declaration';
import { tableOf, type Column } from '@shared/table/table';
import { useEffect, useState } from 'react';
import { request } from '../app/api';

export interface Profiled {
  outline: DataOutline;
  profile: Profile;
}

const MOST_ROWS = 1000;
const MOST_CELLS = 50_000;
const STRETCHES = 5;

/** A large dataset is judged by a few stretches of rows, far apart because it may be sorted by class or by year. */
async function readProfile(datasetId: number): Promise<Profiled> {
  const view = { datasetId, filters: [] };
  const outline = await request('dataset.outline', view);
  const { variables, rowCount } = outline;
  const wanted = Math.min(rowCount, MOST_ROWS, MOST_CELLS / variables.length);
  const count = Math.max(2, Math.ceil(wanted / STRETCHES));
  const stride = Math.max(count, Math.floor((rowCount - count) / (STRETCHES - 1)));
  const tops = Array.from({ length: STRETCHES }, (_, index) => index * stride).filter((top) => top < rowCount);
  const stretches = await Promise.all(tops.map((top) => request('dataset.rows', { view, top, count })));
  const cases = stretches.flat().filter(({ flags }) => flags === 0);
  const columns = variables.map((variable, index) => {
    const cells = cases.map((row) => row.cells[index]);
    const values = variable.type === 'text' ? cells : Float64Array.from(cells, (cell) => Number(cell ?? NaN));
    return { ...variable, values } as Column;
  });
  return {
    outline,
    profile: profileOf(
      { ...tableOf(columns), structure: outline.structure },
      rowCount - outline.totalCount - outline.deselectedCount,
    ),
  };
}

/** Empty until this dataset's answer has come. */
export function useProfile(datasetId: number | undefined): { value?: Profiled; failure?: Failure } {
  const [answer, setAnswer] = useState<{ of?: number; value?: Profiled; failure?: Failure }>({});
  useEffect(() => {
    let current = true;
    if (datasetId !== undefined)
      void attempt(() => readProfile(datasetId)).then((read) => current && setAnswer({ ...read, of: datasetId }));
    return () => void (current = false);
  }, [datasetId]);
  return answer.of === datasetId ? answer : {};
}
