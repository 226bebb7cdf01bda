// The regional procedures against R's values.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { geographyOf } from '@main/procedures/evaluation/moran/geography';
import { atlasFor } from '@main/procedures/maps/atlas';
import { runProcedure } from '@main/procedures/run-procedure';
import { silentContext } from '@shared/jobs/context';
import { translate } from '@shared/locales/translate';
import { expect, test } from 'vitest';
import { shared } from '../support/cli';
import { tableFrom } from '../support/modelling';

const folder = join(shared, 'reference', 'applied');
const { entries } = JSON.parse(readFileSync(join(folder, 'regional.json'), 'utf8'));

async function entryOf(id: string) {
  const { file, columns, values } = entries.find((entry) => entry.id === id);
  const table = await tableFrom(join(folder, file));
  const run = async (procedure, options, tables = {}) => {
    const { result, savedColumns } = await runProcedure({ procedure, table, options, tables }, silentContext);
    const rowsOf = (block) => result.blocks.find((own) => own.id === block).rows;
    return {
      ...result,
      rowsOf,
      saved: (name) => [...savedColumns.find((column) => column.name === name).values],
      /** A table's rows in the order of the file. */
      byUnit: (block) =>
        table.columns
          .find(({ name }) => name === columns.unit)
          .values.map((unit) => rowsOf(block).find(([name]) => name === unit)),
    };
  };
  return { columns, values, run, table };
}

/** To a relative 1e-6, so that a tiny p value is checked too. */
function differences(actual, expected, path = '') {
  if (typeof expected === 'object')
    return Object.keys(expected).flatMap((key) => differences(actual[key], expected[key], `${path}.${key}`));
  const isSame = actual === expected || Math.abs(actual - expected) <= (1e-6 * Math.abs(expected) || 1e-15);
  return isSame ? [] : [`${path}: ${actual} for ${expected}`];
}

const expectSame = (actual, expected) => expect(differences(actual, expected)).toEqual([]);

const only = (values, ...names) =>
  Object.fromEntries(names.filter((name) => name in values).map((name) => [name, values[name]]));
const coefficients = (measures, terms, constant) => (figure) =>
  terms.map((term) => measures[`${term === '(Intercept)' ? constant : term.replace(':', '*')}.${figure}`]);

function panelOptions({ y, x, unit, time, moderator, controls = [] }) {
  const inputs = [x, moderator ?? [], controls].flat();
  return { target: [y], inputs, by: [unit], time: [time], terms: moderator ? [`${x}*${moderator}`] : [] };
}

test.each(entries.map(({ id }) => id).filter((id) => id.startsWith('panel-')))('%s', async (id) => {
  const { columns, values, run } = await entryOf(id);
  const effects = /pooled|two-way|random/.exec(id)?.[0] ?? 'fixed';
  for (const errors of ['classical', 'clustered']) {
    const { measures } = await run('panel', {
      ...panelOptions(columns),
      effects,
      ...(errors === 'classical' && { errors }),
    });
    const each = coefficients(measures, values.terms, 'constant');
    expectSame(each('b'), values.coefficients);
    expectSame(
      { se: each('se'), t: each('t'), p: each('p'), df: each('df')[0] },
      only(values[errors], 'se', 't', 'p', 'df'),
    );
    const figures = [
      'units',
      'periods',
      'r2',
      'r2Within',
      'r2WithinNetOfTime',
      'r2Between',
      'r2Overall',
      'sigmaE',
      'sigmaU',
      'theta',
      'fUnits',
      'fUnitsP',
      'constant',
    ];
    expectSame({ ...measures, constant: measures['constant.b'] }, only(values, ...figures));
    if (!values.harmonic) continue;
    const stata = (await run('panel', { ...panelOptions(columns), effects, errors, components: 'harmonic' })).measures;
    const own = coefficients(stata, values.terms, 'constant');
    const se = errors === 'classical' ? 'se' : 'seClustered';
    expectSame(
      { sigmaU: stata.sigmaU, coefficients: own('b'), [se]: own('se') },
      only(values.harmonic, 'sigmaU', 'coefficients', se),
    );
  }
});

test('hausman', async () => {
  const { columns, values, run } = await entryOf('hausman');
  const { measures, blocks } = await run('panel', { ...panelOptions(columns), effects: 'fixed' });
  expectSame([measures.hausman, measures.hausmanP], [values.signed, values.p]);
  expect(blocks.find(({ id }) => id === 'tests').notes.map(({ key }) => key)).toContain('panel.note.indefinite');
});

test.each([
  ['panel-pooled', 'classical'],
  ['panel-pooled', 'clustered'],
  ['ols-hc3', 'robust'],
])('linear agrees with %s under %s errors', async (id, errors) => {
  const { columns, values, run } = await entryOf(id);
  const group = errors === 'clustered' ? [columns.unit] : [];
  const { measures } = await run('linear', { target: [columns.y], inputs: columns.x, errors, group });
  const each = coefficients(measures, values.terms, 'intercept');
  const expected = values[errors] ?? values;
  expectSame([each('b'), each('se')], [values.coefficients, expected.se]);
  // Its clustered tests have fewer degrees of freedom than Stata's where a few clusters dominate, as here.
  if (errors !== 'clustered') expectSame(each('p'), expected.p);
});

test('global and local Moran’s I', async () => {
  const [{ columns, values, run }, local] = await Promise.all([entryOf('moran'), entryOf('local-moran')]);
  const neighbours = await tableFrom(join(folder, values.neighbours));
  const found = await run('moran', { variables: [columns.x], by: [columns.unit], neighbours: 'given' }, { neighbours });
  expectSame(found.measures, only(values, 'i', 'expectation', 'variance', 'z', 'p'));
  const rows = found.byUnit('local:crime');
  const quadrant = rows.map((row) =>
    translate(row[2], 'en')
      .toUpperCase()
      .replace(/(.)\w+–(.)\w+/, '$1$2'),
  );
  expectSame({ i: found.saved('local_i'), quadrant }, only(local.values, 'i', 'quadrant'));
  expectSame({ z: rows.map((row) => row[3]), p: rows.map((row) => row[4]) }, only(local.values.conditional, 'z', 'p'));
});

async function indexOf(id, options) {
  const { columns, values, run } = await entryOf(id);
  const found = await run('composite', {
    by: [columns.unit],
    variables: columns.positive,
    costs: columns.negative,
    ...options,
  });
  const each = (figure) => values.indicators.map((name) => found.measures[`${name}.${figure}`]);
  return { ...found, values, each, score: found.saved('index') };
}

test('entropy weights, their sum and TOPSIS', async () => {
  const { values, each, score } = await indexOf('entropy-topsis', {});
  expectSame(
    { entropy: each('entropy'), divergence: each('divergence'), weights: each('weight'), score },
    only(values, 'entropy', 'divergence', 'weights', 'score'),
  );
  const topsis = await indexOf('entropy-topsis', { scoring: 'topsis' });
  const [distanceBest, distanceWorst] = [1, 2].map((at) => topsis.byUnit('index').map((row) => row[at]));
  expectSame(
    { distanceBest, distanceWorst, closeness: topsis.score, rank: topsis.saved('rank') },
    only(values, 'distanceBest', 'distanceWorst', 'closeness', 'rank'),
  );
});

test('CRITIC', async () => {
  const { values, each, score } = await indexOf('critic', { weighting: 'critic' });
  const found = {
    sd: each('sd'),
    conflict: each('conflict'),
    information: each('information'),
    weights: each('weight'),
    score,
  };
  expectSame(found, only(values, ...Object.keys(found)));
});

test('grey relational grades', async () => {
  const { values, score, byUnit } = await indexOf('grey-relational', { scoring: 'grey', weighting: 'equal' });
  expectSame([score, byUnit('grey-coefficients').map((row) => row.slice(1))], [values.grade, values.coefficients]);
  expectSame((await indexOf('grey-relational', { scoring: 'grey' })).score, values.gradeEntropyWeighted);
});

test('obstacle degrees', async () => {
  const { values, rowsOf, byUnit } = await indexOf('obstacle', {});
  expectSame(
    rowsOf('obstacles').map((row) => row[1]),
    values.meanDegrees,
  );
  const degrees = byUnit('main-obstacles').map((row) =>
    values.indicators.map((name) => (row.includes(name) ? row[row.indexOf(name) + 1] : 0)),
  );
  expectSame(degrees, values.degrees);
});

test('AHP, from the matrix as a spreadsheet holds it', async () => {
  const { columns, values, run } = await entryOf('ahp');
  const judgements = readFileSync(join(folder, 'judgements.csv'), 'utf8');
  const { measures } = await run('composite', { variables: columns.x.toReversed(), weighting: 'ahp', judgements });
  expectSame(
    { ...measures, weights: columns.x.map((name) => measures[`${name}.weight`]) },
    only(values, 'weights', 'lambdaMax', 'ci', 'ri', 'cr'),
  );
});

test.each(['coupling-two', 'coupling-three'])('%s', async (id) => {
  const { columns, values, run } = await entryOf(id);
  const { saved } = await run('coupling', { variables: columns.x });
  expectSame({ c: saved('C'), t: saved('T'), d: saved('D') }, values);
});

test.each(['theil', 'theil-weighted'])('%s', async (id) => {
  const { columns, values, run } = await entryOf(id);
  const population = [columns.population ?? []].flat();
  const { rowsOf } = await run('inequality', { variables: [columns.x], group: [columns.group], population });
  const [[total, within, between, , , ...groupTheil]] = rowsOf('theilTable:income');
  expectSame({ total, within, between, groupTheil }, only(values, 'total', 'within', 'between', 'groupTheil'));
});

test('dagum', async () => {
  const { columns, values, run } = await entryOf('dagum');
  const { rowsOf } = await run('inequality', { variables: [columns.x], group: [columns.group] });
  expectSame(rowsOf('dagum:income')[0], [values.total, values.within, values.netBetween, values.transvariation]);
  expectSame(rowsOf('groupGini:income')[0], [
    ...values.groupGini,
    ...values.pairGini.flatMap((line, at) => line.slice(at + 1)),
  ]);
});

test.each(['us-states.geojson', 'us-states.zip'])('%s has the 108 borders that GEOS finds', async (file) => {
  const boundaries = await tableFrom(join(shared, 'data', 'maps', file));
  const atlas = atlasFor(boundaries.columns[0].values, boundaries);
  const { borders } = geographyOf(atlas);
  const counts = Object.fromEntries(Array.from(atlas.placeOf, ([name, place]) => [name, [...borders(place)].length]));
  expect(Object.values(counts).reduce((a, b) => a + b) / 2).toBe(108);
  expect(counts).toMatchObject({ Alaska: 0, Hawaii: 0, Maine: 1, Missouri: 8 });
});
