import { z } from '../validation';

export const ORIENTATIONS = ['auto', 'as-is', 'transpose'] as const;

/** Whatever is left out is guessed from the file. */
export const importOptionsSchema = z.object({
  sheet: z.string().optional(),
  encoding: z.string().optional(),
  orient: z.enum(ORIENTATIONS).optional(),
});

export type ImportOptions = z.infer<typeof importOptionsSchema>;
