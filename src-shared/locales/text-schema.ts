import { z } from '../validation';
import type { MessageKey } from './catalogue';
import type { Message, Text } from './text';

const keySchema = z.custom<MessageKey>((key) => typeof key === 'string');
const valueSchema: z.ZodType<Text | number> = z.lazy(() => z.union([textSchema, z.number()]));

export const messageSchema: z.ZodType<Message> = z.object({
  key: keySchema,
  values: z.record(z.string(), z.union([valueSchema, z.array(valueSchema)])).optional(),
});

export const textSchema: z.ZodType<Text> = z.union([z.string(), messageSchema]);
