// Trains the networks of the automatic forecast, and scores them on series that they did not see.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { createRandom, deriveSeed, below } from '@main/core/random';
import { MEDIAN } from '@main/core/series/pretrained/design';
import { fingerprintsOf } from '@main/core/series/pretrained/fingerprints';
import { forecastFrom } from '@main/core/series/pretrained/forecaster';
import type { StoredNetwork } from '@main/core/series/pretrained/shipped';
import { differences } from '@main/core/series/forecaster';
import { mean } from '@shared/arrays/numbers';
import Papa from 'papaparse';
import { train } from './training';

const SEED = 1;
const NETWORKS = 5;
const LESSONS = { world: { batches: 12_000, rate: 0.003 }, tuning: { batches: 600, rate: 0.0007 } };
const CHINESE_SHARE = 0.2;
const HELD_OUT_EVERY = 10;
const TEST = { horizon: 6, shortest: 12 };
const CREDITS = [
  'World Development Indicators, The World Bank, CC BY 4.0',
  'Systema Globalis, Gapminder, CC BY 4.0',
  'Annual national data, National Bureau of Statistics of China',
];

const [folder, output] = process.argv.slice(2);
const rowsOf = (bytes: Buffer): Record<string, string>[] =>
  Papa.parse<Record<string, string>>(bytes.toString(), { header: true, skipEmptyLines: true }).data;

// China is left out here, so that a Chinese series can only have been learnt under its fingerprints.
const world = rowsOf(gunzipSync(readFileSync(join(folder, 'world-yearly.csv.gz'))))
  .map((row) => ({
    country: row.country.toUpperCase(),
    first: Number(row.first_year),
    values: Float64Array.from(row.values.split(' '), Number),
  }))
  .filter(({ country }) => country !== 'CHN');
const countries = [...new Set(world.map(({ country }) => country))].sort();
const heldOut = new Set(countries.filter((_, place) => place % HELD_OUT_EVERY === 0));
const seriesOf = (isHeldOut: boolean): Float64Array[] =>
  world.filter(({ country }) => heldOut.has(country) === isHeldOut).map(({ values }) => values);
const learnt = seriesOf(false);

// Neighbours in the file may come from one table, so each fold is one stretch of it.
const chinese = [
  ...Map.groupBy(rowsOf(readFileSync(join(folder, 'china-yearly.csv'))), (row) => row.series).values(),
].map((rows, place, all) => ({
  values: Float64Array.from(rows, (row) => Number(row.value)),
  origin: rows.filter(({ part }) => part === 'train').length,
  fold: Math.floor((place * NETWORKS) / all.length),
}));

const networks = Array.from({ length: NETWORKS }, (_, fold) => {
  const seed = deriveSeed(SEED, fold);
  const start = train({ ...LESSONS.world, seed, sources: [{ series: learnt, share: 1 }] });
  const others = chinese.filter((own) => own.fold !== fold).map(({ values }) => values);
  const sources = [
    { series: learnt, share: 1 - CHINESE_SHARE },
    { series: others, share: CHINESE_SHARE },
  ];
  console.error(`Network ${fold + 1} of ${NETWORKS}`);
  return train({ ...LESSONS.tuning, seed: deriveSeed(seed, 0), sources }, start);
});

const base64 = ({ buffer }: Float32Array | Int32Array): string => Buffer.from(buffer).toString('base64');
const stored = networks.map((weights, fold): StoredNetwork => {
  const prints = chinese.filter((own) => own.fold === fold).flatMap(({ values }) => fingerprintsOf(values));
  return { weights: base64(weights), unseen: base64(Int32Array.from(new Set(prints))) };
});
const about = {
  credits: CREDITS,
  worldSeries: learnt.length,
  chineseSeries: chinese.length,
  lastYear: world.reduce((last, { first, values }) => Math.max(last, first + values.length - 1), 0),
};
writeFileSync(output, `${JSON.stringify({ ...about, networks: stored }, undefined, 2)}\n`);

function report(name: string, cases: { values: Float64Array; origin: number; by: Float32Array[] }[]): void {
  const scores = cases.flatMap(({ values, origin, by }) => {
    const future = values.subarray(origin, origin + TEST.horizon);
    const [paths] = forecastFrom(by, values, [origin], future.length);
    const scale = mean(differences(values.subarray(0, origin)).map(Math.abs));
    return Array.from(scale > 0 ? future : [], (value, step) => {
      const point = Math.max(0, paths[MEDIAN][step]);
      const covered = value >= paths[0][step] && value <= paths.at(-1)![step];
      return [
        (200 * Math.abs(value - point)) / (value + point),
        Math.abs(value - point) / scale,
        100 * Number(covered),
      ];
    });
  });
  const [smape, mase, coverage] = [0, 1, 2].map((i) => mean(scores.map((own) => own[i])).toFixed(2));
  console.log(`${name}, ${cases.length} series: sMAPE ${smape}, MASE ${mase}, 95% intervals cover ${coverage}%`);
}

const random = createRandom(SEED);
const worldCases = (series: Float64Array[]): Parameters<typeof report>[1] =>
  series
    .filter((values) => values.length >= TEST.shortest + TEST.horizon && values.every((value) => value > 0))
    .map((values) => {
      const origin = TEST.shortest + below(random, values.length - TEST.shortest - TEST.horizon + 1);
      return { values, origin, by: networks };
    });
report('Held-out countries', worldCases(seriesOf(true)));
report('Countries that were learnt from', worldCases(learnt.filter((_, place) => place % HELD_OUT_EVERY === 0)));
for (const [name, shift] of [
  ['Chinese series, cross-validated', 0],
  ['Chinese series, by a network that learnt from them', 1],
] as const)
  report(
    name,
    chinese.map((own) => ({ ...own, by: [networks[(own.fold + shift) % NETWORKS]] })),
  );
