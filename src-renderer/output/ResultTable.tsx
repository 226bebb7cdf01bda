import { Link } from '@fluentui/react-components';
import type { TableBlock } from '@shared/output/blocks';
import { showTable } from '@shared/output/table-text';
import { useMemo, useState, type ReactNode } from 'react';
import { useT } from '../app/language';
import { GradualRows } from '../controls/GradualRows';
import './result-table.css';

const ROWS_AT_FIRST = 100;
/** More columns than this close up, so that fewer leave the pane. */
const MOST_SPACED = 8;
const LONGEST_UNBROKEN = 24;

export function ResultTable({ block, decimals }: { block: TableBlock; decimals?: number }): ReactNode {
  const t = useT();
  const [limit, setLimit] = useState(ROWS_AT_FIRST);
  const { title, groups, columns, rows } = useMemo(
    () => showTable(block, t.language, decimals, limit),
    [block, t, decimals, limit],
  );
  // Where a table is wider than its pane, the last p value decides, and so stays in view.
  const deciding = block.columns.findLastIndex(({ format }) => format === 'p');
  const isPinned = (column: number): true | undefined => column === deciding || undefined;
  return (
    <div className="table-scroll" role="group" aria-label={title} tabIndex={0}>
      <table className="result-table" data-dense={columns.length > MOST_SPACED || undefined}>
        <thead hidden={columns.every(({ text }) => !text)}>
          {groups.length > 0 && (
            <tr className="groups">
              {groups.map(({ text, span }, index) =>
                text ? (
                  <th key={index} colSpan={span} scope="colgroup">
                    {text}
                  </th>
                ) : (
                  <td key={index} colSpan={span} />
                ),
              )}
            </tr>
          )}
          <tr>
            {columns.map(({ text, numeric }, index) =>
              text ? (
                <th key={index} scope="col" data-numeric={numeric || undefined} data-pinned={isPinned(index)}>
                  {text}
                </th>
              ) : (
                <td key={index} />
              ),
            )}
          </tr>
        </thead>
        <GradualRows rows={rows} columnCount={columns.length}>
          {(row, index) => (
            <tr key={index}>
              {row.map(({ text, value }, column) => (
                <td
                  key={column}
                  data-numeric={columns[column].numeric || undefined}
                  data-pinned={isPinned(column)}
                  data-short={text.length <= LONGEST_UNBROKEN || undefined}
                  title={value?.toString()}
                >
                  {text}
                </td>
              ))}
            </tr>
          )}
        </GradualRows>
      </table>
      {block.rows.length > limit && (
        <Link onClick={() => setLimit(limit * 10)}>{t('output.moreRows', { count: block.rows.length - limit })}</Link>
      )}
    </div>
  );
}
