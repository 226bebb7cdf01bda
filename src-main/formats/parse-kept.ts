import type { z } from '@shared/validation';

/** What Almanac kept in a data file for itself. If another program has spoilt it, the file is read without it. */
export function parseKept<T>(json: string, schema: z.ZodType<T>): T | undefined {
  try {
    return schema.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}
