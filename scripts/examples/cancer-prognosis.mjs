import { clamp, round } from './draws.mjs';

/**
 * Survival after surgery. The youngest and oldest, and the thinnest and heaviest, fare worst, and the therapy helps
 * only receptor-positive tumours. Patients enter over several years, and a few are lost to follow-up.
 */
export const cancerPrognosis = {
  file: 'cancer-prognosis.csv',
  seed: 41,
  rowCount: 600,
  row: (draw) => {
    const age = round(clamp(draw.normal(56, 12), 25, 88));
    const stage = draw.pick({ I: 3, II: 4, III: 3 });
    const spread = { I: 0, II: 0.5, III: 1.2 }[stage];
    const size = round(draw.logNormal(2 + spread, 0.4), 1);
    const bmi = round(draw.logNormal(24, 0.15), 1);
    const [isPositive, isTreated] = [draw.chance(0.55), draw.chance(0.5)];
    const build = 0.5 * ((age - 54) / 12) ** 2 + 0.4 * (Math.log(bmi / 24) / 0.15) ** 2;
    const risk = spread + 0.5 * Math.log(size) + build + (isTreated ? (isPositive ? -1.2 : 0.4) : 0);
    const death = 190 * (-Math.log(1 - draw.uniform()) / Math.exp(risk)) ** (1 / 1.3);
    const lastSeen = draw.chance(0.1) ? draw.uniform(3, 60) : draw.uniform(40, 100);
    return {
      age,
      stage,
      size,
      bmi,
      receptor: isPositive ? 'positive' : 'negative',
      therapy: isTreated ? 'yes' : 'no',
      months: Math.max(0.1, round(Math.min(death, lastSeen), 1)),
      died: Number(death <= lastSeen),
    };
  },
};
