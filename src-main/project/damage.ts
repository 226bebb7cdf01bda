import type { z } from '@shared/validation';

/** Stored content that is not what we wrote. */
export class DamageError extends Error {}

export function parseStored<T>(json: string, schema: z.ZodType<T>): T {
  try {
    return schema.parse(JSON.parse(json));
  } catch (cause) {
    throw new DamageError('Stored JSON is invalid', { cause });
  }
}
