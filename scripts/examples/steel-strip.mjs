import { logistic, round } from './draws.mjs';

/**
 * Hot-rolled low-carbon strip. Strength is the sum of the solutes, the grain size (Hall and Petch) and niobium
 * precipitates, which are finest when the strip is coiled near 600 °C.
 */
export const steelStrip = {
  file: 'steel-strip.csv',
  seed: 16,
  rowCount: 600,
  row: (draw) => {
    const strip = {
      C: round(draw.uniform(0.04, 0.19), 3),
      Si: round(draw.uniform(0.02, 0.35), 2),
      Mn: round(draw.uniform(0.3, 1.5), 2),
      Nb: draw.chance(0.55) ? round(draw.uniform(0.01, 0.055), 3) : 0,
      thickness: round(draw.uniform(2, 14), 1),
      finishing: round(draw.uniform(820, 920)),
      coiling: round(draw.uniform(520, 700)),
    };
    const { C, Si, Mn, Nb, thickness, finishing, coiling } = strip;
    const coolingRate = (finishing - coiling) / (5 + 1.1 * thickness);
    const refinement = 1 - 0.45 * (1 - Math.exp(-Nb / 0.018));
    const grainMicrons =
      22 * Math.exp((finishing - 870) / 260) * coolingRate ** -0.2 * (1.15 - 0.9 * C - 0.1 * Mn) * refinement;
    const hallPetch = (grainMicrons / 1000) ** -0.5;
    const precipitates = 430 * Math.sqrt(Nb) * Math.exp(-(((coiling - 600) / 60) ** 2));
    const bainite = 55 * Mn * logistic((550 - coiling) / 14);
    const yieldStrength = 70 + 32 * Mn + 83 * Si + 17.4 * hallPetch + precipitates + bainite;
    const tensile = 215 + 620 * C + 45 * Mn + 83 * Si + 10 * hallPetch + 0.85 * precipitates + 1.2 * bainite;
    return {
      ...strip,
      yield_strength: round(draw.normal(yieldStrength, 8)),
      tensile_strength: round(draw.normal(tensile, 7)),
      elongation: round(draw.normal((14_000 / tensile) * (thickness / 6) ** 0.1, 1), 1),
    };
  },
};
