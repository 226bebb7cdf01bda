import { findReduct } from '@main/core/statistics/rough-sets';
import type { Reduction } from '@shared/procedures/modelling-options';
import type { ModelFrame } from '../../model-frame';
import type { Encoding } from '../../model';
import { banded, DEFAULT_BANDS } from '../bands';
import { prepareSearch } from './candidates';
import { geneticSelection } from './genetic';
import { newtonSelection } from './newton';
import { significantInputs } from './significant';

export const searches = { genetic: geneticSelection, newton: newtonSelection };

function chosenInputs(encoding: Encoding, frame: ModelFrame, rows: Int32Array, reduction: Reduction): number[] {
  const { select, selectCount, bands = DEFAULT_BANDS, seed } = reduction;
  switch (select) {
    case 'none':
      return [...encoding.inputs.keys()];
    case 'significant':
      return significantInputs(encoding, frame, rows, selectCount);
    case 'rough-set':
      return findReduct(
        frame.inputs.map((field) => banded(field, rows, bands)),
        banded(frame.targets[0], rows, bands),
      ).reduct;
    default:
      return searches[select](prepareSearch(encoding, frame, rows, selectCount, seed)).kept;
  }
}

/** Keeps the features of the inputs that the method chooses on these rows. */
export function selectInputs(encoding: Encoding, frame: ModelFrame, rows: Int32Array, reduction: Reduction): Encoding {
  const kept = new Set(chosenInputs(encoding, frame, rows, reduction));
  return { ...encoding, features: encoding.features.filter(({ input }) => kept.has(input)) };
}
