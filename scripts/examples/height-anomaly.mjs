import { round } from './draws.mjs';

/** G/γ: by Bruns's formula, a mass m at distance r lifts the quasigeoid by G·m/(γ·r). */
const LIFT_PER_KILOGRAM = 6.674e-11 / 9.8;
const ORIGIN = { north: 3_420_000, east: 480_000 };

/** Buried bodies denser or lighter than their surroundings: metres from the origin, and excess kilograms. */
const BODIES = [
  { north: 9000, east: 11_000, depth: 6000, mass: 2.6e14 },
  { north: 22_000, east: 27_000, depth: 7500, mass: -3.4e14 },
  { north: 6000, east: 33_000, depth: 5000, mass: 1.1e14 },
];

/** Levelled GPS points over 30 by 40 km: a regional tilt, local masses and 8 mm of measuring error. */
export const heightAnomaly = {
  file: 'height-anomaly.csv',
  seed: 13,
  rowCount: 150,
  row: (draw) => {
    const [north, east] = [draw.uniform(0, 30_000), draw.uniform(0, 40_000)];
    const lifts = BODIES.map(
      (body) => (LIFT_PER_KILOGRAM * body.mass) / Math.hypot(north - body.north, east - body.east, body.depth),
    );
    const anomaly = lifts.reduce((sum, lift) => sum + lift, -12.4 - 6e-6 * north + 1.8e-5 * east);
    return {
      northing: round(ORIGIN.north + north, 2),
      easting: round(ORIGIN.east + east, 2),
      anomaly: round(draw.normal(anomaly, 0.008), 3),
    };
  },
};
