import { z } from '../validation';

export const TEMPLATE_EXTENSIONS = ['docx', 'dotx'] as const;
export const MOST_TEMPLATE_MEGABYTES = 20;

const millimetres = z.number().min(40).max(1000);

/** The user's Word file without its own text, in base64, and the room that its pages leave. */
export const templateSchema = z.object({
  name: z.string().max(300),
  docx: z.string().max(2 * MOST_TEMPLATE_MEGABYTES * 2 ** 20),
  page: z.object({
    width: millimetres,
    height: millimetres,
    landscapeWidth: millimetres,
    tablePoints: z.number().positive().optional(),
  }),
});

export type Template = z.infer<typeof templateSchema>;
