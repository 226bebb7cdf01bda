import type { KeyboardEvent, ReactElement, ReactNode } from 'react';
import { useT } from '../app/language';

const DRAG_TYPE = 'application/x-almanac-outline';

interface OutlineEntry<Id> {
  id: Id;
  label: string;
  icon: ReactElement;
  hidden?: boolean;
}

interface Props<Id> {
  hint: string;
  entries: OutlineEntry<Id>[];
  onJump: (id: Id) => void;
  onHide?: (id: Id, hidden: boolean) => void;
  onMove: (id: Id, to: number) => void;
}

/** A table of contents whose entries may be ticked into the report, and are dragged or moved with Alt and an arrow. */
export function Outline<Id extends string | number>({ hint, entries, onJump, onHide, onMove }: Props<Id>): ReactNode {
  const t = useT();
  const onKeyDown = (event: KeyboardEvent, index: number): void => {
    const step = event.altKey ? { ArrowUp: -1, ArrowDown: 1 }[event.key] : undefined;
    if (step) onMove(entries[index].id, index + step);
  };
  return (
    <nav className="outline" aria-label={t('output.outline')}>
      <p className="muted">{hint}</p>
      {entries.map(({ id, label, icon, hidden }, index) => (
        <div
          key={id}
          draggable
          data-hidden={hidden || undefined}
          onDragStart={({ dataTransfer }) => dataTransfer.setData(DRAG_TYPE, String(index))}
          onDragOver={(event) => event.dataTransfer.types.includes(DRAG_TYPE) && event.preventDefault()}
          onDrop={({ dataTransfer }) =>
            dataTransfer.types.includes(DRAG_TYPE) && onMove(entries[Number(dataTransfer.getData(DRAG_TYPE))].id, index)
          }
        >
          {onHide && (
            <input
              type="checkbox"
              aria-label={t('output.include', { name: label })}
              checked={!hidden}
              onChange={() => onHide(id, !hidden)}
            />
          )}
          <button type="button" title={label} onClick={() => onJump(id)} onKeyDown={(event) => onKeyDown(event, index)}>
            {icon}
            <span className="ellipsis">{label}</span>
          </button>
        </div>
      ))}
    </nav>
  );
}
