import { message, type Message } from '@shared/locales/text';
import type { CellValue } from '@shared/table/table';

const MOST_NAMED = 3;

/** A row that an edit was not made to. */
export interface RowMisfit {
  kind: 'noRow' | 'otherValue' | 'repeated' | 'moreFigures' | 'nowFilled';
  labels: CellValue[];
  /** The case that the data has there, by `caseKeys`. */
  key?: string;
}

export function rowsInWords(rows: CellValue[][]): string[] {
  const named = rows.slice(0, MOST_NAMED).map((values) =>
    values
      .slice(0, 4)
      .map((value) => value ?? '–')
      .join(' / '),
  );
  return rows.length > MOST_NAMED ? [...named, '…'] : named;
}

export function misfitSentences(misfits: RowMisfit[]): Message[] {
  return [...Map.groupBy(misfits, ({ kind }) => kind)].map(([kind, alike]) =>
    message(`recipe.misfit.${kind}`, { count: alike.length, rows: rowsInWords(alike.map(({ labels }) => labels)) }),
  );
}

/** Rows that were typed in, and gave way because the file now has them. */
export class DisplacedRows {
  private readonly misfits = new Map<string, RowMisfit[]>();
  /** What no longer needs telling: the user deleted the typed row afterwards. */
  readonly moot = new Set<RowMisfit>();

  note(misfits: RowMisfit[]): void {
    for (const misfit of misfits) {
      const { kind, key = '' } = misfit;
      if (kind === 'repeated' || this.misfits.has(key))
        this.misfits.set(key, [...(this.misfits.get(key) ?? []), misfit]);
    }
  }

  /** Whether deleting this case meant the typed row, and so must spare the file's. */
  absorbs(key: string): boolean {
    for (const misfit of this.misfits.get(key) ?? []) this.moot.add(misfit);
    return this.misfits.delete(key);
  }
}
