// Every option of every procedure is varied, and each result is read.
import { paragraph } from '@shared/locales/translate';
import { declarations } from '@shared/procedures/registry';
import { expect, test } from 'vitest';
import { ordinaryTable, TRIALS } from '../../support/awkward-tables';
import { objectionsTo } from '../../support/referee';
import { runTrial, unlessRefused } from '../../support/sound-output';
import { otherValues } from './variants';

const LABELS = { y: 'Yield', x1: 'Rain', x2: 'Heat', x3: 'Wind' };
const plain = ordinaryTable();
const table = { ...plain, columns: plain.columns.map((column) => ({ ...column, label: LABELS[column.name] ?? '' })) };

// A frequency table prints the data's own values, however many digits they have.
const DATA_VALUES = new Set(plain.columns.flatMap(({ values }) => Array.from(values, (own) => `float noise: ${own}`)));

const isTiming = ({ label }) => /second|time/i.test(label.key ?? '');

function numbersIn(value): number[] {
  if (typeof value === 'number') return [Number(value.toPrecision(9))];
  if (typeof value !== 'object' || value === null || 'key' in value) return [];
  return Object.values({ ...value, decimals: undefined }).flatMap(numbersIn);
}

/** By table, measure and column, so that an option that only adds output has changed no figure. */
function figuresOf({ result, savedColumns, change, table: made }): Map<string, string> {
  const tables = result.blocks.filter(({ type }) => type === 'table');
  const columns = [savedColumns, change?.columns, made?.columns].flatMap((own) => own ?? []);
  return new Map([
    ...tables.map(({ id, columns: headings, rows }) => [
      `table ${id}`,
      numbersIn(rows.map((row) => row.filter((_, i) => !isTiming(headings[i])))).join(),
    ]),
    ...Object.entries(result.measures).map(([name, value]) => [`measure ${name}`, numbersIn(value).join()]),
    ...columns.map(({ name, values }) => [`column ${name}`, values.join()]),
  ]);
}

const differences = (a, b) => [...a.keys()].filter((key) => b.has(key) && a.get(key) !== b.get(key));

test.each(declarations.map((declaration) => [declaration.id, declaration]))('%s', async (procedure, declaration) => {
  const objections = new Set<string>();
  const byMethods = new Map();
  const tried = new Set<string>();
  // A transform's text quotes formulas and the names of the columns that it made.
  const names = ['data', 'transform'].includes(declaration.menu) ? undefined : /\bx[123]\b/;

  async function read(options) {
    const run = await unlessRefused(() => runTrial({ procedure, options }, table), JSON.stringify(options));
    if (!run) return undefined;
    const [methods, figures] = [paragraph(run.result.methods, 'en'), figuresOf(run)];
    const twin = byMethods.get(methods);
    const changed = twin ? differences(figures, twin.figures) : [];
    if (changed.length > 0)
      objections.add(
        `${JSON.stringify(options)} has the Methods of ${JSON.stringify(twin.options)}, but another ${changed[0]}`,
      );
    if (!twin) byMethods.set(methods, { options, figures });
    for (const objection of objectionsTo(run.result, table.rowCount, names)) objections.add(objection);
    return { settings: run.result.options, figures };
  }

  /** Each value is tried until it has changed a figure once, and then so are the options that it brings into play. */
  async function vary(options, base, depth) {
    for (const [name, spec] of Object.entries(declaration.options)) {
      if (spec.when?.(base.settings) === false || (depth > 0 && !spec.when)) continue;
      for (const value of otherValues(spec, base.settings[name])) {
        const key = JSON.stringify([name, value]);
        if (tried.has(key) || (depth > 0 && name in options)) continue;
        const varied = { ...options, [name]: value };
        const run = await read(varied);
        if (!run) continue;
        if (differences(run.figures, base.figures).length > 0) tried.add(key);
        const brings = ({ when }) => when?.(run.settings) && !when(base.settings);
        if (depth === 0 && Object.values(declaration.options).some(brings)) pending.push([varied, run]);
      }
    }
  }

  const pending = [];
  // One split needs a sixth of the fits, and the other schemes are still tried once.
  const quick = declaration.options.validation?.values?.includes('holdout') ? { validation: 'holdout' } : {};
  for (const trial of TRIALS.filter((own) => own.procedure === procedure)) {
    const options = { ...quick, ...trial.options };
    const base = await read(options);
    if (base) await vary(options, base, 0);
  }
  for (const [options, base] of pending) await vary(options, base, 1);
  expect(byMethods.size).toBeGreaterThan(0);
  expect([...objections.difference(DATA_VALUES)]).toEqual([]);
});
