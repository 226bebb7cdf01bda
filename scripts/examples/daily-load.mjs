import { round } from './draws.mjs';

const PRODUCTS = 40;
let products;
let orders = [0, 0, 0, 0];

/** Orders pass through four stages of a plant, a day in each. Every product's load follows two of the stages. */
export const dailyLoad = {
  file: 'daily-load.csv',
  seed: 23,
  rowCount: 180,
  row: (draw, index) => {
    products ??= Array.from({ length: PRODUCTS }, () => ({
      size: draw.logNormal(120, 0.5),
      mix: draw.uniform(0.6, 1),
    }));
    orders = [draw.normal(0.5 * orders[3], 0.15), ...orders.slice(0, 3)];
    const loads = products.map(({ size, mix }, product) => {
      const busy = mix * orders[product % 4] + (1 - mix) * orders[(product + 1) % 4];
      return [`P${String(product + 1).padStart(2, '0')}`, round(draw.logNormal(size * Math.exp(busy), 0.03), 1)];
    });
    return { date: new Date(Date.UTC(2024, 0, 1 + index)).toISOString().slice(0, 10), ...Object.fromEntries(loads) };
  },
};
