import { applyModel } from '@main/modelling/apply-model';
import { keepsOf } from '@shared/procedures/keeps';
import { declarationOf } from '@shared/procedures/registry';
import { expect, test } from 'vitest';
import { ordinaryTable, TRIALS } from '../support/awkward-tables';
import { runTrial } from '../support/sound-output';

const CHINESE = /[\p{sc=Han}（]/u;
const table = ordinaryTable();
/** The user names a formula's column, and a transposed table's columns are named by the rows. */
const isNamedByUser = (procedure, { name }) =>
  procedure === 'compute' ||
  (procedure === 'transpose' && name !== 'variable') ||
  table.columns.some((own) => own.name === (procedure === 'join' ? name.replace(/_2$/, '') : name));
/** One fit of each is enough: the columns do not depend on how it is checked. */
const quickly = ({ options: specs }) =>
  specs.validation?.values?.includes('holdout') ? { validation: 'holdout' } : {};

/** A finished table adds no columns. It can become a dataset, whose names are its headings. */
const trials = TRIALS.filter(({ procedure }) => declarationOf(procedure).menu !== 'tables');

test.each(trials)('$name labels what it adds, and offers to keep it', async ({ procedure, options: own }) => {
  const declaration = declarationOf(procedure);
  const options = { ...quickly(declaration), ...own };
  const run = await runTrial({ procedure, options }, table, 'zh');
  const applied = run.model ? applyModel(run.model.content, table, { language: 'zh' }).columns : [];
  const columns = [run.savedColumns, run.change?.columns, run.table?.columns, applied].flatMap((part) => part ?? []);
  const unlabelled = columns.filter((column) => !isNamedByUser(procedure, column) && !CHINESE.test(column.label));
  expect(unlabelled.map(({ name }) => name)).toEqual([]);
  expect(columns.filter((column) => 'caption' in column)).toEqual([]);

  const keeps = keepsOf(declaration, run.result.options);
  expect([keeps.model, Boolean(keeps.columns)]).toEqual([Boolean(run.model), Boolean(run.savedColumns)]);
});
