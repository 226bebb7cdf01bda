import type { Failure } from '@shared/errors';
import type { Item, StoredResult } from '@shared/project/items';
import {
  moved,
  partsOf,
  withEdit,
  withTick,
  type Part,
  type PartEdit,
  type Presentation,
} from '@shared/report/presentation';
import { useDeferredValue, useState } from 'react';
import { request } from '../app/api';
import { reportError } from '../app/notices';
import { useRequest } from '../app/use-request';

/** A result as the user has arranged it, and the ways to change that. Each change is one undo step. */
export interface Arrangement {
  item: Item;
  stored: StoredResult;
  parts: Part[];
  /** A paragraph that has just been added, and is not stored until something is typed in it. */
  fresh?: string;
  edit(id: string, changes: PartEdit): void;
  hide(id: string, hidden: boolean): void;
  move(id: string, to: number): void;
  addText(after: number): void;
  removeText(id: string): void;
  setDecimals(decimals: number | undefined): void;
}

export function useArrangement(item: Item): { arrangement?: Arrangement; failure?: Failure } {
  const { value, failure } = useRequest('result.read', { id: item.id }, item.revision);
  // Laid out in slices, so that a long result never holds up a scroll.
  const stored = useDeferredValue(value);
  // Shown at once, until the project answers with its own.
  const [ahead, setAhead] = useState<{ of: StoredResult; presentation: Presentation; fresh?: string }>();
  if (!stored) return { failure };
  const { presentation = {}, fresh } = ahead?.of === stored ? ahead : { ...stored, fresh: undefined };
  const parts = partsOf(stored.result, presentation);
  const ids = parts.map(({ block }) => block.id);
  const save = (next: Presentation): void => {
    setAhead({ of: stored, presentation: next });
    request('result.present', { id: item.id, presentation: next }).catch((error: unknown) => {
      setAhead(undefined);
      reportError(error);
    });
  };
  const arrangement: Arrangement = {
    item,
    stored,
    parts,
    fresh,
    edit: (id, changes) => save(withEdit(presentation, id, changes)),
    hide: (id, hidden) => save(withTick(presentation, parts[ids.indexOf(id)], hidden)),
    move: (id, to) => save({ ...presentation, order: moved(ids, id, to) }),
    addText(after) {
      const id = `:${crypto.randomUUID().slice(0, 8)}`;
      setAhead({
        of: stored,
        fresh: id,
        presentation: { ...withEdit(presentation, id, { text: '' }), order: moved(ids, id, after + 1) },
      });
    },
    removeText(id) {
      const { [id]: _removed, ...others } = presentation.parts ?? {};
      if (id === fresh) setAhead(undefined);
      else save({ ...presentation, parts: others });
    },
    setDecimals: (decimals) => save({ ...presentation, decimals }),
  };
  return { arrangement };
}
