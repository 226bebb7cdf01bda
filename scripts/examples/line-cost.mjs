import { clamp, round } from './draws.mjs';

/** By kilovolts: the usual span and tower height in metres, and the conductors per phase. */
const CLASSES = {
  110: { span: 280, height: 24, bundles: { 1: 3, 2: 1 } },
  220: { span: 360, height: 33, bundles: { 2: 4, 4: 1 } },
  500: { span: 430, height: 46, bundles: { 4: 4, 6: 1 } },
};

/** An overhead line's costs per kilometre, in ¥10,000, built up from the loads on its towers. */
export const lineCost = {
  file: 'line-cost.csv',
  seed: 14,
  rowCount: 240,
  row: (draw) => {
    const voltage = Number(draw.pick({ 110: 4, 220: 4, 500: 2 }));
    const { span, height, bundles } = CLASSES[voltage];
    const mountain = round(clamp(draw.normal(35, 28), 0, 100));
    const line = {
      voltage,
      circuits: Number(draw.pick({ 1: 3, 2: 2 })),
      length: round(clamp(draw.logNormal(voltage / 7, 0.7), 2, 250), 1),
      conductor_area: Number(draw.pick({ 240: voltage < 500 ? 2 : 0, 300: 3, 400: 4, 630: 2 })),
      bundle: Number(draw.pick(bundles)),
      wind_speed: round(draw.uniform(23, 37)),
      ice: Number(draw.pick({ 0: 2, 5: 3, 10: 4, 15: 2, 20: 1 })),
      mountain_share: mountain,
      rock_share: round(clamp(draw.normal(0.6 * mountain + 8, 14), 0, 100)),
      tension_share: round(clamp(draw.normal(22 + 0.1 * mountain, 7), 8, 55)),
      haul_distance: round(draw.logNormal(0.25 + mountain / 110, 0.35), 2),
      altitude: round(clamp(draw.logNormal(200 + 14 * mountain, 0.6), 0, 4200)),
      steel_price: round(draw.uniform(68, 98)) * 100,
    };

    const wires = 3 * line.circuits * line.bundle;
    const diameter = 1.35 * Math.sqrt(line.conductor_area);
    const wireTonnes = wires * line.conductor_area * 0.0034;
    const iceTonnes = wires * 0.00283 * line.ice * (line.ice + diameter);
    const windLoad = (wires * diameter * line.wind_speed ** 2) / 14_000;
    const towersPerKm = (1000 / span) * (1 + line.ice ** 2 / 1800) + 1 / line.length;
    const clearance = 1 + Math.max(0, line.altitude - 1000) / 12_000;
    const load = Math.hypot(windLoad, wireTonnes + 0.6 * iceTonnes);
    const steel = towersPerKm * 0.075 * height * clearance * (1 + load) ** 0.5 * (1 + line.tension_share / 70);
    const concrete = 2.4 * steel * (1 - line.rock_share / 300);
    const terrain = 1 + 0.8 * (mountain / 100) ** 1.5;
    const costs = {
      transport: (steel + wireTonnes + 2.4 * concrete) * (0.006 + 0.035 * line.haul_distance * terrain),
      earthwork: concrete * (0.03 + 0.0012 * line.rock_share) * terrain,
      foundations: concrete * 0.15 * Math.sqrt(terrain),
      towers: steel * (line.steel_price / 10_000 + 0.14 * terrain),
      stringing: wireTonnes * 1.75 + (1.5 + 0.25 * wires) * terrain * (1 + 2 / line.length),
      fittings: towersPerKm * line.circuits * (voltage / 330) * clearance * (1 + line.tension_share / 35),
    };
    const paid = Object.entries(costs).map(([item, cost]) => [item, round(draw.logNormal(cost, 0.04), 2)]);
    return {
      ...line,
      ...Object.fromEntries(paid),
      total: round(
        paid.reduce((sum, [, cost]) => sum + cost, 0),
        2,
      ),
    };
  },
};
