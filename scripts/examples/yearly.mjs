import { round } from './draws.mjs';

const lean = { primary: 0, tertiary: 0 };

/** Farming shrinks and services grow against industry, with shocks that fade over a few years. */
export const industrialShares = {
  file: 'industrial-shares.csv',
  seed: 21,
  rowCount: 20,
  row: (draw, index) => {
    for (const sector of Object.keys(lean)) lean[sector] = draw.normal(0.7 * lean[sector], 0.015);
    const primary = Math.exp(-1.05 - 0.03 * index + lean.primary);
    const tertiary = Math.exp(-0.32 + 0.031 * index + lean.tertiary);
    const percent = (part) => round((100 * part) / (primary + 1 + tertiary), 1);
    const shares = { primary: percent(primary), secondary: percent(1) };
    return { year: 2005 + index, ...shares, tertiary: round(100 - shares.primary - shares.secondary, 1) };
  },
};

/** Output per worker that grows by 7% a year. */
export const labourProductivity = {
  file: 'labour-productivity.csv',
  seed: 22,
  rowCount: 6,
  row: (draw, index) => ({ year: 2019 + index, productivity: round(draw.logNormal(11.4 * 1.07 ** index, 0.008), 2) }),
};
