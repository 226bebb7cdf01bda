import { evaluateFormula } from '@shared/formula/evaluate';
import { computedColumn, dependsOnRowOrder, formulaInputs, formulasInOrder, readsSeries } from '@shared/formula/live';
import { isMissingAt } from '@shared/formula/vector';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { compute } from '@shared/procedures/transforms/compute/declaration';
import { isRescaled } from '@shared/structure/find-copies';
import { NO_STRUCTURE } from '@shared/structure/structure';
import { applyChange } from '@shared/table/change';
import { lostCodesSentence, withCodesAsMeant } from '@shared/table/missing-codes';
import { rowsWhere } from '@shared/table/rows';
import { columnNamed, numberColumn, type Column, type Table } from '@shared/table/table';
import { structureNames } from '../../common/arrangement';
import type { Procedure } from '../../procedure';
import { derivedRole } from '../new-columns';

function lineageOf(column: Column, inputs: Column[]): Pick<Column, 'sources' | 'isCopy'> {
  // Computed over itself, it still comes from what it came from.
  const sources = [...new Set(inputs.flatMap(({ name, sources: own = [] }) => (name === column.name ? own : name)))];
  const original = inputs.find(
    (input) =>
      input.name !== column.name && input.type === 'number' && column.type === 'number' && isRescaled(input, column),
  );
  if (original) return { sources: [...new Set([original.name, ...sources])], isCopy: true };
  return { sources: sources.length > 0 ? sources : undefined, isCopy: undefined };
}

/** Its numbers and quoted texts. */
const literalsIn = (formula: string): (number | string)[] =>
  Array.from(
    formula.normalize('NFKC').matchAll(/"([^"]*)"|-?(?<![\p{L}\d_.])\d+(?:\.\d+)?/gu),
    ([all, text]) => text ?? Number(all),
  );

/** What a lag or a running sum went by. */
function seriesSentence(table: Table, formula: string): Message {
  const byRows = dependsOnRowOrder(formula, table.structure) && table.structure?.time.length;
  const { unit, time } = byRows ? NO_STRUCTURE : structureNames(table);
  if (time.length === 0) return message(unit.length > 0 ? 'compute.byRowsWithin' : 'compute.byRows', { unit });
  return message(unit.length > 0 ? 'compute.byTimeWithin' : 'compute.byTime', { unit, time });
}

export const run: Procedure<typeof compute> = (table, options) => {
  const [name, formula] = [options.name.trim(), options.formula.trim()];
  const read = (input: string) => columnNamed(table, input);
  const values = evaluateFormula(formula, read, { ...table, refusesRepeats: true });
  const inputs = formulaInputs(formula);
  // x = x * 2 is a step to take once.
  const live = options.live && !inputs.includes(name);
  const variable =
    table.columns.find((column) => column.name === name) ??
    numberColumn(name, [], { role: derivedRole(inputs.map(read)) });
  const computed = computedColumn({ ...variable, formula: live ? formula : undefined }, values);
  const replaced = inputs.includes(name) ? [variable] : [];
  const column = replaced.length > 0 ? withCodesAsMeant(computed, variable, literalsIn(formula)) : computed;
  const change = { columns: [{ ...column, ...lineageOf(column, inputs.map(read)) }] };
  formulasInOrder(applyChange(table, change).columns, table.structure);
  const missing = rowsWhere(table.rowCount, (row) => isMissingAt(values, row)).length;
  const equation = { name, formula: formula.replace(/^[=＝]\s*/, '') };
  return {
    blocks: [],
    methods: [
      message('compute.methods.formula', equation),
      ...(readsSeries(formula) ? [seriesSentence(table, formula)] : []),
    ],
    reading: [
      message(live ? 'compute.done.live' : 'compute.done.once', equation),
      ...sentenceIf(missing > 0, 'compute.missing', { count: missing }),
    ],
    measures: { missing },
    warnings: [
      ...sentenceIf(missing === table.rowCount && missing > 0, 'compute.allMissing', { name }),
      ...lostCodesSentence(column, replaced),
    ],
    change,
  };
};
