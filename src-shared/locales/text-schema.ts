import { z } from '../validation';
import type { MessageKey } from './catalogue';
import type { Message, Text } from './text';

/** JSON has no NaN, so a figure that could not be computed comes back as null. */
const figure = z.union([z.number(), z.nan(), z.null().transform(() => NaN)]);

const keySchema = z.custom<MessageKey>((key) => typeof key === 'string');
const valueSchema: z.ZodType<Text | number> = z.lazy(() => z.union([textSchema, figure]));

export const wordingSchema = z.tuple([z.string(), z.string()]).readonly();

export const messageSchema: z.ZodType<Message> = z.object({
  key: keySchema,
  values: z.record(z.string(), z.union([valueSchema, z.array(valueSchema)])).optional(),
  wording: wordingSchema.optional(),
});

export const textSchema: z.ZodType<Text> = z.union([z.string(), messageSchema]);
