import { round } from './draws.mjs';

/** Median concentrations in the oil of a healthy transformer, in µL/L. */
const BACKGROUND = { H2: 22, CH4: 9, C2H6: 6, C2H4: 5, C2H2: 0.15 };

/** Hotter oil cracks into less saturated gases: ethane gives way to ethylene, and acetylene starts near 700 °C. */
function heatedOil(celsius) {
  const ethylene = Math.exp((celsius - 330) / 230);
  return {
    H2: 0.25 + celsius / 2500,
    CH4: 1,
    C2H6: 1.3 / (1 + ethylene),
    C2H4: (2.2 * ethylene) / (3 + ethylene),
    C2H2: 0.02 * Math.exp((celsius - 750) / 130),
  };
}

/** Corona makes little but hydrogen; the more energy a discharge has, the more acetylene and ethylene. */
function discharge(energy) {
  return {
    H2: 1,
    CH4: 0.08 + 0.3 * energy,
    C2H6: 0.03 + 0.03 * energy,
    C2H4: 0.005 + 0.55 * energy ** 2,
    C2H2: 0.9 * energy,
  };
}

const FAULTS = {
  normal: () => undefined,
  'low or medium heat': (draw) => heatedOil(draw.uniform(150, 700)),
  'high heat': (draw) => heatedOil(draw.uniform(700, 1100)),
  'low-energy discharge': (draw) => discharge(draw.uniform(0, 0.5)),
  'high-energy discharge': (draw) => discharge(draw.uniform(0.55, 1.1)),
};

export const transformerGases = {
  file: 'transformer-gases.csv',
  seed: 12,
  rowCount: 500,
  row: (draw, index) => {
    const fault = Object.keys(FAULTS)[index % 5];
    const pattern = FAULTS[fault](draw);
    const [age, severity] = [draw.logNormal(1, 0.5), draw.logNormal(220, 0.95)];
    const gases = Object.entries(BACKGROUND).map(([gas, usual]) => [
      gas,
      round(age * draw.logNormal(usual, 0.5) + severity * (pattern?.[gas] ?? 0) * draw.logNormal(1, 0.3), 1),
    ]);
    return { ...Object.fromEntries(gases), fault };
  },
};
