import { numberColumn } from '@shared/table/table';
import { describe, expect, test } from 'vitest';
import { tableFrom, transform, years } from './support';

describe('compute', () => {
  const table = tableFrom({ x: [1, 2, 4], y: numberColumn('y', [5, 6, 7], { role: 'target' }) });

  test('makes a live column that follows a later transform', async () => {
    const first = await transform('compute', table, { name: 'growth', formula: '=GROWTHRATE(x)' });
    expect(first.values.growth).toEqual([null, 1, 1]);
    const second = await transform('recode', first.table, { variables: ['x'], rules: '4 -> 3', replace: true });
    expect(second.values.growth).toEqual([null, 1, 0.5]);
  });

  test('overwrites only when allowed, and a self-reference is computed once', async () => {
    await expect(transform('compute', table, { name: 'x', formula: 'x * 2' })).rejects.toThrow('already a column');
    const { values, variables } = await transform('compute', table, { name: 'x', formula: 'x * 2', replace: true });
    expect(values.x).toEqual([2, 4, 8]);
    expect(variables.x.formula).toBeUndefined();
  });

  test('refuses a cycle', async () => {
    const first = await transform('compute', table, { name: 'z', formula: 'x' });
    const again = transform('compute', first.table, { name: 'x', formula: 'z', replace: true });
    await expect(again).rejects.toThrow('depends on itself');
  });

  test('a column made from the target is no default input', async () => {
    expect((await transform('compute', table, { name: 'z', formula: 'LN(y)' })).variables.z.role).toBe('none');
  });
});

describe('recode', () => {
  const table = tableFrom({
    x: numberColumn('x', [1, 2, 15, 60, 99, NaN], { missingCodes: [99] }),
    t: ['其他', '<5', 'a, b', 'missing', null, 'z'],
    year: years('year', 2010, 2011, 2015, 2016, 2020, 2021),
  });

  test.each([
    ['x', '1, 2 -> 0\n10..20 = 1', [0, 0, 1, 60, null, null]],
    ['x', '<=2 -> low; >=60 -> high; missing -> none', ['low', 'low', '15', 'high', 'none', 'none']],
    ['x', '１～２→低；其余→高', ['低', '低', '高', '高', null, null]],
    ['x', '..20 -> 1; 15 -> 2; 99 -> 3; 60 -> missing', [1, 1, 1, null, 3, null]],
    ['x', '1 -> 007', ['007', '2', '15', '60', null, null]],
    ['t', '其他 -> 1; <5 -> 2; "a, b", "missing" -> 3; else -> 4', [1, 2, 3, 3, null, 4]],
    ['year', '2011..2015 -> 十二五; 2016..2020 -> 十三五', ['2010', '十二五', '十二五', '十三五', '十三五', '2021']],
  ])('%s: %s', async (name, rules, expected) => {
    const { values } = await transform('recode', table, { variables: [name], rules });
    expect(values[`${name}_recoded`]).toEqual(expected);
  });

  test('names a rule that cannot be read or is never used', async () => {
    await expect(transform('recode', table, { variables: ['x'], rules: '1 2' })).rejects.toThrow('“1 2”');
    await expect(transform('recode', table, { variables: ['x'], rules: '1-5 -> 2' })).rejects.toThrow('10..20');
    expect((await transform('recode', table, { variables: ['t'], rules: 'Z -> 1' })).warnings).toContain('Z');
  });
});

describe('hierarchy', () => {
  test('gives a column per level, with short branches aligned from the top', async () => {
    const table = tableFrom({ city: ['南京', '苏州', '上海', '广州', '火星'] });
    const concepts = '华东：江苏，上海\n江苏：南京、苏州\n华南：广东\n广东：广州';
    const { values, warnings } = await transform('hierarchy', table, { variables: ['city'], concepts });
    expect(values.city_level1).toEqual(['华东', '华东', '华东', '华南', null]);
    expect(values.city_level2).toEqual(['江苏', '江苏', '上海', '广东', null]);
    expect(warnings).toContain('火星');
  });

  test('takes ranges, and refuses circles and two parents', async () => {
    const run = (concepts: string) =>
      transform('hierarchy', tableFrom({ age: [5, 15, 40] }), { variables: ['age'], concepts });
    const { values } = await run('minor: child, teen; child: <13; teen: 13..17; adult: >=18');
    expect(values.age_level1).toEqual(['minor', 'minor', 'adult']);
    expect(values.age_level2).toEqual(['child', 'teen', 'adult']);
    await expect(run('a: b; b: a')).rejects.toThrow('circle');
    await expect(run('a: 1; b: 1')).rejects.toThrow('two concepts');
  });
});

describe('bin', () => {
  test.each([
    [{ bins: 3 }, [0, 0.1, 0.2, 0.3], [1, 2, 3, 3]],
    [{ bins: 2 }, [1e9 + 0.1, 1e9 + 0.2, 1e9 + 0.5, null], [1, 1, 2, null]],
    [{ method: 'count', bins: 3 }, [9, 1, 2, 3, 50, 4], [3, 1, 1, 2, 3, 2]],
    [{ method: 'count', bins: 2 }, [0, 0, 0, 0, 7], [1, 1, 1, 1, 2]],
    [{ method: 'round', bins: 4 }, [3, 12, 20, 38], [1, 2, 3, 4]],
    [{ cuts: [65, 18] }, [17, 18, 65], [1, 2, 3]],
  ])('%o', async (options, x, expected) => {
    expect((await transform('bin', tableFrom({ x }), { variables: ['x'], ...options })).values.x_bin).toEqual(expected);
  });

  test('cuts by the cases alone and labels the bins', async () => {
    const { variables } = await transform('bin', tableFrom({ x: [900, 0, 30] }, [1, 0, 0]), {
      variables: ['x'],
      bins: 3,
    });
    expect(variables.x_bin.valueLabels.map(({ label }) => label)).toEqual(['< 10', '[10, 20)', '≥ 20']);
  });
});

describe('rescale', () => {
  const table = tableFrom({ x: [100, 2, 4, 6, null] }, [1, 0, 0, 0, 0]);

  test.each([
    ['z', [-1, 0, 1]],
    ['range', [0, 0.5, 1]],
    ['robust', [-0.5, 0, 0.5]],
    ['centre', [-2, 0, 2]],
    ['max', [1 / 3, 2 / 3, 1]],
    ['mean', [0.5, 1, 1.5]],
    ['first', [1, 2, 3]],
    ['decimal', [0.2, 0.4, 0.6]],
  ])('%s ignores the total row', async (method, expected) => {
    const { values } = await transform('rescale', table, { method });
    expect(values[`x_${method}`].slice(1)).toEqual([...expected, null]);
    expect(values.x).toEqual([100, 2, 4, 6, null]);
  });

  test('works within groups, in reverse, and beside a column of the usual name', async () => {
    const panel = tableFrom({ g: ['a', 'b', 'a', 'b'], x: [1, 5, 3, 5], x_range: [0, 0, 0, 0] });
    const options = { variables: ['x'], by: ['g'], method: 'range', low: 1, high: 0 };
    const { values, warnings } = await transform('rescale', panel, options);
    expect(values.x_range_2).toEqual([1, 1, 0, 1]);
    expect(warnings).toContain('zero');
  });
});

describe('outliers', () => {
  // The quartiles at (n + 1)p are 3 and 9, so the fences are -6 and 18.
  const x = [1000, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 40];
  const table = tableFrom({ x }, [1, ...Array(11).fill(0)]);
  const last = async (options: object, name: string) =>
    (await transform('outliers', table, options)).values[name].at(-1);

  test('marks, blanks or caps them, leaving the source alone', async () => {
    const { values } = await transform('outliers', table, { method: 'iqr' });
    expect(values.outlier).toEqual([null, ...Array(10).fill(0), 1]);
    expect(await last({ method: 'iqr', action: 'blank' }, 'x_trimmed')).toBeNull();
    expect(await last({ method: 'iqr', action: 'cap' }, 'x_capped')).toBe(18);
    expect(await last({ method: 'iqr', action: 'cap' }, 'x')).toBe(40);
  });

  test('40 is 2.9 standard deviations out', async () => {
    expect([await last({}, 'outlier'), await last({ limit: 2 }, 'outlier')]).toEqual([0, 1]);
    expect((await transform('outliers', table, { limit: 2, action: 'delete' })).values.x).toEqual(x.slice(0, -1));
  });

  test('warns when the sample is too small for the rule to find anything', async () => {
    expect((await transform('outliers', tableFrom({ x: [1, 2, 3, 1e9] }))).warnings).toContain('so few values');
  });
});
