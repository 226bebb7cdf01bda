import { createRandom, normal } from '@main/core/random';
import { expect, test } from 'vitest';
import { analyse, near, tableWith } from '../support';

const random = createRandom(1);
const column = (make) => Array.from({ length: 24 }, (_, row) => make(row));
const structured = (columns, structure) => ({ ...tableWith(columns), structure: { unit: [], time: [], ...structure } });

test('in a balanced design, clustered tests are those of the units’ own figures', async () => {
  const y = column((row) => Math.floor(row / 2) + (row % 2) + normal(random));
  const long = structured({ y, u: column((row) => row >> 1), g: column((row) => row % 2) }, { unit: ['u'] });
  const [a, b] = [0, 1].map((side) => y.filter((_, row) => row % 2 === side));
  const wide = tableWith({ a, b, y: a.map((value, unit) => (value + b[unit]) / 2) });
  const { t, df, p } = (await analyse('compare-groups', wide, { variables: ['a', 'b'], test: 'paired' })).measures;
  const compared = await analyse('compare-groups', long, { variables: ['y'], group: ['g'], test: 'welch' });
  expect(compared.measures).toMatchObject(near({ t, df, p }));
  expect(compared.methodsText).toContain('clustered');
  const { lower95, seMean } = (await analyse('describe', wide, { variables: ['y'] })).measures;
  expect((await analyse('describe', long, { variables: ['y'] })).measures).toMatchObject(near({ lower95, seMean }));
});

test('two trends are not a relation, unless the rows are declared independent', async () => {
  const [x, y] = [0, 1].map(() => column((row) => row + normal(random)));
  const table = structured({ x, y, t: column((row) => 2000 + row) }, { time: ['t'] });
  const net = await analyse('correlate', table, { variables: ['x', 'y'] });
  const plain = await analyse('correlate', table, { variables: ['x', 'y'], independent: true });
  expect(net.readingText).toContain('Net of the trend, x and y were not significantly associated');
  expect(net.measures).toMatchObject({ r: plain.measures.r, ordinaryP: plain.measures.p, significant: 0 });
  expect(plain.measures.p).toBeLessThan(1e-10);
});
