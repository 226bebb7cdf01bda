export { percentText, pText } from '@shared/output/format-number';
export * from '@shared/output/tables';
export { titleOf } from '@shared/table/variable';

/** Each figure as `SUBJECT.FIGURE`, and by its own name too when there is one subject. */
export function measuresOf(subjects: [name: string, figures: object][]): Record<string, number> {
  const measures: Record<string, number> = {};
  for (const [subject, figures] of subjects) {
    for (const [name, value] of Object.entries(figures)) {
      if (typeof value !== 'number') continue;
      measures[`${subject}.${name}`] = value;
      if (subjects.length === 1) measures[name] = value;
    }
  }
  return measures;
}

/** Each value as `NAME1`, `NAME2`… */
export function numbered(name: string, values: ArrayLike<number>): Record<string, number> {
  return Object.fromEntries(Array.from(values, (value, index) => [`${name}${index + 1}`, value]));
}
