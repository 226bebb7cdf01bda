import { clamp, logistic, round } from './draws.mjs';

/**
 * Routine blood tests in chronic liver disease. Scarring lowers platelets and albumin and raises AST against ALT;
 * inflammation raises both enzymes whatever the scarring, and the biopsy that gives the diagnosis is itself imperfect.
 */
export const liverFibrosis = {
  file: 'liver-fibrosis.csv',
  seed: 15,
  rowCount: 600,
  row: (draw) => {
    const age = round(clamp(draw.normal(48, 13), 18, 82));
    const isMale = draw.chance(0.6);
    const bmi = round(draw.logNormal(24.5, 0.15), 1);
    const scarring =
      4 * logistic(draw.normal(-0.6 + 0.035 * (age - 48) + 0.05 * (bmi - 24.5) + (isMale ? 0.2 : 0), 1.1));
    const advanced = Math.max(0, scarring - 1.5);
    const alt = draw.logNormal(isMale ? 48 : 38, 0.7) * (1 + 0.1 * scarring);
    return {
      age,
      sex: isMale ? 'male' : 'female',
      bmi,
      ALT: round(alt),
      AST: round(draw.logNormal((9 + 0.52 * alt) * (1 + 0.08 * scarring + 0.14 * advanced ** 2), 0.18)),
      GGT: draw.orMissing(round(draw.logNormal(30 + 12 * scarring + 0.15 * alt, 0.55)), 0.04),
      platelets: round(draw.logNormal((isMale ? 222 : 240) - 8 * scarring - 17 * advanced ** 2, 0.2)),
      albumin: draw.orMissing(round(draw.normal(45 - 0.04 * (age - 48) - 1.3 * advanced ** 2, 3), 1), 0.02),
      fibrosis: draw.normal(scarring, 0.3) > 2.2 ? 'yes' : 'no',
    };
  },
};
