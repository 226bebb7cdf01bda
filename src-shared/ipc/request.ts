import type { z } from '../validation';

export interface Request<Input, Output> {
  /** The main process checks every payload against this. */
  input: z.ZodType<Input>;
  /** Never set: it only carries the type. */
  output?: [Output];
}

/** `answers<Output>()(schema)` declares a request. */
export function answers<Output = void>(): <Input>(input: z.ZodType<Input>) => Request<Input, Output> {
  return (input) => ({ input });
}

export type InputOf<R> = R extends Request<infer Input, unknown> ? Input : never;
export type OutputOf<R> = R extends Request<unknown, infer Output> ? Output : never;
