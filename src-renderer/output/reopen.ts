import { UserError } from '@shared/errors';
import type { RawOptions } from '@shared/procedures/declaration';
import { NO_DATASET } from '@shared/project/items';
import { request } from '../app/api';
import { openDialog, useApp } from '../app/store';

/** Opens the wizard that made a result, with the same settings but for any changes. */
export async function reopenWizard(resultId: number, changes?: RawOptions): Promise<void> {
  const { result, datasetId, keep } = await request('result.read', { id: resultId });
  if (datasetId !== NO_DATASET && !useApp.getState().items.some(({ id }) => id === datasetId))
    throw new UserError('output.datasetGone');
  const { options, isReplaceable } = await request('result.links', { id: resultId });
  openDialog({
    type: 'wizard',
    procedure: result.procedure,
    datasetId,
    options: { ...options, ...changes },
    keep,
    replaces: isReplaceable ? resultId : undefined,
  });
}
