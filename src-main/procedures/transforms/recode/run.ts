import { isMissingAt, numbersOf, textsOf } from '@shared/formula/vector';
import { message, sentenceIf, type Message } from '@shared/locales/text';
import type { recode } from '@shared/procedures/transforms/recode/declaration';
import {
  matcherOf,
  matchesAsNumber,
  meansMissing,
  numberInRule,
  parseRules,
  type Rule,
} from '@shared/procedures/transforms/value-rules';
import { lostCodesSentence, withCodesAsMeant } from '@shared/table/missing-codes';
import { isCode } from '@shared/table/parse-number';
import { isMissingCode, rowsWhere, withoutMissingCodes } from '@shared/table/rows';
import { cellAt, columnNamed, numberColumn, textColumn, type Column } from '@shared/table/table';
import { titleOf } from '../../common/tables';
import type { Procedure } from '../../procedure';
import { matchRules } from '../match-rules';
import { placerFor } from '../new-columns';
import { linesOf, newColumnsSentence, RecordTable } from '../record';

/** Numbers if every value that results is one; text otherwise. */
function recoded(source: Column, rules: Rule[], ruleOfRow: Int32Array, keepsSome: boolean): Column {
  const texts = rules.map(({ to }) => (meansMissing(to) ? null : to.text));
  const numbers = rules.map(({ to }) => (to.quoted || isCode(to.text) ? NaN : numberInRule(to.text)));
  const givesNumbers = texts.every((text, rule) => text === null || !Number.isNaN(numbers[rule]));
  if (givesNumbers && (matchesAsNumber(source) || !keepsSome)) {
    const old = matchesAsNumber(source) ? numbersOf(source) : [];
    const values = Float64Array.from(ruleOfRow, (rule, row) => (rule < 0 ? (old[row] ?? NaN) : numbers[rule]));
    if (!keepsSome || source.type !== 'number') return numberColumn('', values);
    const reused = new Set(numbers);
    const valueLabels = source.valueLabels?.filter(({ value }) => !reused.has(value as number));
    return { ...source, values, valueLabels };
  }
  const old = keepsSome ? textsOf(source) : [];
  return textColumn(
    '',
    Array.from(ruleOfRow, (rule, row) => (rule < 0 ? (old[row] ?? null) : texts[rule])),
  );
}

export const run: Procedure<typeof recode> = (table, options) => {
  const rules = parseRules(options.rules, 'recode');
  const place = placerFor(table, options.replace);
  const record = new RecordTable('recoded', 'recode.table', {
    variable: 'variable',
    result: message('transform.result'),
    from: message('recode.from'),
    to: message('recode.to'),
    rows: message('transform.rows'),
  });
  const warnings: Message[] = [];
  const used = new Set<number>();
  const columns = options.variables.map((name) => {
    const stored = columnNamed(table, name);
    const source = withoutMissingCodes(stored);
    const ruleOfRow = matchRules(stored, matcherOf(rules, stored));
    const kept = rowsWhere(table.rowCount, (row) => ruleOfRow[row] < 0 && !isMissingAt(source, row)).length;
    const made = place(source, 'recoded', recoded(source, rules, ruleOfRow, kept > 0));
    const written = rules.map(({ to }) => (made.type === 'text' ? to.text : numberInRule(to.text)));
    const column = options.replace ? withCodesAsMeant(made, stored, written, (row) => ruleOfRow[row] < 0) : made;
    const madeMissing = rowsWhere(
      table.rowCount,
      (row) => !isMissingAt(source, row) && isMissingCode(column, cellAt(column, row)),
    ).length;
    warnings.push(...sentenceIf(madeMissing > 0, 'recode.toCode', { name: column.name, count: madeMissing }));
    if (options.replace) warnings.push(...lostCodesSentence(column, [stored]));
    const counts = new Int32Array(rules.length);
    for (const rule of ruleOfRow) if (rule >= 0) counts[rule]++;
    const names = { variable: titleOf(source), result: column.name };
    rules.forEach(({ from, to }, rule) => {
      if (counts[rule] > 0) used.add(rule);
      record.add(() => ({ ...names, from: from.map(({ text }) => text).join(', '), to: to.text, rows: counts[rule] }));
    });
    if (kept > 0)
      record.add(() => ({ ...names, from: message('recode.others'), to: message('recode.kept'), rows: kept }));
    return column;
  });
  const unused = rules.filter((_, rule) => !used.has(rule)).flatMap(({ from }) => from.map(({ text }) => text));
  if (unused.length > 0) warnings.push(message('recode.unused', { values: unused }));
  return {
    blocks: record.blocks(),
    methods: [message('recode.methods.rules', { lines: linesOf(options.rules) })],
    reading: [newColumnsSentence(columns)],
    warnings,
    change: { columns },
  };
};
