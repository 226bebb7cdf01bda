import type { Declaration, Keeps, RawOptions } from './declaration';

/** What a run with these settings gives the user to keep, besides its result. */
export const keepsOf = (declaration: Declaration, options: RawOptions): Keeps =>
  declaration.keeps?.(options) ?? (declaration.makesModel ? { model: true, columns: 'predictions' } : { model: false });
