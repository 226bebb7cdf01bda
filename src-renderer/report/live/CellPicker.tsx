import type { TableBlock } from '@shared/output/blocks';
import { showTable } from '@shared/output/table-text';
import { TableCells } from '@shared/report/table-cells';
import { useEffect, useEffectEvent, useMemo, useState, type ReactNode } from 'react';
import { useT } from '../../app/language';
import { useRequest } from '../../app/use-request';
import { ChoiceField } from '../../controls/fields';
import { periodNow, type PickerProps } from './picking';

const MOST_CELLS = 6000;

function Cells({ id, block, start, onPick }: PickerProps & { block: TableBlock }): ReactNode {
  const t = useT();
  const cells = useMemo(() => new TableCells(block), [block]);
  const { groups, columns, rows } = useMemo(
    () => showTable(block, t.language, undefined, Math.ceil(MOST_CELLS / block.columns.length)),
    [block, t],
  );
  const periods = [...(cells.timeline?.ticks.keys() ?? [])];
  const hasSeasons = (cells.timeline?.perYear ?? 1) > 1;
  const own =
    start && 'part' in start && start.part === block.id ? { ...start, period: periodNow(start, periods) } : undefined;
  const [at, setAt] = useState(() => own && cells.placeOf(own, cells.timeline?.ticks.get(own.period ?? '')));
  const tell = useEffectEvent(() =>
    onPick(
      at && { live: { of: id, part: block.id, ...cells.labelsAt(at[0], at[1], t.language) }, periods, hasSeasons },
    ),
  );
  useEffect(() => tell(), [at]);
  return (
    <div className="live-cells">
      <table className="result-table">
        <thead>
          {[groups, columns].map((headings, line) => (
            <tr key={line} className={headings === groups ? 'groups' : undefined}>
              {headings.map((heading, place) => (
                <th
                  key={place}
                  {...('span' in heading
                    ? { colSpan: heading.span }
                    : { 'data-numeric': heading.numeric || undefined })}
                >
                  {heading.text}
                </th>
              ))}
            </tr>
          ))}
        </thead>
        <tbody>
          {rows.map((line, row) => (
            <tr key={row}>
              {line.map(({ text }, column) => (
                <td key={column} data-numeric={columns[column].numeric || undefined}>
                  {text && (
                    <button
                      type="button"
                      aria-pressed={at?.[0] === row && at[1] === column}
                      onClick={() => setAt([row, column])}
                    >
                      {text}
                    </button>
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** One of a result's tables, whose cells are clicked. */
export function CellPicker(props: PickerProps): ReactNode {
  const t = useT();
  const { start } = props;
  const [part, setPart] = useState(start && 'part' in start ? start.part : undefined);
  const { value } = useRequest('result.read', { id: props.id });
  const tables = value?.result.blocks.filter((block) => block.type === 'table') ?? [];
  const block = tables.find(({ id }) => id === part) ?? tables.at(0);
  if (!block) return null;
  return (
    <>
      <ChoiceField
        label={t('editor.live.table')}
        value={block.id}
        choices={tables.map(({ id }) => id)}
        nameOf={(id) => t.text(tables.find((table) => table.id === id)!.title)}
        onChange={setPart}
      />
      <Cells key={block.id} {...props} block={block} />
    </>
  );
}
