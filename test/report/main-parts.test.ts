import { partsOf } from '@shared/report/presentation';
import { expect, test } from 'vitest';
import { analyse, tableWith } from '../procedures/support';

const x = Array.from({ length: 30 }, (_, row) => row);
const table = tableWith({ x, z: x.map((own) => (own * 7) % 11), y: x.map((own) => own + (own % 3)) });

async function reported(procedure, options) {
  const parts = partsOf(await analyse(procedure, table, options), undefined);
  return parts.flatMap(({ block, hidden }) => (hidden ? [] : block.id));
}

test('a figure that was asked for joins the report', async () => {
  const options = { target: ['y'], inputs: ['x', 'z'], explain: ['shapley'] };
  expect(await reported('linear', options)).toContain('shapley-swarm');
});

test('an index is reported with its weights', async () => {
  expect(await reported('composite', { variables: ['x', 'z'] })).toEqual(
    expect.arrayContaining(['index', 'index-weights']),
  );
});
