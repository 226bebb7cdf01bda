import type { Table } from '@shared/table/table';

const WORTH_MOVING_BYTES = 1 << 16;

/** The large column buffers of a job's `table`, to be moved between threads rather than copied. The sender loses them. */
export function tableBuffersOf(payload: unknown): ArrayBuffer[] {
  const { table } = Object(payload) as { table?: Table };
  const buffers = (table?.columns ?? []).flatMap(({ values }) =>
    // A view of part of a buffer, such as the kernels' memory, shares it with something else.
    values instanceof Float64Array && values.byteLength >= Math.max(WORTH_MOVING_BYTES, values.buffer.byteLength / 2)
      ? [values.buffer]
      : [],
  );
  return [...new Set(buffers)].filter((buffer) => buffer instanceof ArrayBuffer);
}
