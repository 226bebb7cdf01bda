// The results that a table sets side by side.
import { UserError } from '@shared/errors';
import { message } from '@shared/locales/text';
import type { Source } from '@shared/output/result';
import type { ResultsOption } from '@shared/procedures/declaration';
import { declarationOf } from '@shared/procedures/registry';

export const listIn = (text: string): string[] => (text.trim() ? text.split(/[,，、]/).map((item) => item.trim()) : []);

export function recordsOf<Holds extends ResultsOption['holds']>(
  results: Source[],
  holds: Holds,
): NonNullable<Source[Holds]>[] {
  if (results.length === 0) throw new UserError(`tables.needs.${holds}`);
  return results.map((result) => {
    const record = result[holds];
    if (record) return record;
    throw new UserError(`tables.lacks.${holds}`, { name: message(declarationOf(result.procedure).title) });
  });
}

/** What the user calls each, as far as they said. */
export function labelsIn(text: string, count: number): (string | undefined)[] {
  const labels = listIn(text);
  if (labels.length > count) throw new UserError('tables.tooManyLabels', { labels: labels.length, count });
  return Array.from({ length: count }, (_, at) => labels[at] || undefined);
}
