import { UserError } from '@shared/errors';
import type { NameMatch } from '@shared/import/options';
import type { OptionValues } from 'commander';

/** Lets `--match` be given many times. */
export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export function matchesIn({ match = [] }: OptionValues): NameMatch[] {
  return (match as string[]).map((value) => {
    const [was, now] = value.split(/[=＝](.*)/s).map((name) => name.trim());
    if (!was || !now) throw new UserError('cli.replay.badMatch', { value });
    return { was, now };
  });
}
