import { pick } from '@shared/arrays/indices';
import type { Term } from '@shared/output/records';
import type { Column, NumericColumn } from '@shared/table/table';
import { isCategorical, titleOf } from '@shared/table/variable';
import { groupsOf } from '../common/variables';

export interface TermColumn {
  values: Float64Array;
  term: Pick<Term, 'key' | 'title' | 'level'>;
}

/** A number as it is, or a column for each category but the first that these rows have. */
export function termColumns(input: Column, rows: Int32Array, hasLogs = false): TermColumn[] {
  const title = titleOf(input);
  if (!isCategorical(input)) {
    // In a table of several models, x and ln(x) must not share a row.
    const key = hasLogs && title.includes('ln(') ? title : input.name;
    return [{ values: pick((input as NumericColumn).values, rows), term: { key, title } }];
  }
  const groups = groupsOf(input);
  const codes = pick(groups.values, rows);
  const [first, ...others] = [...new Set(codes)].sort((a, b) => a - b);
  return others.map((code) => ({
    values: codes.map((own) => Number(own === code)),
    term: {
      key: `${input.name}=${groups.labels[code]}`,
      title: `${title} = ${groups.labels[code]}`,
      level: { of: title, reference: [groups.labels[first]] },
    },
  }));
}
