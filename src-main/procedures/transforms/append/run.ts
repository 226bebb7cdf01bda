import { UserError } from '@shared/errors';
import { message, type Message } from '@shared/locales/text';
import type { append } from '@shared/procedures/transforms/append/declaration';
import { matchSentences, withOneName } from '@shared/regions/match-regions';
import { lostCodesSentence } from '@shared/table/missing-codes';
import { isMissingCode, takeValues } from '@shared/table/rows';
import { checkTableSize, numberColumn, type Column, type Table } from '@shared/table/table';
import { splitUnit } from '@shared/table/unit-text';
import { baseOf, conversionSentences, inOneUnit, nameIn, unitOf } from '@shared/table/units';
import { squeeze } from '@shared/table/variable';
import type { Procedure } from '../../procedure';
import { namerAvoiding } from '../new-columns';
import { newDatasetSentence } from '../record';
import { becameText, stackColumns } from '../stack';

const captionOf = ({ name }: Column): string => squeeze(splitUnit(name)[0]);
/** From the strictest to the loosest: case, spaces and character width go first, then the unit's scale, then the unit. */
const PAIRINGS: ((column: Column) => string)[] = [
  ({ name }) => name,
  ({ name }) => squeeze(name),
  (column) => `${captionOf(column)}\t${baseOf(unitOf(column))}`,
  captionOf,
];

function pairColumns(top: Table, bottom: Table): [Column | undefined, Column | undefined][] {
  const unpaired = new Set(bottom.columns);
  const pairs = top.columns.map((column): [Column, Column | undefined] => [column, undefined]);
  for (const keyOf of PAIRINGS) {
    const candidates = Map.groupBy(unpaired, keyOf);
    for (const pair of pairs) {
      pair[1] ??= candidates.get(keyOf(pair[0]))?.shift();
      if (pair[1]) unpaired.delete(pair[1]);
    }
  }
  return [...pairs, ...Array.from(unpaired, (column): [undefined, Column] => [undefined, column])];
}

export const run: Procedure<typeof append> = (top, options, { tables: { with: bottom } }) => {
  const rowCount = top.rowCount + bottom.rowCount;
  const pairs = pairColumns(top, bottom);
  checkTableSize(rowCount, pairs.length + 1);
  const warnings: Message[] = [];
  const columns = pairs.map(([upper, lower]): Column => {
    const model = (upper ?? lower) as Column;
    const blank = (count: number): Column => takeValues(model, new Int32Array(count).fill(-1));
    const { columns: given, matches } = withOneName([upper ?? blank(top.rowCount), lower ?? blank(bottom.rowCount)]);
    const unified = inOneUnit(given);
    const { columns: parts, unit, clash } = unified;
    if (clash) throw new UserError('units.clash', { name: splitUnit(model.name)[0], units: clash });
    const [name, label] = [model.name, model.label].map((text) => nameIn(unit, text));
    const stacked = stackColumns(name, parts);
    warnings.push(
      ...matchSentences(matches),
      ...conversionSentences(given, unified),
      ...lostCodesSentence(stacked, given),
    );
    if (becameText(stacked, parts)) warnings.push(message('append.becameText', { name }));
    // A plain file appended to labelled data brings no labels of its own to disagree with.
    const isPlain = !lower?.valueLabels && stacked.type === model.type;
    const stillHolds = ({ value }: { value: number | string }): boolean =>
      isMissingCode(model, value) === isMissingCode(stacked, value);
    const valueLabels = isPlain ? model.valueLabels?.filter(stillHolds) : stacked.valueLabels;
    return { ...stacked, label, role: model.role, valueLabels, unit: unit || model.unit };
  });
  const lone = pairs.flatMap(([upper, lower], index) => (upper && lower ? [] : [columns[index].name]));
  if (lone.length > 0) warnings.push(message('append.unpaired', { names: lone }));
  if (options.source) {
    const source = new Float64Array(rowCount).fill(1).fill(2, top.rowCount);
    columns.push(
      numberColumn(namerAvoiding(columns)('source'), source, {
        level: 'nominal',
        role: 'none',
        caption: message('column.source'),
      }),
    );
  }
  const rowFlags = new Uint8Array(rowCount);
  rowFlags.set(top.rowFlags ?? []);
  rowFlags.set(bottom.rowFlags ?? [], top.rowCount);
  const notes = [...new Set([...(top.notes ?? []), ...(bottom.notes ?? [])])];
  const table = { rowCount, columns, notes, rowFlags: rowFlags.some(Boolean) ? rowFlags : undefined };
  const methods = warnings.filter(({ key }) => key === 'units.converted');
  return { blocks: [], methods, reading: [newDatasetSentence(table)], warnings, table };
};
