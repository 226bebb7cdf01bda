import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { applyModel } from '@main/modelling/apply-model';
import { rowsWhere, takeRows } from '@shared/table/rows';
import { columnNamed, type Table } from '@shared/table/table';
import { shared } from '../support/cli';
import { tableFrom } from '../support/modelling';

const folder = join(shared, 'data', 'tabular');
export const suite = JSON.parse(readFileSync(join(folder, 'suite.json'), 'utf8'));
export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
export const tableOfSet = ({ file }) => tableFrom(join(folder, file));
export const geometricMean = (values: number[]) => Math.exp(sum(values.map(Math.log)) / values.length);

/** Fits to four of the file's folds and predicts the fifth, as the peers did. */
export async function crossValidate(table: Table, target: string, fit) {
  const folds = columnNamed(table, 'fold').values;
  const inputs = table.columns.map(({ name }) => name).filter((name) => name !== target && name !== 'fold');
  const totals = { squares: 0, wrong: 0, covered: 0, seconds: 0 };
  for (let fold = 1; fold <= 5; fold++) {
    const [train, test] = [false, true].map((held) =>
      takeRows(
        table,
        rowsWhere(table.rowCount, (row) => (folds[row] === fold) === held),
      ),
    );
    const started = process.threadCpuUsage();
    const { model } = await fit(train, { target: [target], inputs, explain: [] });
    totals.seconds += sum(Object.values(process.threadCpuUsage(started))) / 1e6;
    const [predicted, lower, upper] = applyModel(model, test).columns.map(({ values }) => values);
    columnNamed(test, target).values.forEach((observed, row) => {
      totals.squares += (observed - predicted[row]) ** 2;
      totals.wrong += Number(observed !== predicted[row]);
      totals.covered += Number(lower[row] <= observed && observed <= upper[row]);
    });
  }
  return totals;
}
