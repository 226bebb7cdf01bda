// Written by scripts/build/lists.mjs from the folders, at every build. Do not edit.
import { references as forecasting } from '../forecasting/references';
import { references as learners } from '../learners/references';
import { references as survival } from '../survival/references';

export const allReferences = {
  ...forecasting,
  ...learners,
  ...survival,
};
