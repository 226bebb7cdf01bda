// Random work on a panel, checked after every move against a plain model of what the user meant.
import { below, createRandom, shuffleInPlace } from '@main/core/random';
import { runProcedure } from '@main/procedures/run-procedure';
import { marksOf } from '@main/project/marks';
import { silentContext } from '@shared/jobs/context';
import { columnNamed } from '@shared/table/table';
import { expect, test } from 'vitest';
import { range } from '../support/project';
import { projectFrom } from '../recipes/support';

const REGIONS = ['甲', '乙', '丙', '丁', '戊'];
const SEEDS = Number(process.env.ALMANAC_HISTORIES ?? 8);
const MOVES = 24;
const byText = (a, b) => a.localeCompare(b);
const close = (values) => Array.from(values, (value) => (typeof value === 'number' ? value.toPrecision(9) : value));

/** Many cases share a figure, so that an edit keyed by anything but its case would find another. */
function editionOf(random, lastYear) {
  const cases = REGIONS.flatMap((region, r) =>
    Array.from({ length: lastYear - 2017 }, (_, t) => ({
      region,
      year: 2018 + t,
      x: 1 + ((r + t) % 3),
      y: 10 + ((r * t) % 4),
    })),
  );
  const kept = cases.filter(() => random() > 0.1).map((own) => (random() < 0.1 ? { ...own, y: own.y + 20 } : own));
  const isRenamed = random() < 0.4;
  const lines = shuffleInPlace(kept, random).map(({ region, year, x, y }) => [
    isRenamed && region === '乙' ? '乙区' : region,
    year,
    x,
    y,
  ]);
  return { cases: kept, text: `地区,年份,${isRenamed ? 'x1' : 'x'},y\n${lines.join('\n')}\n` };
}

/** The edition, with each edit made to its own case alone, and only to the figure that it replaced. */
function meant({ cases }, edits) {
  const rows = new Map(cases.map(({ region, year, y }) => [`${region},${year}`, y]));
  for (const { key, was, now } of edits) {
    if (now === undefined) rows.delete(key);
    else if (rows.get(key) === was) rows.set(key, now);
  }
  return [...rows].map(([key, y]) => [key, y].join()).sort(byText);
}

const measuresOf = ({ result }) => JSON.parse(JSON.stringify(result.measures));
const fresh = (procedure, table, options) => runProcedure({ procedure, table, options }, silentContext);

test.each(Array.from({ length: SEEDS }, (_, seed) => seed + 1))('history %i', async (seed) => {
  const random = createRandom(seed);
  const any = (list) => list[below(random, list.length)];
  let edition = editionOf(() => 0.5, 2021);
  const { project, id, run, edit, refresh, rerun, table, lines, result, named } = await projectFrom(edition.text);
  const edits = [];
  /** Each says what a fresh run would give, beside what the project holds. */
  const checks = [];
  const nameAt = async (column) => (await table()).columns[column].name;
  const numbersAt = async () =>
    (await table()).columns.flatMap(({ type }, at) => (type === 'number' && at > 1 ? at : []));
  const anyRow = async () => {
    const all = await lines();
    const row = below(random, all.length);
    const [region, year, , y] = all[row].split(',');
    return { row, key: `${region},${year}`, was: Number(y) };
  };
  let count = 0;

  const moves = [
    async () => {
      const { row, ...own } = await anyRow();
      edits.push({ ...own, now: 100 + ++count });
      await edit({ kind: 'type', row, column: 3, text: String(100 + count) });
    },
    async () => {
      const { row, key } = await anyRow();
      edits.push({ key });
      await edit({ kind: 'deleteRows', range: range(row, 0) });
    },
    () => edit({ kind: 'sort', column: below(random, 4), descending: random() < 0.5 }),
    async () =>
      edit({
        kind: 'changeVariables',
        columns: [2 + below(random, (await table()).columns.length - 2)],
        patch: { name: `n${++count}` },
      }),
    async () => {
      const { length } = (await table()).columns;
      const source = any(await numbersAt());
      await run('rescale', { variables: [await nameAt(source)] });
      checks.push(async ({ staleColumns }) => {
        const data = await table();
        if (staleColumns[id]?.includes(data.columns[length].name)) return;
        expect(staleColumns[id] ?? []).not.toContain(data.columns[source].name);
        const { change } = await fresh('rescale', data, { variables: [data.columns[source].name] });
        expect(close(data.columns[length].values)).toEqual(close(change.columns[0].values));
      });
    },
    async () => {
      const [as, column] = [`sums${++count}`, (await numbersAt()).at(-1)];
      const options = async () => ({ by: ['年份'], variables: [await nameAt(column)], statistics: ['max'] });
      await run('aggregate', await options(), { as });
      const described = await run('describe', {}, { data: as });
      checks.push(async ({ stale }) => {
        expect(stale.includes(described) || !stale.includes(named(as).id)).toBe(true);
        if (stale.includes(named(as).id)) return;
        const made = (await fresh('aggregate', await table(), await options())).table;
        expect(close((await table(as)).columns[1].values)).toEqual(close(made.columns[1].values));
        if (stale.includes(described)) return;
        expect(result(described).measures).toEqual(measuresOf(await fresh('describe', await table(as), {})));
      });
    },
    async () => {
      const { length } = (await table()).columns;
      const options = async () => ({ target: [await nameAt(3)], inputs: [await nameAt(2)] });
      const fitted = await run('neighbours', { ...(await options()), explain: [] }, { saveColumns: true });
      checks.push(async ({ stale }) => {
        expect(stale.includes(id) || !stale.includes(fitted)).toBe(true);
        if (stale.includes(fitted)) return;
        const data = await table();
        const again = await fresh('neighbours', data, { ...(await options()), explain: [] });
        expect(result(fitted).measures).toEqual(measuresOf(again));
        expect(close(data.columns[length].values)).toEqual(close(again.savedColumns[0].values));
      });
    },
    async () => {
      await rerun();
      expect(marksOf(project).stale).toEqual([]);
    },
    async () => {
      edition = editionOf(random, 2021 + below(random, 3));
      await refresh(edition.text, [
        { was: '乙', now: '乙区' },
        { was: 'x', now: 'x1' },
      ]);
      expect(marksOf(project).stale).toEqual([]);
    },
  ];

  for (let move = 0; move < MOVES; move++) {
    await any([...moves, moves[0], moves.at(-1)])();
    const data = await table();
    const held = Array.from(
      data.columns[3].values,
      (y, row) => `${columnNamed(data, '地区').values[row]},${columnNamed(data, '年份').values[row]},${y}`,
    );
    expect(held.sort(byText)).toEqual(meant(edition, edits));
    const marks = marksOf(project);
    for (const check of checks) await check(marks);
  }
});
