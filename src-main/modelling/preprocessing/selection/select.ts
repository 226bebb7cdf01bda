import { findReduct } from '@main/core/statistics/rough-sets';
import type { Reduction } from '@shared/procedures/modelling-options';
import type { Dataset } from '../../dataset';
import type { Encoding } from '../../model';
import { banded, DEFAULT_BANDS } from '../bands';
import { prepareSearch } from './candidates';
import { geneticSelection } from './genetic';
import { newtonSelection } from './newton';

export const searches = { genetic: geneticSelection, newton: newtonSelection };

/** Keeps the features of the inputs that the method chooses on these rows. */
export function selectInputs(encoding: Encoding, dataset: Dataset, rows: Int32Array, reduction: Reduction): Encoding {
  const { select, selectCount, bands = DEFAULT_BANDS, seed } = reduction;
  if (select === 'none') return encoding;
  const kept = new Set(
    select === 'rough-set'
      ? findReduct(
          dataset.inputs.map((field) => banded(field, rows, bands)),
          banded(dataset.targets[0], rows, bands),
        ).reduct
      : searches[select](prepareSearch(encoding, dataset, rows, selectCount, seed)).kept,
  );
  return { ...encoding, features: encoding.features.filter(({ input }) => kept.has(input)) };
}
