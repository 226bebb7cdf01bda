import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { analyse, near } from '../procedures/support';
import { shared } from '../support/cli';
import { tableFrom } from '../support/modelling';

const { entries } = JSON.parse(readFileSync(join(shared, 'reference', 'reference.json'), 'utf8'));

async function runEntry(id: string, options) {
  const { file, columns, values, rows } = entries.find((entry) => entry.id === id);
  const roles = { time: [columns.time], event: [columns.event], ...options(columns) };
  return { values, rows, ...(await analyse('survival', await tableFrom(join(shared, 'reference', file)), roles)) };
}

test('Cox regression matches R', async () => {
  const { values, rows, measures } = await runEntry('cox', ({ x }) => ({ method: 'cox', inputs: x }));
  const { terms, ...figures } = values;
  const [coefficients, se, p] = ['b', 'se', 'p'].map((figure) => terms.map((term) => measures[`${term}.${figure}`]));
  expect({ ...measures, coefficients, se, p }).toMatchObject(near({ ...figures, n: rows }));
});

test('Kaplan-Meier and the log-rank test match R', async () => {
  const { values, measures, block } = await runEntry('kaplan-meier', ({ group }) => ({ method: 'km', group: [group] }));
  const names = ['time', 'atRisk', 'events', 'survival', 'se', 'lower95', 'upper95'];
  const curve = Object.fromEntries(names.map((name, at) => [name, block('life-table').rows.map((row) => row[at])]));
  expect({ ...measures, ...curve }).toMatchObject(near(values));
});
