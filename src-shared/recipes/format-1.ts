import { isFilled, type RawOptions } from '../procedures/declaration';

/** What must be added to the settings of a run in format 1, so that they still ask for the same analysis. */
export function settingsSinceFormat1(procedure: string, options: RawOptions): RawOptions {
  const { method = 'auto', group, weighting, weights } = options;
  // The default inputs were recorded beside a group, though only its curves were drawn.
  if (procedure === 'survival' && method === 'auto' && isFilled(group)) return { method: 'km' };
  // Typed weights overruled the choice of weighting.
  if (['forecast', 'composite'].includes(procedure) && weighting && isFilled(weights)) return { weighting: 'typed' };
  return {};
}
