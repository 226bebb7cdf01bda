import { runProcedure } from '@main/procedures/run-procedure';
import { silentContext } from '@shared/jobs/context';
import { applyChange } from '@shared/table/change';
import { expect, test } from 'vitest';
import { tableWith } from '../../support';
import { range } from '../support';

const gdp = range(16, (t) => 100 * 1.08 ** t * (1 + 0.02 * Math.sin(3 * t)));
const green = range(16, (t) => 10 + t + Math.cos(2 * t));
const truth = (income, share) => 2 * income ** 0.8 * Math.exp(-0.03 * share);
const co2 = gdp.map((income, t) => truth(income, green[t]) * (1 + 1e-7 * Math.sin(t * t)));
const year = range(16, (t) => 2008 + t);
const run = (procedure, table, options, model?) => runProcedure({ procedure, table, options, model }, silentContext);

async function fitted(columns, formulas, options) {
  let table = tableWith(columns);
  for (const [name, formula] of Object.entries(formulas))
    table = applyChange(table, (await run('compute', table, { name, formula })).change);
  const { model } = await run('linear', table, options);
  return async (settings) => {
    const { result, table: made } = await run('scenarios', table, { model: 'm', ...settings }, model.content);
    return { ...result, made };
  };
}

const inLogs = { target: ['e'], inputs: ['g', 'green'] };
const byFormula = await fitted({ year, co2, gdp, green }, { e: 'LN(co2)', g: 'LN(gdp)' }, inLogs);
const PEAKING = 'base: gdp = 8%, 1%; base: green = 28, 40';

test('growth compounds, targets are reached, and the peak is in the target’s own units', async () => {
  const { measures, made } = await byFormula({ stages: '2026, 2030', plan: PEAKING });
  const top = gdp[15] * 1.08 ** 3;
  expect(measures['base.peakPeriod']).toBe(2026);
  expect(measures['base.peakValue']).toBeCloseTo(truth(top, 28), 2);
  expect(measures['base.final']).toBeCloseTo(truth(top * 1.01 ** 4, 40), 2);
  expect(made.rowCount).toBe(3 * 7);
});

test('logarithms are also known by their names, and terms are worked out', async () => {
  const columns = { year, ln_co2: co2.map(Math.log), ln_gdp: gdp.map(Math.log), gdp, green };
  const byName = await fitted(columns, {}, { target: ['ln_co2'], inputs: ['ln_gdp', 'green'] });
  const byTerm = await fitted(columns, {}, { target: ['ln_co2'], inputs: ['green'], terms: ['ln(gdp)'] });
  const settings = { stages: '2026, 2030', plan: PEAKING };
  const expected = (await byFormula(settings)).measures['base.final'];
  for (const project of [byName, byTerm])
    expect((await project(settings)).measures['base.final']).toBeCloseTo(expected, 4);
  expect((await byName({ ...settings, logged: 'none' })).measures['base.final']).toBeCloseTo(Math.log(expected), 6);
});

test('left alone, low is below base is below high, and typing what the grid shows changes nothing', async () => {
  const { measures, prefill, blocks } = await byFormula({});
  expect(prefill.stages).toEqual(['2024–2025', '2026–2030', '2031–2035']);
  expect(measures['low.final']).toBeLessThan(measures['base.final']);
  expect(measures['base.final']).toBeLessThan(measures['high.final']);
  const greenIn = (scenario) => parseFloat(prefill.drivers[1].usual[scenario][0]);
  expect(greenIn('low')).toBeGreaterThan(greenIn('high'));
  const plan = prefill.drivers.map(({ name, usual }) => `low: ${name} = ${usual.low.join()}`).join('\n');
  expect((await byFormula({ plan })).measures['low.final']).toBeCloseTo(measures['low.final'], 8);
  expect(blocks.find(({ id }) => id === 'outside').rows[0]).toContain('2024');
});

test('one region of a panel is projected, with the year and its own effect', async () => {
  const twice = (values, other = values) => [...values, ...other];
  const y = gdp.map((income, t) => income + 2 * t + 1e-6 * Math.sin(t * t));
  const columns = {
    region: twice(
      range(16, () => '甲'),
      range(16, () => '乙'),
    ),
    year: twice(year),
    gdp: twice(gdp),
    y: twice(
      y,
      y.map((own) => own + 50),
    ),
  };
  const project = await fitted(columns, {}, { target: ['y'], inputs: ['gdp', 'year', 'region'] });
  await expect(project({})).rejects.toThrow('several groups');
  const { measures } = await project({ only: '乙', stages: '2025', plan: '政策：gdp＝400' });
  expect(measures.final).toBeCloseTo(400 + 2 * 17 + 50, 3);
});

test.each([
  [{ plan: 'gdp 5%' }, 'not of the form'],
  [{ plan: 'low: oil = 5%' }, 'no driver named'],
  [{ plan: 'low: gdp = fast' }, 'neither a growth rate'],
  [{ plan: 'low: gdp = 1%, 1%, 1%, 1%' }, 'more assumptions'],
  [{ plan: 'low: gdp = 1%; 低: gdp = 2%' }, 'two lines'],
  [{ plan: 'low: gdp = -5' }, 'has no value'],
  [{ stages: '2030, 2025' }, 'cannot end in “2025”'],
])('bad assumptions are named: %j', (settings, cause) => expect(byFormula(settings)).rejects.toThrow(cause));

test('a bump that stays below the past is no peak', async () => {
  const { measures } = await byFormula({
    stages: '2024, 2026, 2030',
    plan: 'base: gdp = -30%, 5%, -1%; base: green = 26',
  });
  expect(measures['base.peakValue']).toBeCloseTo(Math.max(...co2), 8);
  expect(measures['base.peakPeriod']).toBe(year[co2.indexOf(Math.max(...co2))]);
});

test.each(['LN(gdp) - AVERAGE(LN(gdp))', 'ZSCORE(LN(gdp))', 'LN(gdp / MAX(gdp))'])(
  'the summary in %s stays that of the data',
  async (g) => {
    const project = await fitted({ year, co2, gdp, green }, { e: 'LN(co2)', g }, inLogs);
    const { measures } = await project({ stages: '2026, 2030', plan: PEAKING });
    expect(measures['base.final']).toBeCloseTo(truth(gdp[15] * 1.08 ** 3 * 1.01 ** 4, 40), 2);
  },
);

test('a running total that began before the other drivers is not started afresh', async () => {
  const project = await fitted(
    { year, co2, gdp, green: green.with(0, NaN) },
    { e: 'LN(co2)', g: 'CUMSUM(gdp)' },
    inLogs,
  );
  await expect(project({})).rejects.toThrow('depends on rows');
});

test('a past peak that was not observed is called an estimate', async () => {
  const y = gdp.map((income, t) => (t === 15 ? NaN : 2 * income + Math.sin(t * t)));
  const project = await fitted({ year, y, gdp }, {}, { target: ['y'], inputs: ['gdp'] });
  const { reading } = await project({ plan: 'base: gdp = -2%' });
  expect(reading.map(({ key }) => key)).toContain('scenarios.reading.passedEstimate');
});

test('a target observed after its drivers end counts towards the peak', async () => {
  const y = [...gdp.slice(0, 14).map((income, t) => 2 * income + Math.sin(t * t)), 900, 700];
  const project = await fitted(
    { year, y, gdp: gdp.with(14, NaN).with(15, NaN) },
    {},
    { target: ['y'], inputs: ['gdp'] },
  );
  const { measures, blocks, warnings } = await project({ stages: '2025, 2030', plan: 'base: gdp = 3%, -2%' });
  expect(measures).toMatchObject({ 'base.peaks': 0, 'base.peakPeriod': 2022, 'base.peakValue': 900 });
  expect(blocks.find(({ id }) => id === 'paths').series[0].y).toEqual(y);
  expect(warnings.map(({ key }) => key)).toContain('scenarios.outrun');
});
