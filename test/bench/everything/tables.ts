// Simulated tables of each shape that some procedure needs, by their number of rows.
import { below, createRandom, normal } from '@main/core/random';
import { pictureCell } from '@shared/pictures/picture';
import { dateColumn, numberColumn, tableOf, textColumn } from '@shared/table/table';

const DAY_MS = 86_400_000;
const REGIONS = ['north', 'south', '北京', '上海'];
const PROVINCES =
  '北京 天津 河北 山西 内蒙古 辽宁 吉林 黑龙江 上海 江苏 浙江 安徽 福建 江西 山东 河南 湖北 湖南 广东 广西 海南 重庆 四川 贵州 云南 西藏 陕西 甘肃 青海 宁夏 新疆'.split(
    ' ',
  );
const WORDS = '道路 噪音 学校 医院 公交 物业 暖气 垃圾 停车 路灯 供水 电梯 绿化 收费 施工 排队'.split(' ');

export const names = (count: number) => Array.from({ length: count }, (_, index) => `x${index + 1}`);

function columnMakers(rows: number) {
  const random = createRandom(rows);
  const values = (at) => new Float64Array(rows).map((_, row) => Math.round(at(row) * 1e4) / 1e4);
  return {
    random,
    noise: () => normal(random),
    number: (name: string, at) => numberColumn(name, values(at)),
    text: (name: string, at) =>
      textColumn(
        name,
        Array.from({ length: rows }, (_, row) => at(row)),
      ),
    days: (name: string) =>
      dateColumn(
        name,
        values((row) => (row % 20_000) * DAY_MS),
        'day',
      ),
  };
}

/** A stripe whose direction is the class, in noise. */
export function picture(kind: number, random, side = 16) {
  const isOn = (x: number, y: number) => Math.abs([x, y, (x + y) / 2][kind] - side / 2) < side / 8;
  const pixels = new Uint8Array(side * side).map(
    (_, at) => (isOn(at % side, Math.floor(at / side)) ? 150 : 0) + below(random, 100),
  );
  return { width: side, height: side, channels: 1, pixels };
}

export const sentence = (kind: number, random) =>
  Array.from({ length: 14 }, () => WORDS[(below(random, 10) + 3 * kind) % WORDS.length]).join('的');

export const TABLES = {
  /** 20 columns: firms over 20 years, with ten measures and outcomes that depend on them. */
  firms(rows: number) {
    const { random, noise, number, text, days } = columnMakers(rows);
    const x = names(10).map((name, index) => number(name, (row) => noise() + 2 * Number(row % 3 === index % 3)));
    const signal = (row: number) => x[0].values[row] - x[1].values[row] + Math.sin(2 * x[2].values[row]);
    return tableOf([
      text('firm', (row) => `公司${Math.floor(row / 20)}`),
      number('year', (row) => 2000 + (row % 20)),
      text('region', () => REGIONS[below(random, 4)]),
      days('day'),
      ...x,
      number('y', (row) => signal(row) + noise() / 2),
      text('class', (row) => (signal(row) + noise() > 0 ? 'yes' : 'no')),
      number('gaps', (row) => (random() < 0.05 ? NaN : signal(row) + noise())),
      number('failed', () => Number(random() < 0.1)),
      number('lasted', (row) => 0.01 - Math.log(1 - random()) * Math.exp(signal(row) / 4)),
      number('ended', () => Number(random() < 0.7)),
    ]);
  },
  provinces(rows: number) {
    const { noise, number, text } = columnMakers(rows);
    return tableOf([
      text('province', (row) => PROVINCES[row % PROVINCES.length]),
      number('year', (row) => 1920 + Math.floor(row / PROVINCES.length)),
      number('y', noise),
    ]);
  },
  /** Here the size is the number of columns. */
  wide(columns: number) {
    const { noise, number, text } = columnMakers(60);
    return tableOf([
      text('class', (row) => (row % 2 ? 'yes' : 'no')),
      ...names(columns).map((name) => number(name, noise)),
    ]);
  },
  series(rows: number) {
    const { random, noise, number, days } = columnMakers(rows);
    const rain = number('rain', () => Math.max(0, 30 * random() - 20));
    let level = 10;
    const flow = number('flow', (row) => (level = 2 + 0.7 * level + (rain.values[row - 1] ?? 0) + noise() / 4));
    return tableOf([days('day'), rain, flow]);
  },
  projects(rows: number) {
    const { random, number, text } = columnMakers(rows);
    return tableOf([
      text('project', (row) => `P${Math.floor(row / 10)}`),
      number('period', (row) => row % 10),
      number('investment', (row) => (row % 10 === 0 ? 100 + 100 * random() : 0)),
      number('revenue', (row) => (row % 10 === 0 ? 0 : 60 * random())),
    ]);
  },
  /** Three named profiles, and rows to grade by them. */
  profiles(rows: number) {
    const { noise, number, text } = columnMakers(rows);
    return tableOf([
      text('grade', (row) => ['A', 'B', 'C'][row] ?? null),
      ...names(10).map((name) => number(name, (row) => 10 * (row % 3) + noise())),
    ]);
  },
  media(rows: number) {
    const { random, noise, text } = columnMakers(rows);
    const point = (kind: number, step: number) =>
      [Math.cos(step / 2), Math.sin((step * kind) / 4)].map((at) => Math.round(200 + 100 * at + 8 * noise())).join(' ');
    return tableOf([
      text('class', (row) => 'abc'[row % 3]),
      text('words', (row) => sentence(row % 3, random)),
      text('picture', (row) => pictureCell(picture(row % 3, random))),
      text('strokes', (row) => `strokes:${Array.from({ length: 13 }, (_, step) => point(row % 3, step)).join(' ')}`),
    ]);
  },
};
