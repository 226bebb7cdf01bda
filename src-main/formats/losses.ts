import type { MessageKey } from '@shared/locales/catalogue';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import { ownLabel } from '@shared/table/captions';
import { selectedRows, takeRows } from '@shared/table/rows';
import type { Column, Table } from '@shared/table/table';
import { savLosses } from './spss/legal';
import { dtaLosses } from './stata/legal';
import { tableFormatOf } from './write-table';

/** Other programs would analyse a deselected row like any other. */
export function withoutDeselected(table: Table): { table: Table; losses: Message[] } {
  const rows = selectedRows(table);
  const count = table.rowCount - rows.length;
  return count === 0
    ? { table, losses: [] }
    : { table: takeRows(table, rows), losses: [message('export.loses.deselected', { count })] };
}

const TEXT_LACKS: [MessageKey, (column: Column) => unknown][] = [
  ['export.lack.labels', (column) => !['', column.name].includes(ownLabel(column))],
  ['export.lack.units', ({ name, unit }) => unit && !name.includes(unit)],
  ['export.lack.valueLabels', ({ valueLabels }) => valueLabels?.length],
  ['export.lack.roles', ({ role, level }) => role === 'target' || level === 'ordinal'],
];

function textLosses({ columns, rowFlags, notes, structure }: Table): Message[] {
  const named = (has: (column: Column) => unknown): string[] => columns.filter(has).map(({ name }) => name);
  const coded = named(({ missingCodes, missingRange }) => missingCodes?.length || missingRange);
  const totals = rowFlags?.filter(Boolean).length ?? 0;
  const lacks = [
    ...TEXT_LACKS.flatMap(([key, has]) => sentenceIf(columns.some(has), key)),
    ...sentenceIf(Boolean(notes?.length), 'export.lack.notes'),
    ...sentenceIf(Boolean(structure?.chosen && structure.unit.length + structure.time.length), 'export.lack.structure'),
  ];
  return [
    ...sentenceIf(totals > 0, 'export.loses.totals', { count: totals }),
    ...sentenceIf(coded.length > 0, 'export.loses.codes', { names: coded }),
    ...sentenceIf(structure?.weight !== undefined, 'export.loses.weight', { name: structure?.weight ?? '' }),
    ...sentenceIf(lacks.length > 0, 'export.loses.details', { lacks }),
  ];
}

/** What a file of the format that `path` names cannot hold of the table. */
export function lossesIn(table: Table, path: string): Message[] {
  const format = tableFormatOf(path);
  const names = table.columns.flatMap(({ name, formula }) => (formula ? name : []));
  return [
    ...{ text: textLosses, sav: savLosses, dta: dtaLosses, xlsx: () => [] }[format](table),
    ...sentenceIf(names.length > 0, 'export.loses.formulas', { names }),
  ];
}
