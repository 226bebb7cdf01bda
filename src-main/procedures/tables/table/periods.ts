// The periods that a table shows, and those that it compares them with.
import { UserError } from '@shared/errors';
import type { Text } from '@shared/locales/text';
import { periodInWords } from '@shared/structure/period-text';
import { periodsOf, unitKeys } from '@shared/structure/periods';
import { timeColumn } from '@shared/structure/time-column';
import { groupRows } from '@shared/table/row-order';
import type { Table } from '@shared/table/table';
import { titlesOf } from '../../common/variables';
import { cleanColumns, shownValue } from '../../transforms/groups';

export interface Span {
  first: Text;
  last: Text;
  count: number;
}

export class Timeline {
  private readonly names: string[];
  private readonly periods: Float64Array;
  private readonly isRegular: boolean;
  /** The table's rows and columns tell its periods apart. */
  readonly isLaidOut: boolean;

  /** A table of quarterly data by year alone has years for periods. The dataset must have a time. */
  constructor(
    private readonly table: Table,
    keys: string[],
  ) {
    const structure = table.structure!;
    const absent = structure.time.findIndex((name) => !keys.includes(name));
    this.isLaidOut = absent !== 0;
    this.names = absent > 0 ? structure.time.slice(0, absent) : structure.time;
    const spacing = absent > 0 ? undefined : structure.spacing;
    ({ periods: this.periods, isRegular: this.isRegular } = periodsOf(
      { ...table, structure: { ...structure, time: this.names, spacing } },
      [],
    )!);
  }

  /** The first period among the latest `count` that these rows have. */
  startOfLatest(rows: Int32Array, count: number): number {
    const periods = [...this.examples(rows).keys()].sort((a, b) => a - b);
    return periods.slice(-count)[0];
  }

  since(rows: Int32Array, start: number): Int32Array {
    return rows.filter((row) => this.periods[row] >= start);
  }

  spanOf(rows: Int32Array): Span | undefined {
    const time = timeColumn(this.table, this.names)!;
    const examples = [...this.examples(rows)].sort(([a], [b]) => a - b).map(([, row]) => row);
    if (examples.length === 0) return undefined;
    const [first, last] = [examples[0], examples.at(-1)!].map((row) => periodInWords(shownValue(time, row)));
    return { first, last, count: examples.length };
  }

  /** For a row, one of the `shown` rows that is `lag` periods later, if there is any. */
  later(shown: Int32Array, lag: number): (row: number) => number | undefined {
    const time = titlesOf(this.table, this.names);
    const examples = this.examples(shown);
    if (!this.isLaidOut && examples.size > 1) throw new UserError('pivot.needsPeriod', { time });
    if (!this.isRegular) throw new UserError('pivot.irregular', { time });
    return (row) => examples.get(this.periods[row] + lag);
  }

  /** Each unit has one row at each time, so that a sum of fewer rows covers less. Sales or visits may come in any number. */
  isCensus(rows: Int32Array): boolean {
    const keys = [...unitKeys(this.table), ...cleanColumns(this.table, this.table.structure!.time)];
    return groupRows(rows, keys).length === rows.length;
  }

  private examples(rows: Int32Array): Map<number, number> {
    const examples = new Map<number, number>();
    for (const row of rows) examples.set(this.periods[row], row);
    examples.delete(NaN);
    return examples;
  }
}
