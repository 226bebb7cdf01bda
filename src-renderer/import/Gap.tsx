import type { ReactNode } from 'react';

/** Stands for the rows between the first and the last, which a preview leaves out. */
export function Gap({ columns }: { columns: number }): ReactNode {
  return (
    <tr className="import-gap">
      <td className="import-gutter">⋮</td>
      <td colSpan={columns} />
    </tr>
  );
}
