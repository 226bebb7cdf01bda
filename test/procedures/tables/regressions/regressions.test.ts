// The expected figures are R's: lm, sandwich::vcovHC, glm and survival::coxph.
import { createRandom, normal } from '@main/core/random';
import { textColumn } from '@shared/table/table';
import { expect, test } from 'vitest';
import { analyse, tableWith } from '../../support';
import { COHORT, sideBySide } from '../support';

const table = tableWith(COHORT);
const fits = () =>
  Promise.all([
    analyse('linear', table, { target: ['y'], inputs: ['x'] }),
    analyse('linear', table, { target: ['y'], inputs: ['x', 'arm'], errors: 'robust' }),
    analyse('logistic', table, { target: ['sick'], inputs: ['x'] }),
    analyse('survival', table, { time: ['months'], event: ['sick'], inputs: ['x'], method: 'cox' }),
  ]);

test('linear, logistic and Cox regressions share their rows, each with its own errors', async () => {
  const sources = await fits();
  const { head, lines, notes } = await sideBySide('regressions', sources);
  expect(head).toEqual(['Variable', 'y > (1)', 'y > (2)', 'sick (1 vs 0) > (3)', 'months > (4)']);
  expect(lines).toMatchInlineSnapshot(`
    [
      "x|0.491***|0.478***|2.482**|0.259***",
      "|(0.047)|(0.040)|(1.125)|(0.085)",
      "arm = drug||1.288***||",
      "||(0.234)||",
      "Constant|3.445***|2.864***|-11.171**|",
      "|(0.280)|(0.233)|(5.140)|",
      "Model|OLS|OLS|Logit|Cox",
      "Standard errors|Classical|Robust|Classical|Classical",
      "N|40|40|40|40",
      "Events||||22",
      "R²|0.744|0.867||",
      "Adjusted R²|0.737|0.860||",
      "McFadden R²|||0.847|",
      "Log likelihood|||-4.21|-55.83",
    ]
  `);
  expect(notes).toMatch(/\*\*\* p < 0\.01\. Reference category: arm \(control\)/);

  const other = await sideBySide('regressions', sources, {
    ratios: true,
    beneath: 't',
    stars: 'none',
    controls: 'arm',
  });
  expect([other.lines[0], other.lines[1], other.lines[4]]).toMatchInlineSnapshot(`
    [
      "x|0.491|0.478|11.969|1.296",
      "|(10.50)|(11.88)|(2.21)|(3.04)",
      "Controls|No|Yes|No|No",
    ]
  `);
  await expect(sideBySide('regressions', sources, { controls: 'age' })).rejects.toThrow(/has a variable age/);
});

test('a panel’s column is net of the trend where its result is, with rows for the effects and clusters', async () => {
  const random = createRandom(2);
  const each = (value) => Array.from({ length: 120 }, (_, row) => value(row % 8, Math.floor(row / 8)));
  const [x, y] = [1, 2].map(() => each((year) => year + normal(random)));
  const columns = { firm: each((_, firm) => `f${firm}`), year: each((year) => 2000 + year), x, y };
  const panel = { ...tableWith(columns), structure: { unit: ['firm'], time: ['year'], chosen: true } };
  const [net, kept] = await Promise.all(
    [{}, { trend: 'keep' }].map((options) =>
      analyse('linear', panel, { target: ['y'], inputs: ['x', 'firm'], ...options }),
    ),
  );
  const { lines } = await sideBySide('regressions', [net, kept]);
  expect(lines[0]).toBe(`x|${net.measures['x.netB'].toFixed(3)}*|${kept.measures['x.b'].toFixed(3)}***`);
  expect(lines.slice(2, 8)).toEqual([
    'firm fixed effects|Yes|Yes',
    'year fixed effects|Yes|No',
    'Net of trend|Yes|No',
    'Clustered by|firm|firm',
    'Clusters|15|15',
    'N|120|120',
  ]);
  const years = { ...panel, columns: [...panel.columns, textColumn('period', columns.year.map(String))] };
  const dummies = await analyse('linear', years, { target: ['y'], inputs: ['x', 'firm', 'period'], trend: 'keep' });
  expect(lines[8]).toBe(`R²|${dummies.measures.r2.toFixed(3)}|${kept.measures.r2.toFixed(3)}`);
});

test('a result that is no regression is refused', async () => {
  await expect(sideBySide('regressions', [await analyse('describe', table)])).rejects.toThrow(
    /holds no regression coefficients/,
  );
});
