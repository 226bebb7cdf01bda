import { logistic, round } from './draws.mjs';

/** Rows that share something drawn once, such as a city's traits over its years. */
function inRuns(length, drawShared, row) {
  let shared;
  return (draw, index) => {
    if (index % length === 0) shared = drawShared(draw, index / length);
    return row(draw, shared, index % length);
  };
}

/** Each ratio's usual value, spread, and the side of a firm's health that it reflects, if any. */
const RATIOS = {
  roa: [0.04, 0.04, 'profit'],
  margin: [0.07, 0.07, 'profit'],
  eps: [0.3, 0.3, 'profit'],
  current: [1.8, 0.4, 'solvency'],
  quick: [1.2, 0.3, 'solvency'],
  debt: [0.5, -0.12, 'solvency'],
  turnover: [0.8, 0.18, 'activity'],
  growth: [0.1, 0.15, 'activity'],
  inventory: [6, 1.4, 'none'],
  holding: [0.38, 0.09, 'none'],
};

/** Listed firms three and two years before some fail. Trouble shows first in solvency, and later in profit. */
const earlyWarning = {
  file: 'early-warning.csv',
  seed: 71,
  rowCount: 900,
  row: (draw, index) => {
    const [profit, solvency, activity] = [0, 1, 2].map(() => draw.normal());
    const fails = draw.chance(logistic(-3.9 - 2 * profit - 1.8 * solvency - 0.8 * activity));
    const ratios = (year, clarity) => {
      const seen = (trait, share) => share * trait + Math.sqrt(1 - share ** 2) * draw.normal();
      const sides = {
        profit: seen(profit, clarity[0]),
        solvency: seen(solvency, clarity[1]),
        activity: seen(activity, 0.8),
      };
      return Object.entries(RATIOS).map(([name, [usual, spread, side]]) => [
        `${name}_${year}`,
        round(usual + spread * seen(sides[side] ?? draw.normal(), 0.9), 3),
      ]);
    };
    return {
      firm: `F${String(index + 1).padStart(3, '0')}`,
      industry: draw.pick({ machinery: 3, chemicals: 2, retail: 2, textiles: 1 }),
      assets: round(draw.logNormal(fails ? 1600 : 2200, 0.7)),
      distress: fails ? 'yes' : 'no',
      ...Object.fromEntries([...ratios('t2', [0.95, 0.55]), ...ratios('t3', [0.45, 0.95])]),
    };
  },
};

/** Each indicator's usual value, how it answers to development, and the side of it that it reflects. */
const LAND = {
  gdp_density: [420, 0.45, 0],
  industry_density: [260, 0.4, 0],
  investment_density: [180, 0.35, 0],
  retail_density: [150, 0.4, 0],
  revenue_density: [38, 0.45, 0],
  jobs_density: [4200, 0.2, 1],
  road_area: [14, 0.2, 1],
  housing_area: [32, 0.1, 1],
  income: [31, 0.22, 1],
  land_per_person: [110, -0.15, 1],
  green_cover: [36, 0.1, 2],
  park_area: [12, 0.2, 2],
  wastewater: [21, -0.3, 2],
  energy_intensity: [0.9, -0.25, 2],
};

/** Twelve cities over ten years, each developing at its own pace economically, socially and ecologically. */
const landUse = {
  file: 'land-use.csv',
  seed: 72,
  rowCount: 120,
  row: inRuns(
    10,
    (draw, city) => {
      const level = draw.normal(0, 0.6);
      return {
        city: String.fromCodePoint(65 + city),
        sides: [0, 1, 2].map(() => level + draw.normal(0, 0.35)),
        pace: draw.normal(0.14, 0.06),
      };
    },
    (draw, { city, sides, pace }, year) => ({
      city,
      year: 2011 + year,
      ...Object.fromEntries(
        Object.entries(LAND).map(([name, [usual, response, side]]) => [
          name,
          round(usual * (1 + 0.7 * response * (sides[side] + pace * (year - 4.5) + draw.normal(0, 0.15))), 2),
        ]),
      ),
    }),
  ),
};

/** Oil fields: two years of building, then ten of declining output. A board approved those that clearly pay. */
const oilProjects = {
  file: 'oil-projects.csv',
  seed: 73,
  rowCount: 1080,
  row: inRuns(
    12,
    (draw, index) => {
      const capital = draw.logNormal(400, 0.5);
      const [peak, decline, costShare] = [
        capital * draw.logNormal(0.5, 0.35),
        draw.uniform(0.06, 0.16),
        draw.uniform(0.25, 0.45),
      ];
      const revenue = Array.from({ length: 12 }, (_, year) =>
        year < 2 ? 0 : peak * (1 - decline) ** (year - 2) * draw.logNormal(1, 0.06),
      );
      const costs = revenue.map((amount) => amount && costShare * amount + 0.02 * capital);
      const worth = revenue.reduce((sum, amount, year) => sum + (amount - costs[year]) / 1.12 ** year, 0) / capital - 1;
      const feasible = worth + draw.normal(0, 0.06) > 0 ? 'yes' : 'no';
      return {
        project: `P${String(index + 1).padStart(2, '0')}`,
        capital,
        revenue,
        costs,
        feasible: index < 84 ? feasible : null,
      };
    },
    (_draw, { project, capital, revenue, costs, feasible }, period) => ({
      project,
      period,
      investment: round(capital * ([0.6, 0.4][period] ?? 0), 1),
      revenue: round(revenue[period], 1),
      costs: round(costs[period], 1),
      feasible,
    }),
  ),
};

/** Thirty regions over eight years. Freight follows industry and roads, and coastal regions carry much more. */
const transport = {
  file: 'transport.csv',
  seed: 74,
  rowCount: 240,
  row: inRuns(
    8,
    (draw, index) => ({
      region: `R${String(index + 1).padStart(2, '0')}`,
      level: draw.normal(index < 10 ? 1.6 : 0, 0.25),
      traits: Array.from({ length: 8 }, () => draw.normal(0, 0.2)),
    }),
    (draw, { region, level, traits }, year) => {
      const measure = (trait, usual, link) =>
        usual * Math.exp(link * (level + 0.05 * year) + traits[trait] + draw.normal(0, 0.08));
      const [industry, roads] = [measure(0, 800, 0.45), measure(1, 120, 0.2)];
      const gappy = (value) => draw.orMissing(round(value, 1), 0.03);
      return {
        region,
        year: 2013 + year,
        industry: gappy(industry),
        roads: gappy(roads),
        population: gappy(measure(2, 40, 0.15)),
        retail: gappy(measure(3, 600, 0.4)),
        railways: gappy(measure(4, 4, 0.05)),
        farm_output: gappy(measure(5, 250, 0)),
        buses: gappy(measure(6, 18, 0.2)),
        tourists: gappy(measure(7, 30, 0.1)),
        freight: round(1500 * logistic(2.2 * Math.log(industry / 1100)) + 3.5 * roads + draw.normal(0, 35)),
      };
    },
  ),
};

/** Log expression in three tumour types. Three programmes drive 90 of 600 genes, and the rest are noise. */
const genes = {
  file: 'genes.csv',
  seed: 75,
  rowCount: 60,
  row: (draw, index) => {
    const programmes = [0, 1, 2].map((type) => draw.normal(type === index % 3 ? 2.4 : 0, 0.6));
    const levels = Array.from({ length: 600 }, (_, gene) => [
      `g${gene + 1}`,
      round(6 + (gene % 5) + (programmes[gene % 20] ?? 0) + draw.normal(0, 0.8), 1),
    ]);
    return { tumour: 'ABC'[index % 3], ...Object.fromEntries(levels) };
  },
};

export const statistics = [earlyWarning, landUse, oilProjects, transport, genes];
