// Written by scripts/build/lists.mjs from the folders, at every build. Do not edit.
import { references as learners } from '../learners/references';

export const allReferences = {
  ...learners,
};
