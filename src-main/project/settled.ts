import type { Result } from '@shared/output/result';
import { declarationOf } from '@shared/procedures/registry';
import { version } from '../../package.json';
import type { Entry } from './journal';

/** A run's settings with their defaults filled in. Its variables are in its readings. */
export function settledIn({ procedure, options }: Result, release = version): NonNullable<Entry['settled']> {
  const specs = declarationOf(procedure).options;
  const isSetting = (name: string): boolean =>
    Object.hasOwn(specs, name) && !['variables', 'dataset', 'model', 'results'].includes(specs[name].kind);
  return { release, options: Object.fromEntries(Object.entries(options).filter(([name]) => isSetting(name))) };
}
