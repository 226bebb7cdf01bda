import { createRandom, normal } from '@main/core/random';
import { expect, test } from 'vitest';
import { analyse, tableWith } from '../../procedures/support';

const RUNS = 150;

/** A unit's rows share a frailty, an arm and part of x. Neither the arm nor x has any effect. */
function cohort(seed, units, sizeOf, frailty, treated) {
  const random = createRandom(seed);
  const columns = { patient: [], time: [], event: [], arm: [], x: [] };
  for (let unit = 0; unit < units; unit++) {
    const [risk, level] = [Math.exp(frailty * normal(random)), normal(random)];
    for (let row = sizeOf(unit); row > 0; row--) {
      const [death, lastSeen] = [-Math.log(1 - random()) / risk, 4 * random()];
      const values = [
        `P${unit}`,
        Math.min(death, lastSeen),
        Number(death < lastSeen),
        unit < treated * units ? 'B' : 'A',
        level + 0.5 * normal(random),
      ];
      Object.values(columns).forEach((column, at) => column.push(values[at]));
    }
  }
  return tableWith(columns);
}

test.each([
  ['independent rows', 80, () => 1, 0, 0.5],
  ['pairs', 50, () => 2, 1.5, 0.5],
  ['a few large units', 10, () => 10, 1, 0.5],
  ['unequal units, few of them treated', 25, (unit) => 1 + ((unit * 3) % 8), 1, 0.25],
])('with no effect in %s, one is seldom claimed', async (_, units, sizeOf, frailty, treated) => {
  const claims = { logRank: 0, arm: 0, x: 0, model: 0, drift: 0, verdict: 0 };
  for (let seed = 1; seed <= RUNS; seed++) {
    const table = cohort(seed, units, sizeOf, frailty, treated);
    const options = { time: ['time'], event: ['event'], group: ['arm'] };
    const curves = await analyse('survival', table, options);
    const { measures, verdict } = await analyse('survival', table, { ...options, inputs: ['x'], folds: 3 });
    const arm = Object.entries(measures).find(([name]) => /^arm.*\.p$/.test(name))[1];
    const ps = [curves.measures.logRankP, arm, measures['x.p'], measures.p, measures.phP, Number(verdict !== 'better')];
    expect(ps.every((p) => p >= 0)).toBe(true);
    Object.keys(claims).forEach((name, at) => (claims[name] += Number(ps[at] < 0.05)));
  }
  expect(Object.entries(claims).filter(([, count]) => count > 0.1 * RUNS)).toEqual([]);
});
