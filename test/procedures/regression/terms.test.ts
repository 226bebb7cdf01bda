import { applyModel } from '@main/modelling/apply-model';
import { whatIf } from '@main/modelling/what-if';
import { runProcedure } from '@main/procedures/run-procedure';
import { splitTerms, termTitle } from '@shared/formula/terms';
import { silentContext } from '@shared/jobs/context';
import { paragraph } from '@shared/locales/translate';
import { numberColumn, ROW_FLAG, tableOf, textColumn } from '@shared/table/table';
import { expect, test } from 'vitest';
import { projectFrom } from '../../recipes/support';

// R makes the same panel from i = 1:36, without firm B's 2005, and gave the expected values. Here its rows run backwards.
const ROWS = Array.from({ length: 36 }, (_, row) => 36 - row).filter((i) => i !== 17);
const [a, x] = [(i) => ((i * 7) % 11) + 1, (i) => ((i * i) % 13) + 1];
const numbers = (name, value, more?) => numberColumn(name, ROWS.map(value), more);
const siteOf = (i) => ((i * 5) % 7) % 3;
const panel = {
  ...tableOf([
    textColumn(
      'firm',
      ROWS.map((i) => 'ABC'[Math.floor((i - 1) / 12)]),
    ),
    numbers('year', (i) => 2001 + ((i - 1) % 12)),
    numbers('a', a),
    numbers('x', x),
    textColumn(
      'site',
      ROWS.map((i) => ['east', 'north', 'west'][siteOf(i)]),
    ),
    numbers('code', (i) => siteOf(i) + 1, { level: 'nominal' }),
    numbers('y', (i) => (i ** 3 % 17) + (a(i) * x(i)) / 10),
    numbers('ill', (i) => Number(((i * 11) % 7) + a(i) / 4 > 4.5)),
  ]),
  structure: { unit: ['firm'], time: ['year'], chosen: true },
};

const fit = (inputs, terms, more = {}, table = panel, procedure = 'linear') =>
  runProcedure(
    { procedure, table, options: { target: ['y'], inputs, terms: [terms], errors: 'classical', ...more } },
    silentContext,
  );
const saved = ({ model }) => JSON.parse(JSON.stringify(model.content));
const predict = (run, ...columns) => applyModel(saved(run), tableOf(columns));

function expectCoefficients({ result: { measures } }, expected: Record<string, number[]>) {
  for (const [term, [b, se]] of Object.entries(expected)) {
    expect(measures[`${term}.b`], term).toBeCloseTo(b, 7);
    expect(measures[`${term}.se`], term).toBeCloseTo(se, 6);
  }
}

test('a list is split at its own commas, and a term is titled as in a paper', () => {
  expect(splitTerms('lag(x, 2)， [a,b] * c, x^2,')).toEqual(['lag(x, 2)', '[a,b] * c', 'x^2']);
  expect(['[a,b] * c', 'x ^ 2', 'x^2.5', 'lag(x,2)', 'a>1 AND b'].map((term) => termTitle(term))).toEqual([
    'a,b × c',
    'x²',
    'x^2.5',
    'lag(x, 2)',
    'a>1 AND b',
  ]);
});

test('products, squares and logs give R’s fit, and the saved model predicts from the raw columns', async () => {
  const run = await fit(['a', 'x'], 'a * x, x^2, ln(x), a*x');
  expectCoefficients(run, {
    x: [10.0937714928766, 3.7944370404394],
    'a*x': [0.0447479794904, 0.0650016266176],
    'x^2': [-0.4387842725032, 0.1620062983251],
    'ln(x)': [-19.0790245431814, 8.213747987],
  });
  expect(paragraph(run.result.methods, 'en')).toMatch(/regressed on a, x, a × x, x² and ln\(x\)/);
  expect(run.result.reading.map(({ key }) => key)).toContain('modelTerms.joint');
  expect(run.result.reading.map(({ key }) => key)).not.toContain('regression.raises');
  expect(run.model.summary.inputs.map(({ name }) => name)).toEqual(['a', 'x']);

  const { columns, warnings } = predict(run, numberColumn('A', [3, 3]), numberColumn('x', [4.5, 0]));
  [8.42965779283, -1.68695423174, 18.5462698174].forEach((value, place) =>
    expect([...columns[place].values]).toEqual([expect.closeTo(value, 7), NaN]),
  );
  expect(warnings).toContainEqual({ key: 'modelTerms.unpredicted', values: { names: ['ln(x)'], count: 1 } });
  expect(warnings.map(({ key }) => key)).not.toContain('apply.filledIn');
  const [answer, similar] = whatIf(saved(run), ['3', '4.5'], panel);
  expect([answer.rows[0][1], similar.rows.length]).toEqual([expect.closeTo(8.42965779283, 7), 5]);
});

test.each([
  ['site', ['north', 'west'], textColumn('site', ['West'])],
  ['code', ['2', '3'], numberColumn('code', [3])],
])('an interaction with %s has a slope for each level but the first', async (name, [second, third], column) => {
  const run = await fit(['x', name], `x*${name}`);
  expectCoefficients(run, {
    [`x*${name}=${second}`]: [-0.4613951020251, 0.59726544487],
    [`x*${name}=${third}`]: [-0.0461416240951, 0.556841898238],
  });
  expect(predict(run, numberColumn('x', [4.5]), column).columns[0].values[0]).toBeCloseTo(10.1662094763, 7);
});

test('a lag goes by the time within the unit, over gaps and past rows that are not selected', async () => {
  const run = await fit(['x'], 'lag(x), lag(y, 2)');
  expectCoefficients(run, { 'lag(x)': [-0.335097833299, 0.255222361025], 'lag(y,2)': [-0.348656842697, 0.1754022178] });
  expect(run.result.measures.n).toBe(27);
  expect(paragraph(run.result.methods, 'en')).toMatch(/by year within each firm.*earlier value: 8/);
  expect(() => applyModel(saved(run), panel)).toThrow(/needs earlier periods/);

  const rowFlags = Uint8Array.from(ROWS, (i) => (i % 12 === 1 ? ROW_FLAG.deselected : 0));
  const selected = await fit(['x'], 'lag(x), lag(y, 2)', {}, { ...panel, rowFlags });
  expect(selected.result.measures.r2).toBe(run.result.measures.r2);
});

test('a model may have terms alone, and rows where one does not exist are not filled in', async () => {
  const run = await fit([], 'ln(x)', { termsOnly: true });
  expectCoefficients(run, { intercept: [6.56215044071, 2.38337650608], 'ln(x)': [3.32099900985, 1.23313379249] });
  const { result, savedColumns } = await fit(['a'], 'ln(x - 1)', { missing: 'impute' });
  expect(result.measures.n).toBe(33);
  expect(result.warnings).toContainEqual({ key: 'modelTerms.valueless', values: { names: ['ln(x-1)'], count: 2 } });
  expect([...savedColumns[0].values].map(Number.isNaN)).toEqual(ROWS.map((i) => x(i) === 1));
});

test('logistic takes terms too', async () => {
  const run = await fit(['a', 'x'], 'a*x, ln(x)', { target: ['ill'] }, panel, 'logistic');
  expectCoefficients(run, { 'a*x': [-0.00704838811528, 0.0305177618503], 'ln(x)': [-1.44045097416, 1.65590172998] });
  const { columns } = predict(run, numberColumn('a', [3]), numberColumn('x', [4.5]));
  expect(columns.find(({ name }) => name === 'probability_1').values[0]).toBeCloseTo(0.17502941422, 7);
});

test.each([
  ['a*z', /“a\*z” cannot be used.*“z”/],
  ['a*(x', /“a\*\(x” cannot be used/],
  ['x', /belongs among the inputs/],
  ['2*3', /names no variable/],
  ['ln(site)', /“site”/],
  ['lag(site)', /must give numbers/],
  ['x*y', /give away the target/],
  ['diff(y)', /give away the target/],
  ['(y - average(y))^2', /AVERAGE reads the rows that test/],
  ['lag(lead(y))', /LEAD reads the rows that test/],
  ['ln(-x)', /No row has a value/],
])('%s is refused with its reason', (term, reason) => expect(fit(['a'], term)).rejects.toThrow(reason));

test('a lag is refused without a time', () =>
  expect(fit(['a'], 'lag(x)', {}, { ...panel, structure: { unit: [], time: [], chosen: true } })).rejects.toThrow(
    /Set its time/,
  ));

test('a result follows the columns of its terms through edits and renames', async () => {
  const lines = ROWS.map((i) => [a(i), x(i), i % 4, i ** 3 % 17].join());
  const { run, edit, stale, rerun, result } = await projectFrom(['a,x,other,y', ...lines].join('\n'));
  const id = await run('linear', { target: 'y', inputs: 'a', terms: 'ln(x), a*x' }, { model: false });
  const before = result(id).measures['ln(x).b'];
  await edit({ kind: 'type', row: 0, column: 2, text: '9' });
  await edit({ kind: 'changeVariables', columns: [1], patch: { name: 'floor area' } });
  await edit({ kind: 'type', row: 0, column: 1, text: '50' });
  expect(stale()).toEqual([id]);
  await rerun();
  expect([stale(), result(id).options.terms]).toEqual([[], ['ln([floor area])', 'a*[floor area]']]);
  expect(Math.abs(result(id).measures['ln([floor area]).b'] - before)).toBeGreaterThan(0.01);
  await edit({ kind: 'type', row: 1, column: 2, text: '9' });
  expect(stale()).toEqual([]);
});
