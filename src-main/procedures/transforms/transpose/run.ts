import { UserError } from '@shared/errors';
import { message, sentenceIf } from '@shared/locales/text';
import type { transpose } from '@shared/procedures/transforms/transpose/declaration';
import { captionOf } from '@shared/table/captions';
import { lostCodesSentence } from '@shared/table/missing-codes';
import { selectedRows, takeValues } from '@shared/table/rows';
import { checkTableSize, columnNamed, tableOf, textColumn, type Column } from '@shared/table/table';
import { conversionSentences, inOneUnit } from '@shared/table/units';
import { titleOf } from '../../common/tables';
import type { Procedure } from '../../procedure';
import { cleanColumns, shownValue } from '../groups';
import { columnOfNames, namerAvoiding } from '../new-columns';
import { newDatasetSentence } from '../record';
import { becameText, stackColumns } from '../stack';

export const run: Procedure<typeof transpose> = (table, options) => {
  const first = table.columns.find(({ name, type }) => type !== 'number' && !options.variables.includes(name));
  const [header] = options.names.length > 0 ? cleanColumns(table, options.names) : [first];
  const others = table.columns.filter(({ name }) => name !== header?.name);
  const numeric = others.filter(({ type }) => type === 'number');
  const usual = numeric.length > 0 ? numeric : others;
  const given = options.variables.length > 0 ? options.variables.map((name) => columnNamed(table, name)) : usual;
  const unified = inOneUnit(given);
  const sources = unified.columns;
  if (sources.length === 0) throw new UserError('option.needsVariables', { option: message('role.variables'), min: 1 });
  const rows = selectedRows(table);
  checkTableSize(sources.length, rows.length + 2);

  const cells = stackColumns('', sources);
  const units = sources.map(({ unit }) => unit || null);
  const nameOf = namerAvoiding([]);
  const labels: Column[] = [
    {
      ...columnOfNames(
        nameOf('variable'),
        sources.map(({ name }) => name),
      ),
      caption: captionOf('variable'),
    },
    ...(new Set(units).size > 1
      ? [textColumn(nameOf('unit'), units, { role: 'none', caption: captionOf('unitOfMeasure') })]
      : []),
  ];
  const turned = Array.from(rows, (row): Column => {
    const places = sources.map((_, index) => index * table.rowCount + row);
    const name = nameOf((header && shownValue(header, row)) || `row${row + 1}`);
    return { ...takeValues(cells, places), name, label: '', role: table.rowFlags?.[row] ? 'none' : 'input' };
  });
  const result = { ...tableOf([...labels, ...turned]), notes: table.notes };
  const leftOut = options.variables.length > 0 ? [] : others.filter((column) => !usual.includes(column));
  return {
    blocks: [],
    methods: [
      message('transposition.methods.variables', { names: given.map(titleOf) }),
      ...(header ? [message('transposition.methods.names', { name: titleOf(header) })] : []),
      ...conversionSentences(given, unified),
    ],
    reading: [newDatasetSentence(result)],
    warnings: [
      ...sentenceIf(leftOut.length > 0, 'transposition.leftOut', { names: leftOut.map(({ name }) => name) }),
      ...lostCodesSentence({ ...cells, name: sources.map(({ name }) => name).join(', ') }, given),
      ...conversionSentences(given, unified),
      ...(becameText(cells, sources) ? [message('transform.mixedTypes')] : []),
    ],
    table: result,
  };
};
