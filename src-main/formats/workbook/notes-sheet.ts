import { message, type Language } from '@shared/locales/text';
import { translate } from '@shared/locales/translate';
import { cellText } from '@shared/table/cell-text';
import type { Column, Table } from '@shared/table/table';

const HEADINGS = ['variable', 'label', 'unit', 'missingCodes', 'valueLabels'] as const;

function detailsOf(column: Column): string[] {
  const { name, label, unit, missingCodes = [], missingRange, valueLabels = [] } = column;
  const spelt = (code: string | number | null): string => cellText(column, code);
  const range = missingRange ? [`${spelt(missingRange.low)} … ${spelt(missingRange.high)}`.trim()] : [];
  return [
    label === name ? '' : label,
    name.includes(unit) ? '' : unit,
    [...range, ...missingCodes.map(spelt)].join('; '),
    valueLabels.map((entry) => `${spelt(entry.value)} = ${entry.label}`).join('; '),
  ];
}

/** What someone who opens the workbook must know: the notes, and what the variables' numbers mean. */
export function noteRows({ columns, notes = [] }: Table, language: Language): string[][] {
  const variables = columns
    .map((column) => [column.name, ...detailsOf(column)])
    .filter((row) => row.slice(1).some(Boolean));
  const headings = HEADINGS.map((key) => translate(message(`export.notes.${key}`), language));
  const gap = notes.length > 0 ? [[]] : [];
  return [...notes.map((note) => [note]), ...(variables.length > 0 ? [...gap, headings, ...variables] : [])];
}
